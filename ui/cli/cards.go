package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"towerlands/export"
	"towerlands/model"
	"towerlands/model/store"
	"towerlands/rules"
)

type cardsFlags struct {
	printFlags
	custom, duplex, offset string
	fold, calibration      bool
	names, decks, wheres   []string
}

func cardsCommand() *cobra.Command {
	var f cardsFlags
	cmd := &cobra.Command{
		Use:   "cards FILE -o OUT.pdf",
		Short: "Print cards",
		Long:  "Print cards, each at the size of its deck unless --size is given. --calibration and --blanks need no FILE.",
		Example: "  towerlands cards marches.toml -o cards.pdf\n" +
			"  towerlands cards marches.toml -o marsh.pdf --deck Spells --where \"School=Marsh magic\"\n" +
			"  towerlands cards marches.toml -o cards.pdf --size poker --paper a4 --duplex long --back-offset 0.5,-1",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeCampaign,
		RunE:              f.run,
	}
	f.addTo(cmd, export.Papers()...)
	choiceFlag(cmd, "size", "one size for every deck", &f.job.Stock.Size, export.Sizes())
	choiceFlag(cmd, "format", "a PDF, or a folder of PNG files or of Tabletop Simulator sheets", &f.job.Format, export.Formats())
	flags := cmd.Flags()
	flags.BoolVar(&f.calibration, "calibration", false, "print the sheet from which to read --back-offset, and no cards")
	flags.StringVar(&f.custom, "custom", "", "a custom size, as `WIDTH,HEIGHT` in mm")
	flags.StringVar(&f.duplex, "duplex", "", "print backs, for a printer that flips on this `edge`: long or short")
	flags.StringVar(&f.offset, "back-offset", "", "move the backs right and down by `X,Y` mm")
	flags.BoolVar(&f.fold, "fold", false, "print each back beside its front, to fold over")
	flags.BoolVar(&f.job.Stock.Bleed, "bleed", false, "run colour an eighth of an inch past each cut")
	flags.BoolVar(&f.job.Stock.SavePaper, "save-paper", false, "turn the cards if more then fit on a page")
	flags.IntVar(&f.job.Stock.FirstSlot, "start-slot", 1, "start at this slot of a part-used sheet")
	flags.IntVar(&f.job.Copies, "copies", 1, "copies of each card")
	flags.IntVar(&f.job.BlankCards, "blanks", 0, "add so many blank cards")
	flags.StringVar(&f.character, "character", "", "print only the connections of the character of this `name`")
	flags.StringArrayVar(&f.names, "card", nil, "print only the card of this `name`, even a secret one; may be repeated")
	flags.StringArrayVar(&f.decks, "deck", nil, "print only the deck of this `name`; may be repeated")
	flags.StringArrayVar(&f.wheres, "where", nil, "print only the cards with this `FIELD=VALUE`; may be repeated")
	cmd.MarkFlagsMutuallyExclusive("duplex", "fold")
	cmd.MarkFlagsMutuallyExclusive("calibration", "format")
	_ = cmd.RegisterFlagCompletionFunc("duplex", cobra.FixedCompletions([]string{"long", "short"}, cobra.ShellCompDirectiveNoFileComp))
	return cmd
}

func (f *cardsFlags) run(cmd *cobra.Command, args []string) error {
	if err := f.settleStock(cmd); err != nil {
		return err
	}
	// This block is never touched, so it takes no memory, but it puts off the first collection until a usual
	// job is done. A job with many pictures makes much garbage, and is then collected often.
	defer debug.SetGCPercent(debug.SetGCPercent(33))
	defer runtime.KeepAlive(make([]byte, 200<<20))
	c, err := f.read(cmd, args, f.calibration || f.job.BlankCards > 0)
	if err != nil {
		return err
	}
	if f.calibration {
		return f.savePDF(cmd, export.Calibration(f.job.Stock))
	}
	if f.job.Cards, err = f.chosenCards(cmd, c); err != nil {
		return err
	}
	if !f.job.GM {
		warnOfStraySecrets(cmd, c)
	}
	doc, err := export.Lay(cmd.Context(), c, f.job)
	if errors.Is(err, export.ErrNothingToPrint) && !f.job.GM && slices.ContainsFunc(f.job.Cards, func(card *model.Card) bool { return card.Secret }) {
		return errors.New("there are only secret cards to print: add --gm, or ask for one with --card NAME")
	}
	if errors.Is(err, export.ErrNothingToPrint) && len(f.job.Cards) > 0 {
		return errors.New("those cards are all set to print no copies; --card NAME prints one all the same")
	}
	if errors.Is(err, export.ErrNothingToPrint) {
		return errors.New("there are no cards to print; --blanks 3 prints empty ones")
	}
	if err != nil {
		return err
	}
	if f.job.Format != export.PDF {
		return f.saveImages(cmd, doc)
	}
	return f.savePDF(cmd, doc)
}

func (f *cardsFlags) saveImages(cmd *cobra.Command, doc *export.Document) error {
	for _, warning := range doc.Warnings() {
		warn(cmd, warning)
	}
	if err := os.MkdirAll(f.output, 0o777); err != nil {
		return fmt.Errorf("images go into a folder, and it could not be made: %w", err)
	}
	err := doc.WriteImages(cmd.Context(), func(name string, file []byte) error {
		return store.WriteFile(filepath.Join(f.output, name), file)
	})
	if err == nil {
		say(cmd, "Wrote %s to %s.", rules.Count(doc.Pages(), "image", "images"), f.output)
	}
	return err
}

func (f *cardsFlags) settleStock(cmd *cobra.Command) (err error) {
	stock, given := &f.job.Stock, cmd.Flags().Changed
	if f.job.Sizing = export.DeckSizes; given("size") || given("custom") {
		f.job.Sizing = export.OneSize
	}
	if size, perforated := stock.Paper.Perforated(); perforated && !given("size") {
		stock.Size = size
	}
	if given("custom") || stock.Size == export.CustomSize {
		if given("size") && stock.Size != export.CustomSize {
			return errors.New("give either --size or --custom")
		}
		stock.Size = export.CustomSize
		if stock.Custom, err = parseMillimetres("--custom", f.custom, "90,55"); err != nil {
			return err
		}
	}
	if given("back-offset") {
		if stock.BackOffset, err = parseMillimetres("--back-offset", f.offset, "0.5,-1"); err != nil {
			return err
		}
		if !given("duplex") {
			warn(cmd, "--back-offset does nothing without --duplex")
		}
	}
	if f.fold {
		stock.Sides = export.FoldOver
	}
	if given("duplex") {
		stock.Sides = map[string]export.Sides{"long": export.LongEdge, "short": export.ShortEdge}[strings.ToLower(f.duplex)]
		if stock.Sides == export.OneSided {
			return fmt.Errorf("--duplex is long or short, not %q", f.duplex)
		}
	}
	if f.job.Copies < 1 || stock.FirstSlot < 1 {
		return errors.New("--copies and --start-slot count from 1")
	}
	return nil
}

func parseMillimetres(flag, text, example string) (export.Millimetres, error) {
	across, down, _ := strings.Cut(text, ",")
	x, errX := strconv.ParseFloat(strings.TrimSpace(across), 64)
	y, errY := strconv.ParseFloat(strings.TrimSpace(down), 64)
	if errX != nil || errY != nil {
		return export.Millimetres{}, fmt.Errorf("%s takes two lengths in mm, such as %s, not %q", flag, example, text)
	}
	return export.Millimetres{X: x, Y: y}, nil
}
