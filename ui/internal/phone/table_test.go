package phone_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"towerlands/model"
	"towerlands/model/codec"
	"towerlands/resources"
	"towerlands/rules"
	"towerlands/ui/internal/phone"
	"towerlands/ui/internal/phone/pages"
	"towerlands/ui/internal/phone/phonetest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t testing.TB, name string) *model.Campaign {
	c, _, err := codec.Decode(must(resources.Sample(name)))
	check(t, err)
	return c
}

func named(t testing.TB, gm *phonetest.GM, name string) *model.Character {
	t.Helper()
	for _, who := range gm.Campaign().Characters {
		if who.Name == name {
			return who
		}
	}
	t.Fatalf("nobody is called %s", name)
	return nil
}

// letIn seats a guest as whomever they seem to mean.
func letIn(t testing.TB, gm *phonetest.GM, player string) {
	guests := gm.Guests()
	guest := guests[slices.IndexFunc(guests, func(g phone.Guest) bool { return g.Player == player })]
	gm.Do(func(d *model.Document) {
		var character rules.CharacterID
		if who := guest.Likely(d.Campaign()); who != nil {
			character = who.ID
		}
		check(t, gm.LetIn(guest.ID, character))
	})
}

func says(t testing.TB, reply phonetest.Reply, status int, text string) {
	t.Helper()
	if reply.Status != status || !strings.Contains(reply.Text(), text) {
		t.Errorf("wanted %d %q, and got %d %.600q", status, text, reply.Status, reply.Text())
	}
}

// listen opens a phone's stream, and reads its first event.
func listen(t testing.TB, p *phonetest.Phone) *bufio.Reader {
	response := must(p.Do(p.Request(http.MethodGet, "/events")))
	t.Cleanup(func() { response.Body.Close() })
	events := bufio.NewReader(response.Body)
	check(t, awaitChange(events))
	return events
}

func awaitChange(events *bufio.Reader) error {
	for {
		if line, err := events.ReadString('\n'); err != nil || line == "data: changed\n" {
			return err
		}
	}
}

func TestWithoutASeatNothingOfTheCampaignIsSeenOrChanged(t *testing.T) {
	c := sample(t, "towerlands")
	gm := phonetest.Open(t, c)
	before := gm.Campaign()
	stranger, waiting, removed := phonetest.Scan(t, gm.Link()), phonetest.Scan(t, gm.Link()), gm.Seat(c.Characters[0])
	says(t, waiting.Post(waiting.Link, "player", "Dan", "wants", "Odo"), http.StatusOK, "Waiting to be let in")
	says(t, removed.Get("/sheet"), http.StatusOK, "Maren")
	events := listen(t, removed)
	gm.Remove(gm.Guests()[0].ID)
	if _, err := io.ReadAll(events); err != nil {
		t.Errorf("the removed phone's stream did not end cleanly: %v", err)
	}

	paths := []string{"/", stranger.Link, removed.Link, "/take-home", "/face?id=" + string(c.Cards[0].ID)}
	for _, page := range pages.All() {
		paths = append(paths, "/"+string(page))
	}
	for _, p := range []*phonetest.Phone{stranger, waiting, removed} {
		for _, path := range paths {
			replies := p.Get(path).Body + p.Post(path, "do", "notes", "notes", "mine", "name", "A card").Body
			for _, known := range []string{c.Title, "Maren", "Odo Pell", c.Cards[0].Name, string(c.Characters[0].ID), "JFIF"} {
				if strings.Contains(replies, known) {
					t.Errorf("%s shows %q", path, known)
				}
			}
		}
	}
	if gm.Campaign() != before || len(gm.Offers()) > 0 {
		t.Error("someone without a seat changed something")
	}
}

func TestAnInvitationOnlyLetsItsBearerAsk(t *testing.T) {
	gm := phonetest.Open(t, sample(t, "towerlands"))
	p := phonetest.Scan(t, gm.Link())
	says(t, p.Get(strings.ToUpper(p.Link)), http.StatusOK, "Take a seat")
	says(t, p.Post(p.Link, "player", "  "), http.StatusUnprocessableEntity, "Give your name")
	says(t, p.Post("/aaaa-aaaa-aaaa", "player", "Eve"), http.StatusForbidden, "no seat")
	p.Post(p.Link, "player", "Dev")
	p.Post(p.Link, "player", "Dev")
	if len(gm.Guests()) != 1 {
		t.Errorf("asking twice made %v", gm.Guests())
	}
	letIn(t, gm, "Dev")
	gm.ChangeInvitation()
	says(t, p.Get("/"), http.StatusOK, "Odo Pell")
	says(t, phonetest.Scan(t, gm.Link()).Get(p.Link), http.StatusForbidden, "no seat")

	newPhone := phonetest.Scan(t, gm.Link())
	newPhone.Post(newPhone.Link, "player", "Dev's other phone", "wants", "pell")
	letIn(t, gm, "Dev's other phone")
	says(t, newPhone.Get("/sheet"), http.StatusOK, "Odo Pell")
	says(t, p.Get("/sheet"), http.StatusForbidden, "no seat")
}

func TestSeatsHandsAndOffersOutlastARestartAndStayOutOfTheCampaign(t *testing.T) {
	c := sample(t, "towerlands")
	gm := phonetest.Open(t, c)
	link, p, card := gm.Link(), gm.Seat(c.Characters[0]), c.ForPlayers().Cards[0]
	check(t, gm.Deal(gm.Guests()[0].ID, card.ID))
	p.Post("/offer", "name", "The Dry Company")
	gm.Restart()
	p.CloseIdleConnections()
	says(t, p.Get("/cards"), http.StatusOK, "1 card in your hand "+card.Name)
	if gm.Link() != link || len(gm.Offers()) != 1 || !reflect.DeepEqual(must(codec.Encode(gm.Campaign())), must(codec.Encode(c))) {
		t.Errorf("the link was %s and is %s, with the offers %v; or the campaign changed", link, gm.Link(), gm.Offers())
	}
}

func TestOnlyTheTablesOwnPagesAtItsOwnAddressAreServed(t *testing.T) {
	c := sample(t, "towerlands")
	gm := phonetest.Open(t, c)
	p, before := gm.Seat(c.Characters[0]), gm.Campaign()
	for status, changes := range map[int][]func(*http.Request){
		http.StatusMisdirectedRequest: {func(r *http.Request) { r.Host = "table.example"; r.Header.Set("Origin", "http://table.example") }},
		http.StatusForbidden: {
			func(r *http.Request) { r.Header.Set("Origin", "http://table.example") },
			func(r *http.Request) { r.Header.Set("Origin", "null") },
			func(r *http.Request) { r.Header.Del("Origin") },
		},
	} {
		for _, change := range changes {
			request := p.Request(http.MethodPost, "/sheet", "do", "notes", "notes", "forged")
			change(request)
			says(t, p.Send(request), status, "Not ")
		}
	}
	says(t, p.Post("/sheet", "do", "notes", "notes", strings.Repeat("a", 1<<20)), http.StatusRequestEntityTooLarge, "1 MB")
	says(t, p.Post("/sheet", "do", "notes", "notes", strings.Repeat("a", model.MaxLetters+1)), http.StatusUnprocessableEntity, "letters")
	if gm.Campaign() != before {
		t.Error("a refused request changed the campaign")
	}
	if policy := p.Get("/sheet").Header.Get("Content-Security-Policy"); !strings.Contains(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestAStrangerInAHurryIsSlowedAndASeatIsNot(t *testing.T) {
	c := sample(t, "towerlands")
	gm := phonetest.Open(t, c)
	seated, stranger := gm.Seat(c.Characters[0]), phonetest.Scan(t, gm.Link())
	if !eventually(func() bool {
		return slices.ContainsFunc(make([]int, 50), func(int) bool { return stranger.Get("/").Status == http.StatusTooManyRequests })
	}) {
		t.Error("the stranger was never slowed")
	}
	says(t, seated.Get("/sheet"), http.StatusOK, "Maren")
}

func TestOneDeviceCannotTakeEveryConnection(t *testing.T) {
	gm := phonetest.Open(t, sample(t, "towerlands"))
	var last net.Conn
	for range 129 {
		last = must(net.Dial("tcp", gm.Address().String()))
		defer last.Close()
	}
	check(t, last.SetReadDeadline(time.Now().Add(8*time.Second))) // less than the server waits for a request
	if _, err := last.Read(make([]byte, 1)); !errors.Is(err, io.EOF) {
		t.Errorf("the connection past the limit got %v", err)
	}
}

func TestTheTwentyFifthPhoneIsRefusedAndStalledOnesHoldNobodyUp(t *testing.T) {
	c := sample(t, "towerlands")
	for len(c.Characters) <= phone.MaxPhones {
		c.Characters = append(c.Characters, model.NewCharacter(model.Towerlands))
	}
	gm := phonetest.Open(t, c)
	awake := gm.Seat(c.Characters[0])
	events := listen(t, awake)
	for _, who := range c.Characters[1:phone.MaxPhones] {
		listen(t, gm.Seat(who)) // and never read again
	}
	late := gm.Seat(c.Characters[phone.MaxPhones])
	says(t, late.Get("/sheet"), http.StatusServiceUnavailable, "24 phones")
	for i := range 2000 {
		gm.Edit(func(d *model.Draft) error { d.Title = fmt.Sprint("Title ", i); return nil })
	}
	check(t, awaitChange(events))
	says(t, awake.Get("/story"), http.StatusOK, "Title 1999")
	gm.Remove(gm.Guests()[1].ID)
	says(t, late.Get("/sheet"), http.StatusOK, "Unnamed character")
}

func TestAdaptersAreOfferedLikeliestFirst(t *testing.T) {
	adapter := func(name, address string) phone.Adapter {
		return phone.Adapter{Name: name, Address: netip.MustParseAddr(address)}
	}
	docker, wired, wifi := adapter("docker0", "172.17.0.1"), adapter("eth0", "10.0.0.8"), adapter("Wi-Fi", "192.168.1.20")
	unusable := []phone.Adapter{adapter("lo", "127.0.0.1"), adapter("eth1", "203.0.113.9"), adapter("eth2", "169.254.3.3"), adapter("wlan0", "fd00::1")}
	if got := phone.Likeliest(append(unusable, docker, wired, wifi)); !slices.Equal(got, []phone.Adapter{wifi, wired, docker}) {
		t.Errorf("got %v", got)
	}
}

func TestATableThatCannotOpenSaysWhy(t *testing.T) {
	gm := phonetest.Open(t, sample(t, "towerlands"))
	for address, cause := range map[string]string{gm.Address().String(): "another program is using that port", "kitchen:80": "not an address", ":": "not an address"} {
		_, err := phone.Open(model.NewDocument(&model.Campaign{}), phone.Options{Listen: address, Folder: t.TempDir()})
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", address, err)
		}
	}
}

func TestAClosedTablesPortIsFreeAtOnce(t *testing.T) {
	gm := phonetest.Open(t, &model.Campaign{})
	for range 20 {
		gm.Restart()
	}
	says(t, phonetest.Scan(t, gm.Link()).Get("/"), http.StatusForbidden, "no seat")
}
