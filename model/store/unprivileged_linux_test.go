package store

import (
	"os"
	"runtime"
	"syscall"
	"testing"
	"unsafe"
)

// obeyingPermissions does a job without root's right to write anywhere.
func obeyingPermissions(t *testing.T, job func()) {
	t.Helper()
	failed := make(chan error)
	go func() {
		// Capabilities belong to a thread, and one that stays locked ends with its goroutine.
		runtime.LockOSThread()
		const version3 = 0x20080522
		header, none := [2]uint32{version3}, [6]uint32{}
		_, _, errno := syscall.RawSyscall(syscall.SYS_CAPSET, uintptr(unsafe.Pointer(&header)), uintptr(unsafe.Pointer(&none)), 0)
		if errno != 0 {
			failed <- os.NewSyscallError("capset", errno)
			return
		}
		job()
		failed <- nil
	}()
	must(t, <-failed)
}
