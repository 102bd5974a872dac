package lessons

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"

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

// Pack writes that file: a checksum and then JSON. A damaged file may still be JSON, and its puzzles are trusted.
func Pack(lessons []lesson.Lesson) []byte {
	body, _ := json.Marshal(lessons) // a lesson holds nothing that JSON cannot
	return append(checksum(body), body...)
}

func unpack(data []byte) (lessons []lesson.Lesson, whole bool) {
	if len(data) < crc32.Size || !bytes.Equal(data[:crc32.Size], checksum(data[crc32.Size:])) {
		return nil, false
	}
	err := json.Unmarshal(data[crc32.Size:], &lessons)
	return lessons, err == nil
}

func checksum(data []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(data))
}
