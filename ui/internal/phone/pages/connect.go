package pages

import (
	"cmp"
	"errors"
	"slices"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/towerlands"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/ideas"
	"towerlands/ui/internal/play"
)

// Connecting is the page that ties a new character to a card. It first finds or invents the card, and then asks how.
type Connecting struct {
	Question string
	// Known are cards of the setting to pick from, and Fresh are ideas for new ones.
	Known, Fresh []Listed

	// Card is nil until one is picked. It is New if the setting lacks it.
	Card       *model.Card
	New        bool
	Connection towerlands.Connection
	Ties       Ideas
}

// Key tells what is typed about this card from what was typed about another.
func (c *Connecting) Key() string { return string(play.NewID(c.Card.Name)) }

// Kinds returns the kinds of card that can be picked: the game's, less those that need its figures.
func (v *Visit) Kinds() []model.Kind {
	return lists.Filter(guide.Kinds(v.Who.Game()), func(kind model.Kind) bool { return slices.Contains(model.Kinds(), kind) })
}

// Kind returns the one that is picked.
func (v *Visit) Kind() model.Kind {
	return play.Among(v.Kinds(), model.ParseKind(v.Value("kind")))
}

// KindMeaning explains it.
func (v *Visit) KindMeaning() string { return guide.KindMeaning(v.Kind()) }

func (v *Visit) cardNamed(name string) *model.Card {
	cards := v.Campaign().CardsIn(model.Setting)
	return lists.First(cards, func(card *model.Card) bool { return model.SameName(card.Name, name) })
}

// Connecting returns nil for a character who is in play.
func (v *Visit) Connecting() *Connecting {
	if v.checkMaking() != nil {
		return nil
	}
	c, s := v.connection(), v.Who.Towerlands
	if c.Card != nil {
		c.Ties = v.few("how-"+c.Key(), v.ideas.Ties(c.Card))
		return c
	}
	const mostShown = 12
	kind, typed := v.Kind(), v.Value("find")
	c.Question = "Connect to a card"
	for _, prompt := range guide.OpenPrompts(v.Index, s) {
		if string(prompt.Kind) == v.Value("kind") {
			c.Question = prompt.Question
		}
	}
	for _, card := range search(v.Campaign().CardsIn(model.Setting), typed) {
		if card.InPlay() && !s.ConnectedTo(card.ID) && (typed != "" || card.Kind == kind || v.Value("kind") == "") && len(c.Known) < mostShown {
			c.Known = append(c.Known, v.listed(card).leadingTo(connectPage.with("card", string(card.ID))))
		}
	}
	for _, card := range ideas.Few(v.ideas.Cards(kind), v.Number("round"), 3) {
		c.Fresh = append(c.Fresh, v.listed(card).leadingTo(connectPage.with("kind", string(kind), "name", card.Name)))
	}
	return c
}

// connection reads the connection that the form is about, and its card.
func (v *Visit) connection() *Connecting {
	c := &Connecting{Card: v.Card(rules.CardID(v.Value("card")))}
	if name := v.Value("name"); c.Card == nil && name != "" {
		if c.Card = v.cardNamed(name); c.Card == nil {
			c.Card, c.New = model.NewCard(name, v.Kind()), true
			for _, idea := range v.ideas.Cards(v.Kind()) {
				if idea.Name == name {
					c.Card = idea
				}
			}
			c.Card.Description = v.valueOr("description", c.Card.Description)
		}
	}
	for _, own := range v.Who.Towerlands.Connections {
		if string(own.ID) == v.Value("id") || c.Card != nil && own.Card == c.Card.ID {
			c.Connection, c.Card = own, cmp.Or(v.Card(own.Card), &model.Card{ID: own.Card, Name: string(own.Card)})
		}
	}
	c.Connection.How = v.valueOr("how", c.Connection.How)
	return c
}

func readConnection(v *Visit) (Change, error) {
	if err := cmp.Or(v.checkMaking(), v.checkLines("name", "how"), checkDescription(v.Value("description"))); err != nil {
		return Change{}, err
	}
	c, next := v.connection(), atStage(guide.Connections)
	isThis := func(own towerlands.Connection) bool { return own.ID == c.Connection.ID && !own.Secret }
	switch {
	case c.Card == nil:
		return Change{}, errors.New("pick a card, or give a new one a name")
	case v.Value("do") == "remove":
		return v.change("Remove a connection", next, func(_ *model.Draft, who *model.Character) error {
			who.Towerlands.Connections = slices.DeleteFunc(who.Towerlands.Connections, isThis)
			return nil
		})
	}
	return v.change("Write a connection", next, func(d *model.Draft, who *model.Character) error {
		s := who.Towerlands
		if i := slices.IndexFunc(s.Connections, isThis); i >= 0 {
			s.Connections[i].How = c.Connection.How
			return nil
		}
		if err := guide.RoomToConnect(s); err != nil {
			return err
		}
		if c.New {
			d.AddCard(model.Clone(c.Card))
		}
		s.Connections = append(s.Connections, towerlands.Connection{ID: model.NewID[rules.ID](), Card: c.Card.ID, How: c.Connection.How})
		return nil
	})
}
