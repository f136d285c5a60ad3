package exchange

import (
	"fmt"
	"os"

	"towerlands/model"
	"towerlands/model/store"
)

// KeepReplaced is called before something made from c is written to path. If a file is there that
// holds anyone's work, it is copied to a name beside it, and that path is returned. An earlier
// export of c that nobody has edited needs no copy.
func KeepReplaced(path string, c *model.Campaign) (kept string, err error) {
	if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() || info.Size() == 0 || isOwnExport(path, c) {
		return "", nil
	}
	if kept, err = store.CopyBeside(path); err != nil {
		return "", fmt.Errorf("%s is left as it is, since no copy of it could be kept: %w", path, err)
	}
	return kept, nil
}

func isOwnExport(path string, c *model.Campaign) bool {
	file, err := Open(path)
	if err != nil {
		return false
	}
	if file.Deck == nil {
		return len(file.Warnings()) == 0 && file.campaign.IsExportOf(c)
	}
	// Forgetting past imports makes a cell that lost a clash count as work.
	unread := *c
	unread.Base.Rows = nil
	result, err := file.MergeInto(&unread, nil)
	return err == nil && len(result.Changes) == 0 && len(file.Warnings()) == 0 && file.Deck.layout().Exported()
}
