package pages

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/ui/internal/guide"
	"towerlands/ui/internal/ideas"
)

// Offer is a card that a player would add to the setting. It is no part of the campaign until the GM accepts it.
type Offer struct {
	ID          rules.ID   `json:"id"`
	By          string     `json:"by"`
	Kind        model.Kind `json:"kind"`
	Name        string     `json:"name"`
	Description string     `json:"description"`
	// Resources has one on each line, as typed.
	Resources string `json:"resources"`
	Answer    Answer `json:"answer"`
}

// Answer is what the GM said to an offer.
type Answer string

// The answers, as the player reads them.
const (
	Waiting  Answer = "waiting"
	Accepted Answer = "accepted"
	Declined Answer = "declined"
)

// Card makes the card, or says what it lacks.
func (o Offer) Card() (*model.Card, error) {
	card := model.NewCard(strings.TrimSpace(o.Name), o.Kind)
	if card.Description = strings.TrimSpace(o.Description); card.Name == "" {
		return nil, errors.New("give the card a name")
	}
	for line := range strings.Lines(o.Resources) {
		if resource := guide.Resource(line); resource.Name != "" {
			card.Resources = append(card.Resources, resource)
		}
	}
	return card, nil
}

// longestDescription is several cards' worth.
const longestDescription = 4000

func checkDescription(text string) error {
	if len([]rune(text)) > longestDescription {
		return fmt.Errorf("that is more than a card holds: keep it to %d letters", longestDescription)
	}
	return nil
}

// Offers returns the seat's own, newest first.
func (v *Visit) Offers() []Offer {
	offers := slices.Clone(v.Seat.Offers)
	slices.Reverse(offers)
	return offers
}

// Stuck is a question to set someone inventing a card of the kind that is picked.
func (v *Visit) Stuck() string {
	for _, prompt := range guide.WorldPrompts {
		if prompt.Kind == v.Kind() {
			return prompt.Question + " " + prompt.Hints
		}
	}
	return v.KindMeaning()
}

// CardIdea returns, as JSON, what "Deal me an idea" puts in each field.
func (v *Visit) CardIdea() (string, error) {
	dealt := ideas.Few(v.ideas.Cards(v.Kind()), v.Number("round"), 1)
	if len(dealt) == 0 {
		return "", nil
	}
	fields := map[string]string{"offer-name": dealt[0].Name, "offer-description": dealt[0].Description}
	if v.Who.Towerlands != nil { // no other game has resources
		resources := lists.Map(dealt[0].Resources, func(r model.Resource) string { return fmt.Sprint(r.Name, " ", r.Strength) })
		fields["offer-resources"] = strings.Join(resources, "\n")
	}
	spelt, err := json.Marshal(fields)
	return string(spelt), err
}

func readOffer(v *Visit) (Change, error) {
	o := Offer{ID: model.NewID[rules.ID](), Kind: v.Kind(), Name: v.Value("name"), Description: v.Value("description"), Resources: v.Value("resources"), Answer: Waiting}
	_, err := o.Card()
	return Change{Offer: &o}, cmp.Or(err, v.checkLines("name"), checkDescription(o.Description+o.Resources))
}
