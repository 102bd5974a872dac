package lessons

import (
	"hash/fnv"

	"github.com/hopblast/hopblast/internal/page/jobs/wire"
	"github.com/hopblast/hopblast/internal/teach/lesson"
	"github.com/hopblast/hopblast/internal/text"
)

// Asset names the file of the built site that holds every lesson in a language.
func Asset(language string) string {
	if language == text.English {
		return "lessons.bin"
	}
	return "languages/" + language + "/lessons.bin"
}

// Pack writes that file. It starts with a checksum, since package wire trusts what it reads.
func Pack(lessons []lesson.Lesson) []byte {
	body := wire.Append(nil, lessons)
	return append(checksum(body), body...)
}

func unpack(data []byte) (lessons []lesson.Lesson, whole bool) {
	size := len(checksum(nil))
	if len(data) <= size || string(data[:size]) != string(checksum(data[size:])) {
		return nil, false
	}
	wire.Take(data[size:], &lessons)
	return lessons, true
}

func checksum(data []byte) []byte {
	sum := fnv.New64a()
	sum.Write(data)
	return sum.Sum(nil)
}
