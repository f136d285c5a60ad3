package phone

import (
	"bytes"
	"fmt"
	"mime"
	"net/http"
	"slices"
	"strings"
	"time"

	"towerlands/model/store"
	"towerlands/rules"
	"towerlands/ui/internal/phone/pages"
	"towerlands/ui/internal/toolkit/words"
)

func (t *Table) routes() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /assets/{version}/{name}", asset)
	mux.HandleFunc("GET /seat/{token}", t.takeSeat)
	mux.HandleFunc("/", t.join)
	mux.HandleFunc("GET /events", t.withSeat(t.events))
	mux.HandleFunc("GET /face", t.seated(t.face))
	mux.HandleFunc("GET /take-home", t.seated(t.takeHome))
	for _, page := range pages.All() {
		mux.HandleFunc("GET /"+string(page), t.seated(func(w http.ResponseWriter, _ *http.Request, _ *seat, visit *pages.Visit) {
			show(w, http.StatusOK, page, visit)
		}))
		mux.HandleFunc("POST /"+string(page), t.seated(func(w http.ResponseWriter, r *http.Request, s *seat, _ *pages.Visit) {
			t.post(w, r, s, page)
		}))
	}
	return t.guard(mux)
}

// asset lets phones keep a file, since its address changes with its content.
func asset(w http.ResponseWriter, r *http.Request) {
	data, kind, found := pages.Asset(r.PathValue("name"))
	if !found {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Cache-Control", "max-age=31536000")
	_, _ = w.Write(data) // here and below: a phone that has gone cannot be told
}

// send writes a whole page, or else only that it failed.
func send(w http.ResponseWriter, status int, render func(*bytes.Buffer) error) {
	var page bytes.Buffer
	if err := render(&page); err != nil {
		http.Error(w, "This page could not be made. Play on at the computer.", http.StatusInternalServerError)
		return
	}
	if w.Header().Get("Content-Type") == "" {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
	}
	w.WriteHeader(status)
	_, _ = page.WriteTo(w)
}

func show(w http.ResponseWriter, status int, page pages.Page, visit *pages.Visit) {
	send(w, status, func(out *bytes.Buffer) error { return page.Render(out, visit) })
}

func showDoor(w http.ResponseWriter, status int, door pages.Door) {
	send(w, status, func(out *bytes.Buffer) error { return door.Render(out) })
}

func tell(w http.ResponseWriter, status int, title, text string) {
	showDoor(w, status, pages.Door{Title: title, Text: text})
}

func tellNoSeat(w http.ResponseWriter) {
	tell(w, http.StatusForbidden, "You have no seat here", "To ask for one, scan the code on the computer's screen.")
}

// cookieName differs between campaigns, since a browser sends one computer's cookies to all of its ports.
func (t *Table) cookieName() string { return "seat-" + t.name }

func (t *Table) seatFor(r *http.Request) *seat {
	cookie, err := r.Cookie(t.cookieName())
	if err != nil {
		return nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.seatWith(cookie.Value)
}

// admit has the phone remember its token, and sends it on to an address that does not show it.
func (t *Table) admit(w http.ResponseWriter, r *http.Request, token string) {
	const year = 365 * 24 * time.Hour
	http.SetCookie(w, &http.Cookie{
		Name: t.cookieName(), Value: token, Path: "/", MaxAge: int(year.Seconds()), HttpOnly: true, SameSite: http.SameSiteLaxMode,
	})
	http.Redirect(w, r, "/"+string(pages.Sheet), http.StatusSeeOther)
}

func (t *Table) takeSeat(w http.ResponseWriter, r *http.Request) {
	t.mu.Lock()
	s := t.seatWith(r.PathValue("token"))
	t.mu.Unlock()
	if s == nil {
		tellNoSeat(w)
		return
	}
	t.arriveByLink(s)
	t.admit(w, r, s.Token)
}

// join answers the invitation, and any address that is nothing else.
func (t *Table) join(w http.ResponseWriter, r *http.Request) {
	t.mu.Lock()
	invited := sameToken(strings.ToLower(strings.Trim(r.URL.Path, "/")), t.Invitation)
	t.mu.Unlock()
	door := pages.Door{Title: "Take a seat", Asks: true, Player: r.PostFormValue("player"), Wants: r.PostFormValue("wants")}
	switch s := t.seatFor(r); {
	case s != nil && (invited || r.URL.Path == "/"):
		t.admit(w, r, s.Token)
	case s != nil:
		tell(w, http.StatusNotFound, "There is no such page", "Go back, or scan the code again.")
	case !invited:
		tellNoSeat(w)
	case r.Method != http.MethodPost:
		showDoor(w, http.StatusOK, door)
	default:
		token, err := t.ask(door.Player, door.Wants)
		if err != nil {
			door.Refusal = words.Sentence(err)
			showDoor(w, http.StatusUnprocessableEntity, door)
			return
		}
		t.admit(w, r, token)
	}
}

// withSeat serves those who have a seat or wait for one.
func (t *Table) withSeat(serve func(http.ResponseWriter, *http.Request, *seat)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s := t.seatFor(r)
		t.mu.Lock()
		full := s != nil && s.Character != "" && t.fullFor(s)
		t.mu.Unlock()
		switch {
		case s == nil:
			tellNoSeat(w)
		case full:
			showDoor(w, http.StatusServiceUnavailable, pages.Door{Title: "The table is full", Live: true,
				Text: fmt.Sprintf("It takes %d phones at a time. This page opens when one of them leaves.", MaxPhones)})
		default:
			serve(w, r, s)
		}
	}
}

// seated serves only those whom the GM has let in. Nothing else is given a Visit, and so nothing else can show the campaign.
func (t *Table) seated(serve func(http.ResponseWriter, *http.Request, *seat, *pages.Visit)) http.HandlerFunc {
	return t.withSeat(func(w http.ResponseWriter, r *http.Request, s *seat) {
		status := http.StatusOK
		if r.Method == http.MethodPost {
			status = http.StatusForbidden
		}
		switch own := t.own(s); {
		case own.Character == "":
			showDoor(w, status, pages.Door{Title: "Waiting to be let in", Text: "Your sheet then opens here by itself.", Live: true})
		case t.index.Load().Campaign().Character(own.Character) == nil:
			showDoor(w, status, pages.Door{Title: "Your character is gone", Text: "Ask at the computer to have them back, or to be given another.", Live: true})
		default:
			serve(w, r, s, pages.NewVisit(t.index.Load(), own, r.Form))
		}
	})
}

// own copies what is a seat's alone.
func (t *Table) own(s *seat) pages.Seat {
	t.mu.Lock()
	defer t.mu.Unlock()
	return pages.Seat{Character: s.Character, Hand: slices.Clone(s.Hand), Offers: slices.Clone(s.Offers), Seed: t.seed, HidesOdds: t.hidesOdds.Load()}
}

func (t *Table) face(w http.ResponseWriter, r *http.Request, _ *seat, visit *pages.Visit) {
	card := visit.Card(rules.CardID(r.FormValue("id")))
	if card == nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "image/jpeg")
	w.Header().Set("Cache-Control", "private, max-age=3600")
	send(w, http.StatusOK, func(out *bytes.Buffer) error { return t.painter.Paint(out, visit.Campaign(), card) })
}

func (t *Table) takeHome(w http.ResponseWriter, _ *http.Request, _ *seat, visit *pages.Visit) {
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": store.SafeName(visit.Who.Title()) + ".html"}))
	send(w, http.StatusOK, func(out *bytes.Buffer) error { return t.painter.TakeHome(out, visit) })
}
