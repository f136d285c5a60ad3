package invite

import (
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/ui/internal/phone/pages"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/look"
	"towerlands/ui/internal/toolkit/view"
)

func (h *host) offer(o pages.Offer) view.Node {
	ink := kit.KindColour(o.Kind)
	return kit.Panel(
		view.Row(view.Icon(o.Kind.Icon(), 28, ink),
			view.Col(kit.Heading(o.Name).Lines(2), kit.Note(o.Kind.Title()+", offered by "+o.By)).Gap(-2).Grow(1)).Gap(8),
		view.If(o.Description != "", view.Text(o.Description).Size(13)),
		view.If(o.Resources != "", view.Text(strings.ReplaceAll(o.Resources, "\n", " · ")).Size(13).Colour(ink)),
		view.Row(kit.Primary("Accept", func() { h.accept(o) }).Named("Accept "+o.Name), kit.Button("Edit…", func() { h.edit(o) }).Named("Edit "+o.Name),
			kit.Link("Decline", func() { h.table.Decline(o) }).Named("Decline "+o.Name).Colour(look.Muted)).Gap(8),
	).Gap(6).Stripe(ink)
}

func (h *host) accept(o pages.Offer) bool {
	err := h.table.Accept(o)
	if err != nil {
		h.Notices.Refuse(err)
	}
	return err == nil
}

func (h *host) edit(o pages.Offer) {
	h.Dialogs.Form("The card that "+o.By+" offers", "Accept it", func() view.Node {
		return view.Col(
			kit.Labelled("Name", view.Field("Name", o.Name, func(text string) { o.Name = text })),
			kit.KindChoices(h.Kinds(), o.Kind, func(kind model.Kind) { o.Kind = kind }),
			kit.Labelled("Description", view.Field("Description", o.Description, func(text string) { o.Description = text }).Rows(3)),
			view.If(slices.Contains(h.Campaign().Played(), model.Towerlands),
				kit.Labelled("Resources, one on each line", view.Field("Resources", o.Resources, func(text string) { o.Resources = text }).Rows(3))),
		).Gap(10)
	}, func() bool { return h.accept(o) })
}
