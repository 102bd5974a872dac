package migrate

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hopblast/hopblast/internal/model/puzzle"
	"github.com/hopblast/hopblast/internal/model/record"
	"github.com/hopblast/hopblast/internal/page/browser"
	"github.com/hopblast/hopblast/internal/page/document"
	"github.com/hopblast/hopblast/internal/page/store"
	"github.com/hopblast/hopblast/internal/teach/game"
)

// sourcesIn groups the old entries of localStorage by what they become together.
func sourcesIn(local browser.Store) map[string]browser.Entries {
	sources := map[string]browser.Entries{}
	for _, key := range local.Keys() {
		var name string
		switch parts := strings.Split(key, "/"); {
		case len(parts) < 2 || strings.Contains(key, "#"):
			continue
		case parts[0] == "hopblast-progress" && len(parts) == 4:
			name = parts[0] + "/" + parts[2]
		case parts[0] == "hopblast-homework" && len(parts) == 3:
			name = parts[0] + "/" + parts[1]
		case parts[0] == "hopblast-program", parts[0] == "hopblast-lesson", parts[0] == "hopblast" && len(parts) > 2:
			name = key
		default:
			continue
		}
		if sources[name] == nil {
			sources[name] = browser.Entries{}
		}
		sources[name][key] = local.Get(key)
	}
	return sources
}

// fromLocal converts one source. A key that ends in "+" is a copy from a backup, which that release kept beside its own.
func fromLocal(name string, entries browser.Entries, now int, session browser.Store) []store.Document {
	family, id, _ := strings.Cut(name, "/")
	f := record.ParseFields(entries[name])
	var d store.Document
	switch family {
	case "hopblast-progress":
		return []store.Document{fromProgress(puzzle.Kind(id), entries, now)}
	case "hopblast-homework":
		return fromHomework(id, entries)
	case "hopblast-lesson":
		d = document.Drafts.New("", f["text"])
	case "hopblast-program":
		d = document.Program{Language: f["language"], Source: f["source"]}.Document(puzzle.Kind(f["kind"]))
		d.Title = f["name"]
	default:
		return fromLoosePuzzle(id, entries[name], now, session)
	}
	d.ID, d.Changed = strings.ReplaceAll(id, "+", "_"), f.Int("changed")
	return []store.Document{d}
}

// fromPiece takes a card, which has a line for each way of editing that led to the puzzle, and none once that was erased.
func fromPiece(fingerprint string, card record.Fields, body string) []store.Document {
	if body == "" {
		return nil
	}
	d := store.Puzzles.New(fingerprint, body)
	d.Sum, d.Puzzle, d.Changed, d.Deleted = fingerprint, puzzle.Kind(card["kind"]), card.Int("changed"), card["deleted"] == "true"
	for field, value := range card {
		if strings.HasPrefix(field, "line/") {
			d.Title = max(d.Title, strings.TrimPrefix(value, "="))
		}
	}
	return []store.Document{d}
}

// fromLoosePuzzle takes one that had not reached the database, or one of the first release, whose key is "KIND/NUMBER".
func fromLoosePuzzle(key, entry string, now int, session browser.Store) []store.Document {
	const hour = 3_600_000
	group, rest, _ := strings.Cut(key, "/")
	number, _ := strconv.Atoi(rest)
	title, changed := "", now-hour+min(number, hour-1) // they had no dates, so this only keeps them in order
	if group == "unsaved" {
		f := record.ParseFields(entry)
		entry, title, changed = f["record"], f["name"], f.Int("changed")
	} else if session.Get("hopblast/"+group+"/own") == rest {
		changed = now // this tab had it on show, and will again
	}
	d, sound := document.Puzzles.Check(entry)
	if !sound {
		return nil
	}
	d.ID, d.Title, d.Changed = d.Sum, title, changed
	return []store.Document{d}
}

// fromProgress takes the keys "hopblast-progress/level/KIND/N" and "hopblast-progress/day/KIND/DATE".
func fromProgress(about puzzle.Kind, entries browser.Entries, now int) store.Document {
	results := document.Results{}
	for key, entry := range entries {
		parts, f := strings.Split(key, "/"), record.ParseFields(entry)
		results[parts[1]+"/"+parts[3]] = document.Result{
			Stars: min(max(f.Int("stars"), 0), game.MostStars), Score: f.Int("score"), OnTime: f["on-time"] == "true", Zone: f.Int("zone"),
			Game: game.Saved{Moves: f["moves"], Helped: f["helped"] == "true", SeenBest: f["seen"] == "true"},
		}
	}
	d := document.Stars.New(document.StarsID(about), store.Encode(results))
	d.Puzzle, d.Changed = about, now
	return d
}

// fromHomework takes an assignment's keys: "set" for the teacher, and for pupils "mine", "name" and one for each name.
func fromHomework(id string, entries browser.Entries) (documents []store.Document) {
	prefix := "hopblast-homework/" + id + "/"
	mine := record.ParseFields(entries[prefix+"mine"])
	assignment := document.Assignment{Title: mine["title"], Link: strings.TrimPrefix(mine["address"], "homework=")}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		f, what := record.ParseFields(entries[key]), strings.TrimRight(strings.TrimPrefix(key, prefix), "+")
		var d store.Document
		kind := document.Homework
		switch what {
		case "mine", "name":
			continue
		case "set":
			set := document.Assignment{Title: titleOfMarks(f["title"]), Link: strings.TrimPrefix(f["address"], "marks=")}
			kind = document.Marks
			d = kind.New(document.MarksID(id), store.Encode(document.Class{Assignment: set, Codes: f["codes"]}))
		default:
			p := document.Pupil{Assignment: assignment, Name: f["name"], Tasks: tasksIn(f)}
			if strings.EqualFold(p.Name, entries[prefix+"name"]) {
				p.Turn = 1
			}
			d = kind.New(document.PupilID(id, what), store.Encode(p))
		}
		d.Changed = f.Int("changed")
		if last := len(documents) - 1; last >= 0 && documents[last].ID == d.ID {
			documents[last] = kind.Joined(documents[last], d)
		} else {
			documents = append(documents, d)
		}
	}
	return documents
}

// titleOfMarks takes off the word that the list added, in whichever language.
func titleOfMarks(listed string) string { return listed[:max(strings.LastIndexAny(listed, ":："), 0)] }

// tasksIn reads fields such as "numbers/2".
func tasksIn(f record.Fields) map[int]document.Task {
	tasks := map[int]document.Task{}
	for field := range f {
		_, number, _ := strings.Cut(field, "/")
		i, err := strconv.Atoi(number)
		if err != nil {
			continue
		}
		has := func(name string) bool { return f[name+"/"+number] != "" }
		task := document.Task{
			Try:   document.Try{Done: has("done"), SawAnswer: has("saw")},
			Hints: f.Int("hints/" + number),
			Game:  game.Saved{Moves: f["moves/"+number], Helped: has("helped"), SeenBest: has("seen")},
		}
		for word := range strings.FieldsSeq(f["numbers/"+number]) {
			n, _ := strconv.Atoi(word)
			task.Try.Numbers = append(task.Try.Numbers, n)
		}
		tasks[i] = task
	}
	return tasks
}
