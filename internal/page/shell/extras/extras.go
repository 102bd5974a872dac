// Package extras puts Watch into a program. The first visit's does not import it.
package extras

import (
	"github.com/hopblast/hopblast/internal/page/boggle"
	"github.com/hopblast/hopblast/internal/page/island"
	"github.com/hopblast/hopblast/internal/page/watch"
	"github.com/hopblast/hopblast/internal/page/workbench"
)

// Watching gives each puzzle its replays. The worker needs them too.
func Watching() workbench.Watching {
	boggle.Kind.Replays, island.Kind.Replays = boggle.Replays{}, island.Replays{}
	return watch.Open
}
