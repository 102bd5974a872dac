package submission

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hopblast/hopblast/internal/model/puzzle"
)

// loose takes paths and contents in turn.
func loose(pairs ...string) (files []File) {
	for pair := range slices.Chunk(pairs, 2) {
		files = append(files, File{pair[0], []byte(pair[1])})
	}
	return files
}

// zipped lets a test falsify each file's header.
func zipped(files []File, falsify ...func(*zip.FileHeader)) string {
	var honest, out bytes.Buffer
	w := zip.NewWriter(&honest)
	for _, f := range files {
		into, _ := w.CreateHeader(&zip.FileHeader{Name: f.Path})
		_, _ = into.Write(f.Data)
	}
	_ = w.Close()
	r, _ := zip.NewReader(bytes.NewReader(honest.Bytes()), int64(honest.Len()))
	w = zip.NewWriter(&out)
	for i, f := range r.File {
		for _, change := range falsify {
			change(&f.FileHeader)
		}
		into, _ := w.CreateRaw(&f.FileHeader)
		_, _ = into.Write(files[i].Data)
	}
	_ = w.Close()
	return out.String()
}

// expect compares rows, each as "ID|student|file|source or refusal".
func expect(t *testing.T, files []File, want ...string) {
	t.Helper()
	all, err := Read(files, puzzle.Island)
	needed := slices.Clone(files)
	for i, f := range files {
		if !Needs(f.Path) {
			needed[i].Data = nil
		}
	}
	if same, _ := Read(needed, puzzle.Island); !slices.Equal(same, all) {
		t.Errorf("with only the files that it needs, Read gives %+v", same)
	}
	var got []string
	for _, s := range all {
		if (s.Language == "") == (s.Refusal == Refusal{}) {
			t.Errorf("%+v should have either a language or a refusal", s)
		}
		row := strings.Join([]string{s.ID, s.Student, s.File, s.Source + s.Refusal.String()}, "|")
		if s.Late {
			row += "|late"
		}
		got = append(got, row)
	}
	if err != nil {
		got = []string{err.Error()}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

// expectClass hands the files over loose, in a folder, and in zips.
func expectClass(t *testing.T, class []File, want ...string) {
	t.Helper()
	var folder []File
	for _, f := range class {
		folder = append(folder, loose("week 3/"+f.Path, string(f.Data), "__MACOSX/week 3/._"+f.Path, "\x00")...)
	}
	folder = append(folder, loose("week 3/.DS_Store", "\x00", "week 3/Thumbs.db", "\x00")...)
	for _, files := range [][]File{class, folder, loose("all.zip", zipped(class)), loose("cs_1_2026_a.ZIP", zipped(folder))} {
		if strings.HasPrefix(files[0].Path, "cs_") && strings.HasPrefix(want[0], "|") {
			files[0].Path = "ALL.ZIP" // with no course's names inside, that would be a student of Canvas
		}
		expect(t, files, want...)
	}
}

func TestMoodle(t *testing.T) {
	const typed = "It was typed into the course’s text box. A program must be handed in as a file."
	for _, between := range []string{"/", "_/", "_"} { // folders, folders in earlier releases, and none
		file := "_assignsubmission_file" + between
		expectClass(t, loose(
			"Alumna Á_12"+file+"my_island.py", "a",
			"Alumna Á_12"+file+"report.pdf", "%PDF",
			"Alumna Á_12_assignsubmission_onlinetext"+between+"onlinetext.html", "<p>Here it is</p>",
			"Alumna Á_7"+file+"a_1_234_b.cpp", "b",
			"Default group"+file+"a.js", "c",
			"Group 2_31"+file+"Learner B_13_assignsubmission_file_a.py", "d",
			"Learner B_13_assignsubmission_onlinetext"+between+"onlinetext.html", "<p>print(1)</p>",
			"o_pupil_14"+file+"a.zip", zipped(loose("p/main.cc", "e", "__MACOSX/p/._main.cc", "\x00", "p/venv/lib/main.py", "f")),
			"Participant_15"+file+".py", "g",
			"学生_16"+file+"作业.PY", "h",
		),
			"12|Alumna Á|my_island.py|a", "7|Alumna Á|a_1_234_b.cpp|b", "|Default group|a.js|c",
			"31|Group 2|Learner B_13_assignsubmission_file_a.py|d", "13|Learner B||"+typed, "14|o_pupil|main.cc|e",
			"15|Participant||No files were found.", "16|学生|作业.PY|h")
	}
}

func TestCanvas(t *testing.T) {
	expectClass(t, loose(
		"anon_aB3x9_9001_a.py", "a",
		"LATE_anon_12345_9002_a.py", "b",
		"classa_41_9003_main-1.py", "c",
		"classa_41_9004_maps_2_100_big.py", "d",
		"classa_LATE_42_9005_a.zip", zipped(loose("a.js", "e")),
		"group_a_43_9006_learner_44_assignsubmission_file_a.py", "f",
		"learner_44_link.html", "<a>",
		"学生_45_text.html", "<p>",
	),
		"anon_12345|anon_12345|a.py|b|late", "anon_aB3x9|anon_aB3x9|a.py|a", "41|classa|main-1.py|c", "42|classa|a.js|e|late",
		"43|group_a|learner_44_assignsubmission_file_a.py|f",
		"44|learner||There is no program in Python, JavaScript or C++, only link.html.",
		"45|学生||It was typed into the course’s text box. A program must be handed in as a file.")
	expect(t, loose("learner_44_9007_a.zip", zipped(loose("a.py", "a"))), "44|learner|a.py|a")
}

func TestFilesFromNoCourseSystem(t *testing.T) {
	expectClass(t, loose(
		"2026_10_12_ee.py", "a", "aa.py", "b", "Bb/src/main.js", "c", "Bb/.git/hook.js", "d", "cc.zip", zipped(loose("x.cpp", "e")),
		"dd.cpp", "f", "dd.py", "g", "notes.txt", "h",
	),
		"|2026_10_12_ee|2026_10_12_ee.py|a", "|aa|aa.py|b", "|Bb|main.js|c", "|cc|x.cpp|e", "|dd.cpp|dd.cpp|f", "|dd.py|dd.py|g",
		"|notes||There is no program in Python, JavaScript or C++, only notes.txt.")
	expect(t, loose("aa.py", "a"), "|aa|aa.py|a")
	expect(t, loose("aa.zip", zipped(loose("ChimpIsland.py", "a", "super_boggle.py", "b"))), "|aa|ChimpIsland.py|a")
	expect(t, loose("aa/island.py", "a", "aa/test_island.py", "b"), "|aa|island.py|a")
	expect(t, loose("all/aa.py", "a", "all/solution.py", "b"), "|aa|aa.py|a", "|solution|solution.py|b")
	expect(t, loose("all/aa/island.py", "a", "all/bb/island.py", "b"), "|aa|island.py|a", "|bb|island.py|b")
	expect(t, loose("aa.zip", zipped(loose("main.py", "a", "README", "b"))), "|aa|main.py|a")
	expect(t, loose("a.zip", zipped(loose(`aa\`, "", `aa\a.py`, "a", "../../bb/a.py", "b"))), "|aa|a.py|a", "|bb|a.py|b")
	expect(t, loose("aa/lab_1_2026_a.py", "a", "bb/lab_1_2026_a.py", "b"), "|aa/lab_1|a.py|a", "|bb/lab_1|a.py|b")
	expect(t, loose("a.zip", zipped(loose("\xcd\xf5.py", "a", "\xc0\\.py", "b", "a\u202e\n.py", "c"))),
		`|\xc0\\|\xc0\\.py|b`, `|\xcd\xf5|\xcd\xf5.py|a`, `|a\u202e\n|a\u202e\n.py|c`)
}

func TestEachStudentGetsAProgramOrAReason(t *testing.T) {
	var many []File
	for i := range MostFiles + 1 {
		many = append(many, File{fmt.Sprint(i), nil})
	}
	program := loose("a.py", "print(1)")
	huge := zipped(program, func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 63 })
	for want, files := range map[string][]File{
		"a.py|é\n\nb\n":  loose("a.py", "\ufeffé\r\n\rb\n"),
		"a.py|é\n":       loose("a.py", "\xff\xfe\xe9\x00\r\x00\n\x00"),
		"a.py|王":         loose("a.py", "\xfe\xff\x73\x8b"),
		"island.py|a":    loose("island.py", "a", "boggle.py", "b", "test_island.py", "c", "main.py", "d"),
		"chimp.py|a":     loose("island.zip", zipped(loose("chimp.py", "a", "boggle.py", "b"))),
		"main.py|a":      loose("island/main.py", "a", "boggle/main.py", "b"),
		"Main.cpp|a":     loose("Main.cpp", "a", "gen.py", "import Main"),
		"b.py|same":      loose("__init__.py", "", "b.py", "same", "b.zip", zipped(loose("b.py", "same"))),
		"a.py|import os": loose("a.py", "import os", "os.txt", "a", "broken.zip", "PK"),

		"|There are several programs, and it is not clear which to mark: a-1.py, a.py.": loose("a.py", "a", "a-1.py", "b"),
		"|It is written in Java. Only Python, JavaScript and C++ files can be run.":     loose("a.pdf", "a", "A.java", "b"),
		"|It is written in C. Only Python, JavaScript and C++ files can be run.":        loose("a.c", "a"),
		"|There is no program in Python, JavaScript or C++, only a.pdf, a.py.txt.":      loose("a.pdf", "a", "a.py.txt", "b"),
		"|a.rar is packed in a way that this page cannot open. Unpack it first.":        loose("a.rar", "Rar!"),
		"|b.zip is packed in a way that this page cannot open. Unpack it first.":        loose("a.zip", zipped(loose("b.zip", "PK"))),

		"main.py|The program needs heap.py, but it must be one file.": loose("main.py", "from heap import *", "heap.py", "a"),
		"main.js|The program needs heap.js, but it must be one file.": loose("main.js", "h = require('./heap')", "heap.js", "a"),
		"a.cpp|The program needs heap.h, but it must be one file.":    loose("a.cpp", `#include "heap.h"`, "heap.h", "a"),
		"a.py|a.py is not text in UTF-8. Save it as UTF-8.":           loose("a.py", "# caf\xe9"),
		"b.py|b.py is not text in UTF-8. Save it as UTF-8.":           loose("b.py", "a\x00b\x00"),

		"main.py|The program needs b.py, but it must be one file.":     loose("main.py", "import os.path as p, b", "b.py", "a"),
		"main.py|The program needs lib/b.py, but it must be one file.": loose("main.py", "from lib import b", "lib/b.py", "a"),
		"main.js|The program needs b.js, but it must be one file.":     loose("main.js", "import './b.js'", "b.js", "a"),
		"main.py|from os import path, b":                               loose("main.py", "from os import path, b", "b.py", "a"),

		"main.py|The program needs a/b/c.py, but it must be one file.": loose("main.py", "from a.b import c", "a/b/c.py", "a"),

		"a.py|a.py is empty.":                  loose("a.py", "\ufeff \r\n"),
		"a.py|a.py is too large to be read.":   loose("a.py", strings.Repeat("#", MostSource+1)),
		"|a.zip is damaged or cut short.":      loose("a.zip", zipped(program)[:40]),
		"|many.zip is too large to be read.":   loose("many.zip", zipped(many)),
		"|huge.zip is too large to be read.":   loose("huge.zip", huge),
		"a.py|a.py is damaged or cut short.":   loose("a.zip", zipped(program, func(h *zip.FileHeader) { h.CRC32++ })),
		"a.py|a.py is locked with a password.": loose("a.zip", zipped(program, func(h *zip.FileHeader) { h.Flags |= 1 })),
	} {
		for i := range files {
			files[i].Path = "A_1_assignsubmission_file/" + files[i].Path
		}
		files = append(files, loose("B_2_assignsubmission_file/b.py", "b")...)
		expect(t, files, "1|A|"+want, "2|B|b.py|b")
		expect(t, loose("all.zip", zipped(files)), "1|A|"+want, "2|B|b.py|b")
	}
	expect(t, loose("a.zip", zipped(many), "b.zip", "PK", "c.py", "c"),
		"|a||a.zip is too large to be read.", "|b||b.zip is damaged or cut short.", "|c|c.py|c")
}

func TestLimitsRefuseEverything(t *testing.T) {
	const tooMany = "That is more than 5,000 files. Add fewer at a time."
	many := slices.Repeat(loose("a.py", "a"), MostFiles+1)
	expect(t, many, tooMany)
	expect(t, loose("a.zip", zipped(many)), tooMany)
	expect(t, slices.Repeat([]File{{"a.py", make([]byte, 1<<20)}}, 51), "That is more than 50 MiB. Add fewer files at a time.")
	for _, size := range []uint64{MostUnpacked/2 + 1, 1 << 63} { // two of which overflow
		expect(t, loose("a.zip", zipped(many[:2], func(h *zip.FileHeader) { h.UncompressedSize64 = size })),
			"Unzipped, that is more than 200 MiB. Add fewer files at a time.")
	}
	expect(t, loose("a.zip", "PK"), "a.zip is damaged or cut short.")
	expect(t, loose("a.zip", zipped(nil)), "No files were found.")
	expect(t, nil, "No files were found.")
}

func TestAFileIsNotUnpackedPastItsListedSize(t *testing.T) {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed)
	_, _ = w.Write(bytes.Repeat([]byte("#"), 4*MostSource))
	_ = w.Close()
	lying := zipped(loose("a.py", packed.String()), func(h *zip.FileHeader) { h.Method, h.UncompressedSize64 = zip.Deflate, 10 })
	expect(t, loose("aa.zip", lying), "|aa|a.py|a.py is damaged or cut short.")
}

func TestADamagedZipNeverGivesAnotherProgram(t *testing.T) {
	whole := zipped(loose("A_1_assignsubmission_file/a.py", "print(1)", "b.zip", zipped(loose("b/b.js", "print(1)")), "c.cc", "print(1)"))
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		data := []byte(whole)
		for range 3 {
			data[random.IntN(len(data))] = byte(random.IntN(256))
		}
		all, _ := Read([]File{{"a.zip", data}}, puzzle.Boggle)
		for _, s := range all {
			if s.Student == "" || s.Source != "print(1)" && s.Refusal.String() == "" {
				t.Fatalf("%q gave %+v", data, s)
			}
		}
	}
}

func TestFilesOfOnePathAreDifferentStudents(t *testing.T) {
	expectClass(t, loose("a.py", "a", "a.py", "a", "a.py", "b", "a #2.py", "c"),
		"|a|a.py|a", "|a #2|a #2.py|c", "|a #3|a.py|a", "|a #4|a.py|b")
	expect(t, loose("work/island.py", "a", "work/island.py", "a"), "|work|island.py|a", "|work #2|island.py|a")
	expect(t, loose("work.zip", zipped(loose("island.py", "a")), "work.zip", zipped(loose("main.py", "b"))),
		"|work|island.py|a", "|work #2|main.py|b")
	course := zipped(loose("A_7_assignsubmission_file/a.py", "a"))
	expect(t, loose("all.zip", course, "all.zip", course), "7|A|a.py|a")
}
