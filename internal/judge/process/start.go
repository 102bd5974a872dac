package process

// Why a program does not start.

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"strings"
)

// statusNotFound is how env and the shells end when they cannot find a command.
const statusNotFound = 127

func cannotStart(cmd *exec.Cmd, err error) error {
	name := cmd.Args[0]
	interpreter := strings.Fields(interpreterLine(cmd))
	switch {
	case errors.Is(err, exec.ErrNotFound), errors.Is(err, exec.ErrDot):
		return fmt.Errorf("the command %q was not found; "+
			"for a program in this folder write ./NAME, and put no quotes around its arguments", name)
	case hasCRLF(cmd):
		return fmt.Errorf("the script %q has Windows line ends (CRLF), so the carriage return counts as a part of its #! line; "+
			"save it with LF line ends", name)
	case errors.Is(err, fs.ErrNotExist) && len(interpreter) > 0:
		return fmt.Errorf("the #! line of the script %q names %q, which was not found", name, interpreter[0])
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the command %q was not found; check its path, and compile it first", name)
	}
	return fmt.Errorf("the command %q cannot be run (%w); a script needs its interpreter, as in: -- python3 solution.py", name, err)
}

func hasCRLF(cmd *exec.Cmd) bool { return strings.HasSuffix(interpreterLine(cmd), "\r\n") }

// interpreterLine is what follows the "#!" of a script, with its line end, and "" for any other command.
func interpreterLine(cmd *exec.Cmd) string {
	file, err := os.Open(cmd.Path)
	if err != nil {
		return ""
	}
	defer file.Close()
	first, _ := bufio.NewReader(file).ReadSlice('\n') // a file with no short first line is no script
	if line, isScript := strings.CutPrefix(string(first), "#!"); isScript {
		return line
	}
	return ""
}
