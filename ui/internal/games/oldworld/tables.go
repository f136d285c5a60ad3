package oldworld

import (
	"fmt"
	"slices"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/rules"
	"towerlands/rules/lists"
	"towerlands/rules/oldworld"
	"towerlands/ui/internal/toolkit/desk"
	"towerlands/ui/internal/toolkit/kit"
	"towerlands/ui/internal/toolkit/view"
)

// conditionsTab stands beside the three tables. A second stagger has no table, which leaves its number free.
const conditionsTab = oldworld.StaggeredAgain

var tableTitles = rules.Names[oldworld.QuestionKind]{
	oldworld.WoundRoll: "Wounds", oldworld.MiscastRoll: "Miscasts", oldworld.EventRoll: "Events", conditionsTab: "Conditions",
}

// tables edits what the group has typed in from the book.
type tables struct {
	*desk.Desk
	tab   oldworld.QuestionKind
	added rules.ID
	order map[rules.ID]int
}

func openTables(d *desk.Desk) {
	t := &tables{Desk: d, tab: oldworld.WoundRoll}
	if q := d.Campaign().OldWorld.Question(); q != nil && q.Kind != conditionsTab {
		t.tab = q.Kind
	}
	t.sort()
	d.Dialogs.Open(desk.Dialog{Title: "Tables from the book", Width: 720, Cancel: "Done", Body: t.View})
}

func (t *tables) edit(label, key string, change func(*oldworld.Table)) bool {
	return t.Type(label, key, func(draft *model.Draft) error { change(model.Own(&draft.OldWorld)); return nil })
}

// sort puts the rows in order as the dialog opens, and not while their numbers are being typed.
func (t *tables) sort() {
	t.order = map[rules.ID]int{}
	for _, row := range t.Campaign().OldWorld.Rows {
		t.order[row.ID] = row.From - endlessRow - 1 // rows that are added later have 0, and go last
	}
}

func (t *tables) View() view.Node {
	const height = 340
	tabs := kit.Tabs([]oldworld.QuestionKind{oldworld.WoundRoll, oldworld.MiscastRoll, oldworld.EventRoll, conditionsTab}, t.tab, tableTitles.Of,
		func(tab oldworld.QuestionKind) { t.tab = tab })
	if t.tab == conditionsTab {
		return view.Col(tabs, t.conditions().MinHeight(height)).Gap(8)
	}
	rows := lists.Filter(t.Campaign().OldWorld.Rows, func(r oldworld.BookRow) bool { return r.Table == t.tab })
	slices.SortStableFunc(rows, func(a, b oldworld.BookRow) int { return t.order[a.ID] - t.order[b.ID] })
	body := kit.Empty("open-book", "Nothing here yet", "What you type after a roll is kept here. Or import a spreadsheet or a text file "+
		"with a line for each row, such as “5-7 Cracked rib” or “20+ Dead”.")
	if len(rows) > 0 {
		lines := view.Col().Gap(4)
		for i, row := range rows {
			lines.Add(t.row(i+1, row))
		}
		body = view.Scroll(lines).Rewind(t.tab.String())
	}
	return view.Col(tabs, view.Stack(body).Height(height-34), view.Row(addLink("a row", func() { t.add(rows) }),
		kit.Link("Import…", t.pickFile).Icon("folder"), view.Spacer(), kit.Note("Players see only the row that is rolled.")).Gap(12)).Gap(8)
}

func (t *tables) row(n int, row oldworld.BookRow) view.Node {
	change := func(name string, change func(*oldworld.BookRow)) {
		t.edit("Edit a table", name+string(row.ID), func(table *oldworld.Table) {
			if found := lists.Find(table.Rows, func(r oldworld.BookRow) bool { return r.ID == row.ID }); found != nil {
				change(found)
			}
		})
	}
	text := view.Field(fmt.Sprint("Row ", n), row.Text, func(text string) { change("text", func(r *oldworld.BookRow) { r.Text = text }) }).
		Placeholder("What the book says")
	if row.ID == t.added {
		text.Focus(string(row.ID))
	}
	return view.Row(
		kit.Number(fmt.Sprint("From ", n), row.From, 0, endlessRow, func(n int) { change("from", func(r *oldworld.BookRow) { r.From = n }) }).Width(48),
		kit.Note("to"),
		kit.Number(fmt.Sprint("To ", n), max(row.From, row.To), 0, endlessRow, func(n int) { change("to", func(r *oldworld.BookRow) { r.To = n }) }).Width(48),
		view.Grow(text),
		kit.IconButton("trash", fmt.Sprint("Remove row ", n), func() {
			t.edit("Remove a row", "", func(table *oldworld.Table) {
				removeAt(&table.Rows, slices.IndexFunc(table.Rows, func(r oldworld.BookRow) bool { return r.ID == row.ID }))
			})
		}),
	).Gap(6)
}

func (t *tables) add(rows []oldworld.BookRow) {
	next := oldworld.BookRow{ID: model.NewID[rules.ID](), Table: t.tab, From: 1}
	for _, row := range rows {
		next.From = min(max(next.From, row.From+1, row.To+1), endlessRow)
	}
	t.added = next.ID
	t.edit("Add a row", "", func(table *oldworld.Table) { table.Rows = append(table.Rows, next) })
}

func (t *tables) pickFile() {
	t.Files.PickFile("Import the "+t.tab.String()+" table", []string{".csv", ".tsv", ".txt", ".xlsx", ".ods"}, t.take)
}

// take adds a file's rows to the table in view, in place of those that lie within them.
func (t *tables) take(path string) {
	lines, err := exchange.ReadLines(path)
	var rows []oldworld.BookRow
	if err == nil {
		rows, err = readRows(lines, t.tab)
	}
	if err != nil {
		t.Notices.Refuse(err)
		return
	}
	if t.edit("Import a table", "", func(table *oldworld.Table) {
		table.Rows = append(slices.DeleteFunc(table.Rows, func(old oldworld.BookRow) bool {
			return old.Table == t.tab && slices.ContainsFunc(rows, func(r oldworld.BookRow) bool { return r.From <= old.From && max(old.From, old.To) <= r.To })
		}), rows...)
	}) {
		t.sort()
		t.Notices.Notify("Imported " + rules.Count(len(rows), "row", "rows") + ".")
	}
}

func (t *tables) conditions() *view.Box {
	typed := t.Campaign().OldWorld.ConditionDice
	tiles := view.Grid(2).Gap(12)
	for _, c := range oldworld.Conditions() {
		if dice := typed.At(c); dice != nil {
			tiles.Add(view.Row(view.Grow(view.Text(c.String()).Bold()), kit.Stepper("dice when "+c.String(), *dice, -mostPips, mostPips, func(n int) {
				t.edit("Change a condition", c.String(), func(table *oldworld.Table) { *table.ConditionDice.At(c) = n })
			})).Inset(0, 0, 30, 0))
		}
	}
	return view.Col(kit.Note("What these do is in the book only. Give each the dice that it adds to a test, or takes away. "+
		"They come ticked under every test, and can be unticked where they do not count."), tiles).Gap(12)
}
