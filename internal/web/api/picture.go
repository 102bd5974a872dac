package api

import (
	"context"
	"errors"
	"net/http"

	"github.com/hopblast/hopblast/internal/draw/picture"
	"github.com/hopblast/hopblast/internal/model/link"
	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/solver/boggle"
)

// readPicture solves and draws only the word or the map that the link has on show.
func readPicture(limits Limits, r *http.Request, _ []byte) (search, error) {
	p, err := openLink(limits, r.URL.Query().Get("link"))
	if err != nil {
		return nil, err
	}
	// The searches keep only these, and not the whole of a puzzle that may be large.
	g, word := p.Grid(), p.Word()
	if p.Kind == puzzle.Boggle {
		return func(ctx context.Context) (reply, error) {
			if word == "" {
				return pictureReply(picture.BoardFile(g, boggle.Result{})), nil
			}
			results, err := spell(ctx, g.Board(), []string{word}, limits.Work)
			if err != nil {
				return reply{}, err
			}
			return pictureReply(picture.BoardFile(g, results[0])), nil
		}, limits.checkCells(g.Rows(), g.Cols())
	}
	m := g.Map()
	return func(ctx context.Context) (reply, error) {
		result, err := islandSolver(ctx).Solve(m)
		if err != nil {
			return reply{}, errStopped
		}
		return pictureReply(picture.MapFile(p, result)), nil
	}, checkMaps(limits, m)
}

// openLink checks the limits on the link's text, before any map or word is built from it.
func openLink(limits Limits, address string) (puzzle.Puzzle, error) {
	text, err := link.Text(address, limits.Bytes)
	switch {
	case errors.Is(err, record.ErrTooBig):
		return puzzle.Puzzle{}, limits.tooManyBytes()
	case errors.Is(err, record.ErrNoLink):
		return puzzle.Puzzle{}, refuse(http.StatusBadRequest,
			"give a share link as ?link=, with %%23 for its '#', or only what follows the '#'")
	case err != nil:
		return puzzle.Puzzle{}, badLink(err)
	}
	if err := atMost(limits.Questions, record.Questions(text), "words or maps"); err != nil {
		return puzzle.Puzzle{}, err
	}
	opened, err := record.Parse(text)
	if err != nil {
		return puzzle.Puzzle{}, badLink(err)
	}
	return opened.Puzzle, nil
}

func badLink(err error) error { return refuse(http.StatusBadRequest, "this link is %v", err) }

func pictureReply(svg string) reply {
	return reply{http.StatusOK, map[string]string{"Content-Type": "image/svg+xml", "Cache-Control": "public, max-age=86400"}, []byte(svg)}
}
