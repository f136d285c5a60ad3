//go:build !linux

package store

import (
	"os"
	"testing"
)

func obeyingPermissions(t *testing.T, job func()) {
	t.Helper()
	if os.Geteuid() <= 0 {
		t.Skip("modes bind neither root nor Windows")
	}
	job()
}
