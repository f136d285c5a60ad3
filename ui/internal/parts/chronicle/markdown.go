// Package chronicle writes the journal as text to send round. It holds what its index
// knows, so the players' version is made from the players' view.
package chronicle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"towerlands/model"
	"towerlands/rules"
	"towerlands/rules/lists"
)

// Markdown returns the journal as a Markdown document. Nothing that
// users typed turns into markup, a link or HTML.
func Markdown(x *model.Index) string {
	var out strings.Builder
	fmt.Fprintf(&out, "# %s\n", markdownLine(cmp.Or(strings.TrimSpace(x.Campaign().Title), "Journal")))
	for number := 1; number <= x.NightCount(); number++ {
		if night := x.Night(number); night != nil {
			writeNight(&out, night, number)
		}
	}
	return out.String()
}

// Recap returns one night as plain text for a chat, or nothing if the index does not know it.
func Recap(x *model.Index, number int) string {
	night := x.Night(number)
	if night == nil {
		return ""
	}
	entries := lists.Map(night.Entries, func(entry *model.Entry) string { return "• " + entry.Text })
	parts := []string{strings.TrimSpace(night.Heading(number) + "\n" + night.Day()), strings.TrimSpace(night.SharedNotes), strings.Join(entries, "\n")}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

func writeNight(out *strings.Builder, night *model.Night, number int) {
	fmt.Fprintf(out, "\n## %s\n", markdownLine(night.Heading(number)))
	day := night.Day()
	if night.Ahead() {
		day = strings.TrimSuffix("Planned for "+day, " for ")
	}
	if day = markdownLine(day); day != "" {
		fmt.Fprintf(out, "\n*%s*\n", day)
	}
	write := func(heading, notes string) {
		if notes = markdownText(notes, ""); notes != "" {
			fmt.Fprintf(out, "%s\n%s\n", heading, notes)
		}
	}
	write("", night.SharedNotes)
	for _, entry := range night.Entries {
		writeEntry(out, entry)
	}
	write("\n### Prep\n", night.Prep)
	write("\n### Private notes\n", night.Notes)
}

func writeEntry(out *strings.Builder, e *model.Entry) {
	fmt.Fprintf(out, "\n- **%s:** %s\n", rules.Capital(e.Kind.String()), markdownText(e.Text, "  "))
	if story := markdownText(strings.Join(e.Story, "\n\n"), "  > "); story != "" {
		fmt.Fprintf(out, "\n  > %s\n", story)
	}
}

var (
	markupAnywhere = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$]")
	// markupAtStart matches what opens a list, a rule or a heading's underline.
	markupAtStart = regexp.MustCompile(`^(\d*)([-+=.)])`)
	blankLines    = regexp.MustCompile(`\n\s*\n`)
)

// markdownLine escapes text and puts it on one line.
func markdownLine(text string) string {
	text = markupAnywhere.ReplaceAllString(strings.Join(strings.Fields(text), " "), `\$0`)
	return markupAtStart.ReplaceAllString(text, `$1\$2`)
}

// markdownText escapes text and keeps its paragraphs and line breaks. Every
// line but the first starts with indent.
func markdownText(text, indent string) string {
	paragraphs := blankLines.Split(strings.TrimSpace(model.CleanText(text)), -1)
	for i, paragraph := range paragraphs {
		lines := strings.Split(paragraph, "\n")
		for j, line := range lines {
			lines[j] = markdownLine(line)
		}
		paragraphs[i] = strings.Join(lines, "  \n"+indent)
	}
	return strings.Join(paragraphs, "\n"+strings.TrimRight(indent, " ")+"\n"+indent)
}
