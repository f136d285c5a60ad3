// Package phone serves the players' pages to the local network. It is the only package
// that listens, and nothing in the app connects to anything. It needs no window.
package phone

import (
	"errors"
	"math/rand/v2"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"towerlands/model"
	"towerlands/ui/internal/phone/pages"
)

// Options are what a table needs from the window, or from the command, that opens it.
type Options struct {
	// Listen is an address and perhaps a port. Without a port, the table takes the one it had last time.
	Listen string
	// Folder keeps each campaign's seats from one evening to the next.
	Folder string
	// Post hands a function to the goroutine that owns the document. It must not run it on the caller's.
	Post func(func())
	// Changed, if set, is called on any goroutine when Guests or Offers may give another answer.
	Changed func()
}

// Table is a campaign that is open to phones. Any goroutine may call its methods, unless one says otherwise.
type Table struct {
	options  Options
	document *model.Document
	address  netip.AddrPort
	listener net.Listener
	server   *http.Server
	closed   chan struct{}
	closing  sync.Once
	// seed makes an undone roll come up the same.
	seed      int64
	index     atomic.Pointer[model.Index]
	hidesOdds atomic.Bool
	painter   pages.Painter
	doorman   doorman

	// mu guards the register, and is never held while a phone is written to.
	mu sync.Mutex
	register
	// unsaved says why the register could not be kept, if it could not.
	unsaved error
}

// Open starts listening. Call it on the document's goroutine.
func Open(document *model.Document, options Options) (*Table, error) {
	t := &Table{options: options, document: document, closed: make(chan struct{}), seed: rand.Int64() | 1}
	t.register = readRegister(options.Folder, document.Campaign().ID)
	listener, err := listen(options.Listen, t.Port)
	if err != nil {
		return nil, err
	}
	t.listener, t.address = listener, addressOf(listener.Addr())
	t.index.Store(document.Index())
	t.update(func() { t.Port = t.address.Port() })
	document.Listen(func(*model.Campaign) {
		if t.IsOpen() {
			t.index.Store(document.Index())
			t.wakeAll()
		}
	})
	t.server = &http.Server{
		Handler: t.routes(), ConnState: t.doorman.count, MaxHeaderBytes: 64 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: time.Minute,
	}
	go func() { _ = t.server.Serve(listener) }() // it ends only at Close
	return t, nil
}

// Close stops listening and drops every phone. Their seats are kept for the next time.
func (t *Table) Close() {
	t.closing.Do(func() {
		close(t.closed)
		// The server may not have begun to serve, and the port must be free at once. Either close may come second, and fail.
		_, _ = t.server.Close(), t.listener.Close()
	})
}

// IsOpen reports whether Close has yet to be called.
func (t *Table) IsOpen() bool {
	select {
	case <-t.closed:
		return false
	default:
		return true
	}
}

// Address returns where the table listens.
func (t *Table) Address() netip.AddrPort { return t.address }

// HideOdds keeps chances off the phones, or shows them again.
func (t *Table) HideOdds(hide bool) {
	if t.hidesOdds.Swap(hide) != hide {
		t.wakeAll()
	}
}

var errClosed = errors.New("the table has been closed")

// onDocument runs a job on the document's goroutine, and waits for it.
func (t *Table) onDocument(job func() error) error {
	done := make(chan error, 1)
	t.options.Post(func() {
		if t.IsOpen() {
			done <- job()
		}
	})
	select {
	case err := <-done:
		return err
	case <-t.closed:
		return errClosed
	}
}

// update changes the register, keeps it, and tells the GM and the phones.
func (t *Table) update(change func()) {
	t.mu.Lock()
	change()
	t.unsaved = t.write()
	t.mu.Unlock()
	t.wakeAll()
	t.tellGM()
}

func (t *Table) tellGM() {
	if t.options.Changed != nil && t.IsOpen() {
		t.options.Changed()
	}
}

// Unsaved says why the seats will not outlast this run of the app, or is nil.
func (t *Table) Unsaved() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.unsaved
}

func addressOf(address net.Addr) netip.AddrPort {
	at := address.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap(), at.Port())
}
