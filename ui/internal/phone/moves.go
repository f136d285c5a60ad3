package phone

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"towerlands/model"
	"towerlands/ui/internal/phone/pages"
	"towerlands/ui/internal/toolkit/words"
)

// post carries out a form. It sends the phone on to the next page, or shows this one again with the reason why not.
func (t *Table) post(w http.ResponseWriter, r *http.Request, s *seat, page pages.Page) {
	const remembered = 32
	s.moving.Lock()
	next, err := "", error(nil)
	// Each drawing of a page has a mark of its own, so a form that is sent twice is known.
	if mark := words.Brief(r.PostFormValue("once"), 40); mark == "" || !slices.Contains(s.made, mark) {
		if next, err = t.move(r, s, page); err == nil {
			s.made = append(s.made[max(0, len(s.made)-remembered):], mark)
		}
	}
	s.moving.Unlock()
	if err != nil {
		visit := pages.NewVisit(t.index.Load(), t.own(s), r.Form)
		visit.Refusal = words.Sentence(err)
		show(w, http.StatusUnprocessableEntity, page, visit)
		return
	}
	http.Redirect(w, r, cmp.Or(next, "/"+string(page.Tab())), http.StatusSeeOther)
}

// move checks a form and makes its change in one turn of the document's goroutine, so that nothing comes between the two.
func (t *Table) move(r *http.Request, s *seat, page pages.Page) (next string, err error) {
	changes := make(chan pages.Change, 1)
	err = t.onDocument(func() error {
		if t.seatFor(r) != s {
			return errors.New("you no longer have a seat at this table")
		}
		change, err := page.Read(pages.NewVisit(t.document.Index(), t.own(s), r.Form))
		if changes <- change; err != nil || change.Edit == nil {
			return err
		}
		return t.edit(change)
	})
	if err != nil {
		return "", err
	}
	change := <-changes
	if change.Offer != nil {
		t.update(func() { err = s.offer(*change.Offer) })
	}
	if change.PutBack != "" {
		t.update(func() {
			if i := slices.Index(s.Hand, change.PutBack); i >= 0 {
				s.Hand = slices.Delete(s.Hand, i, i+1)
			}
		})
	}
	return change.Next, err
}

// edit never passes on a refusal from the GM's campaign, which might name a secret.
// It tries the change again on a copy of the players' view, and gives the reason from there.
func (t *Table) edit(change pages.Change) error {
	if t.document.Edit(change.Label, change.MergeKey, change.Edit) == nil {
		return nil
	}
	known := model.NewDocument(t.document.Index().ForPlayers().Campaign())
	return cmp.Or(known.Edit("", "", change.Edit), errors.New("that cannot be done from a phone just now: do it at the computer"))
}
