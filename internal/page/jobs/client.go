package jobs

import (
	"encoding/gob"
	"reflect"
)

// A Client is the page's end of the line.
type Client struct {
	Post    func(worker int, message []byte)
	Helpers int // the further workers that there are cores for

	serial  int
	asked   [lanes]request
	streams streams
}

type request struct {
	serial  int
	onReply func(body *gob.Decoder)
}

// Ask starts the task in a lane, in place of whatever ran there.
func (t Task[In, Out]) Ask(c *Client, lane Lane, in In, onReply func(Out)) {
	c.serial++
	c.asked[lane] = request{c.serial, func(body *gob.Decoder) { onReply(take[Out](body)) }}
	c.Post(lane.worker(), c.streams.write(lane, header{c.serial, t.name}, in))
}

func (c *Client) Stop(lane Lane) {
	if c.asked[lane].onReply != nil {
		c.asked[lane] = request{}
		c.Post(lane.worker(), c.streams.write(lane, header{}))
	}
}

// StopAll ends every request of the place on show.
func (c *Client) StopAll() {
	for lane := range lanes {
		if lane != Opening {
			c.Stop(lane)
		}
	}
}

// Restart must be called when a worker has ended, or has missed a message.
func (c *Client) Restart() {
	for lane := range lanes {
		c.streams[lane].encoder = nil
	}
}

// Receive takes a reply from the worker, and reports whether it was still wanted.
func (c *Client) Receive(message []byte) bool {
	lane, h, body := c.streams.read(message)
	asked := c.asked[lane]
	if asked.serial != h.Serial {
		must(body.DecodeValue(reflect.Value{})) // which drops it
		return false
	}
	asked.onReply(body)
	return true
}
