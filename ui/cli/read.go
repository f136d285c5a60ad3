package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"towerlands/model"
	"towerlands/model/exchange"
	"towerlands/model/store"
)

// readCampaign opens a command's campaign file and prints its warnings.
func readCampaign(cmd *cobra.Command, path string) (*model.Campaign, error) {
	c, _, err := readLossy(cmd, path)
	return c, err
}

// readLossy also reports whether the file has keys that a save would drop.
func readLossy(cmd *cobra.Command, path string) (c *model.Campaign, lossy bool, err error) {
	c, warnings, err := store.Read(path)
	if err != nil && exchange.IsDeck(path) {
		return nil, false, fmt.Errorf("%s is not a campaign; to make one of a deck: towerlands import NEW.toml %[1]s", path)
	}
	for _, warning := range warnings {
		warn(cmd, path+": "+warning.String())
	}
	return c, len(warnings) > 0, err
}

// checkApart refuses to write a command's output over its campaign.
func checkApart(campaign, output string) error {
	in, inErr := os.Stat(campaign)
	out, outErr := os.Stat(output)
	if inErr == nil && outErr == nil && os.SameFile(in, out) {
		return fmt.Errorf("%s is the campaign itself: choose another file to write", output)
	}
	return nil
}

// completeCampaign has the shell offer campaign files for a command's first argument.
func completeCampaign(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return []string{"toml"}, cobra.ShellCompDirectiveFilterFileExt
}
