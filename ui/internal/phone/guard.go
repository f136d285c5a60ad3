package phone

import (
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"sync"

	"golang.org/x/time/rate"
)

// The limits on those who connect. A seated phone asks again at every change, so it may go faster than a stranger.
const (
	maxRequest         = 1 << 20
	maxConnections     = 512
	maxConnectionsEach = 128

	strangersPace, strangersBurst = 5, 100
	seatsPace, seatsBurst         = 60, 300
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// guard refuses what did not come from the table's own pages, at the table's own address.
func (t *Table) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{
			"Content-Security-Policy": contentPolicy, "X-Content-Type-Options": "nosniff", "Referrer-Policy": "same-origin",
			"Cross-Origin-Resource-Policy": "same-origin", "Cache-Control": "no-store",
		} {
			w.Header().Set(name, value)
		}
		r.Body = http.MaxBytesReader(w, r.Body, maxRequest)
		reads, origin := r.Method == http.MethodGet || r.Method == http.MethodHead, r.Header.Get("Origin")
		switch {
		case !t.isOwnHost(r.Host):
			tell(w, http.StatusMisdirectedRequest, "Not this address", "Use the address on the computer's screen, or scan its code.")
		case origin != "http://"+r.Host && (origin != "" || !reads):
			tell(w, http.StatusForbidden, "Not from this table", "Only the table's own pages can do that.")
		case !t.paceOf(r).Allow():
			w.Header().Set("Retry-After", "1")
			tell(w, http.StatusTooManyRequests, "Not so fast", "Wait a moment, and try again.")
		case r.ContentLength > maxRequest:
			tell(w, http.StatusRequestEntityTooLarge, "Too much at once", "A phone can send 1 MB at a time. Nothing has changed.")
		case r.ParseForm() != nil:
			tell(w, http.StatusBadRequest, "That did not arrive whole", "Nothing has changed. Try again, with less than 1 MB.")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// isOwnHost keeps out a web site that has pointed its own name at this computer.
func (t *Table) isOwnHost(host string) bool {
	const unspokenPort = ":80"
	own := t.address.String()
	return host == own || host+unspokenPort == own || t.address.Addr().IsLoopback() && host == "localhost:"+strconv.Itoa(int(t.address.Port()))
}

func (t *Table) paceOf(r *http.Request) *rate.Limiter {
	s := t.seatFor(r)
	t.mu.Lock()
	defer t.mu.Unlock()
	if s == nil || s.Character == "" {
		from, _ := netip.ParseAddrPort(r.RemoteAddr) // net/http wrote it
		return t.doorman.strangers(from.Addr())
	}
	if s.pace == nil {
		s.pace = rate.NewLimiter(seatsPace, seatsBurst)
	}
	return s.pace
}

// doorman keeps count for each device, so that none can crowd the others out.
type doorman struct {
	mu          sync.Mutex
	connections map[netip.Addr]int
	total       int
	paces       map[netip.Addr]*rate.Limiter
}

func (d *doorman) count(connection net.Conn, state http.ConnState) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.connections == nil {
		d.connections = map[netip.Addr]int{}
	}
	switch from := addressOf(connection.RemoteAddr()).Addr(); state {
	case http.StateNew:
		d.total++
		if d.connections[from]++; d.connections[from] > maxConnectionsEach || d.total > maxConnections {
			_ = connection.Close() // the server then reports it closed, which takes it off the count
		}
	case http.StateClosed:
		d.total--
		if d.connections[from]--; d.connections[from] == 0 {
			delete(d.connections, from)
		}
	default:
	}
}

func (d *doorman) strangers(from netip.Addr) *rate.Limiter {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.paces == nil || len(d.paces) > maxConnections {
		d.paces = map[netip.Addr]*rate.Limiter{}
	}
	if d.paces[from] == nil {
		d.paces[from] = rate.NewLimiter(strangersPace, strangersBurst)
	}
	return d.paces[from]
}
