// Hopblast solves Super Boggle and Treasure of the Chimp Island exactly, and serves their playground.
package main

import (
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set by a release build: -ldflags "-X main.version=v1.2.3".
var version string

func main() {
	os.Exit(execute(rootCommand()))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "hopblast",
		Short: "Exact answers to two shortest-path puzzles",
		Long: `Hopblast gives exact answers to two shortest-path puzzles: Super Boggle (spell a
word in the shortest hops) and Chimp Island (dig and blast to the treasure).

Exit status: 0 done, 1 bad input or a fault found, 2 wrong usage, 3 an answer is unproven.`,
		Example: `  hopblast serve                           play in the browser
  echo "2 CA XT 1 CAT" | hopblast boggle   a 2x2 board and one word
  hopblast island maps.txt --json          the days and the route for each map
  hopblast help island                     the rules and the input format`,
		Version: versionName(),
	}
	root.AddCommand(boggleCommand(), islandCommand(), genCommand(), wordsCommand(),
		serveCommand(), linkCommand(), drawCommand(), checkCommand())
	return root
}

func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
