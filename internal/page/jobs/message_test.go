package jobs

import (
	"math"
	"reflect"
	"testing"

	"github.com/hopblast/hopblast/solver/grid"
)

type parcel struct {
	Largest int
	Words   []string
	Path    []grid.Cell
}

var echo = Define("echo", func(in parcel, job Job[parcel]) { job.Reply(in) })

func TestAValueComesBackAfterADroppedReplyAndFromANewWorker(t *testing.T) {
	var client Client
	var replies [][]byte
	var worker Worker
	client.Post = func(_ int, message []byte) {
		worker.Send = func(reply []byte) { replies = append(replies, reply) }
		for worker.Receive(message); worker.Step(); {
		}
	}
	for _, sent := range []parcel{{}, {math.MaxInt, []string{"", "a\nb", "\xff"}, []grid.Cell{{Row: 1023}, {Row: -1, Col: 64}}}} {
		var got []parcel
		for _, asked := range []parcel{{Largest: 1}, sent} {
			echo.Ask(&client, Answer, asked, func(reply parcel) { got = append(got, reply) })
		}
		for _, reply := range replies {
			client.Receive(reply)
		}
		if !reflect.DeepEqual(got, []parcel{sent}) {
			t.Errorf("sent %v, got %v", sent, got)
		}
		worker, replies = Worker{}, nil
		client.Restart()
	}
}
