package jobs

import (
	"bytes"
	"encoding/gob"
)

// A message is its lane, a byte that is 1 if it starts a stream, and then its header and its body as gobs.
// JSON takes three or four times as long for a route or a list of results.
//
// Each lane has a stream in each direction, so that a type is described only once. Both ends are the same program,
// so what one cannot write or the other cannot read is a bug, and panics.
type streams [lanes]struct {
	out, in bytes.Buffer
	encoder *gob.Encoder
	decoder *gob.Decoder
}

func (s *streams) write(lane Lane, values ...any) []byte {
	stream := &s[lane]
	stream.out = *bytes.NewBuffer([]byte{byte(lane), 0})
	if stream.encoder == nil {
		stream.encoder, stream.out.Bytes()[1] = gob.NewEncoder(&stream.out), 1
	}
	for _, value := range values {
		must(stream.encoder.Encode(value))
	}
	return stream.out.Bytes()
}

// read leaves the body in the decoder. It must be taken even if it is not wanted.
func (s *streams) read(message []byte) (lane Lane, h header, body *gob.Decoder) {
	lane = Lane(message[0])
	stream := &s[lane]
	stream.in = *bytes.NewBuffer(message[2:])
	if message[1] == 1 {
		stream.decoder = gob.NewDecoder(&stream.in)
	}
	return lane, take[header](stream.decoder), stream.decoder
}

func take[T any](from *gob.Decoder) (value T) {
	must(from.Decode(&value))
	return value
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
