package levels

import (
	"strings"

	"github.com/hopblast/hopblast/internal/draw/ui"
	"github.com/hopblast/hopblast/internal/page/kind"
	"github.com/hopblast/hopblast/internal/page/widget"
	"github.com/hopblast/hopblast/internal/teach/game"
	"github.com/hopblast/hopblast/internal/text"
)

const resultID = "result-text"

// Share gives a day's result as the list shows it, which may be that of an earlier try.
func (c *challenge) Share(result game.Result) func() {
	if c.level > 0 {
		return nil
	}
	return func() {
		if earned := c.result(c.kind, c.key); earned.Stars > 0 {
			result.Score, result.Helped = earned.Score, earned.Score == result.Best && earned.Stars < game.MostStars
		}
		c.share(result)
	}
}

// share copies a few lines that give away neither the path nor the best score, and shows them.
func (c *challenge) share(result game.Result) {
	lines, remark := c.resultText(result), ""
	copyIt := func() {
		c.Files.Copy(lines, func(_ []byte, ok bool) {
			remark = text.Say("puzzles.copied")
			if !ok {
				remark = text.Say("puzzles.notCopied")
			}
		})
	}
	c.Overlay.Open(text.Say("play.share"), func() *ui.Node {
		return ui.El("div.stack", ui.El("pre#"+resultID+".result", lines),
			ui.El("div.row.end", widget.Status(remark),
				widget.Button(".primary", copyIt, text.Say("puzzles.copy"))))
	})
	copyIt()
}

func (c *challenge) resultText(result game.Result) string {
	k := kind.Of(c.kind)
	stars := strings.Repeat("★", result.Stars()) + strings.Repeat("☆", game.MostStars-result.Stars())
	return strings.Join([]string{
		text.Say("puzzles.result.heading", "puzzle", text.Say(k.Name), "which", c.date.String()),
		text.Say("puzzles.result.score", "stars", stars,
			"best", result.Score == result.Best, "over", k.Amount(result.Score-result.Best), "helped", result.Helped),
		c.URL(c.address),
	}, "\n")
}
