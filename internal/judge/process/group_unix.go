//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// startInGroup gives the program a process group, so that whatever it starts can be ended with it.
func startInGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func endGroup(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }
