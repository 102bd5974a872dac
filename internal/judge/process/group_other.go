//go:build !unix

package process

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func startInGroup(*exec.Cmd) {}

// endGroup asks Windows to end a running program with its children.
func endGroup(p *os.Process) error {
	// Once it has been waited for, its number may be another process's.
	if err := p.Signal(syscall.Signal(0)); errors.Is(err, os.ErrProcessDone) || errors.Is(err, syscall.EINVAL) {
		return os.ErrProcessDone
	}
	return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(p.Pid)).Run()
}
