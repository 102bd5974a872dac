package jobs

import "github.com/hopblast/hopblast/internal/page/jobs/wire"

// A Client is the page's end of the line.
type Client struct {
	Post    func(worker int, message []byte)
	Helpers int // the further workers that there are cores for

	serial int
	asked  [lanes]request
}

type request struct {
	serial  int
	onReply func(body []byte)
}

// Ask starts the task in a lane, in place of whatever ran there.
func (t Task[In, Out]) Ask(c *Client, lane Lane, in In, onReply func(Out)) {
	c.serial++
	c.asked[lane] = request{c.serial, func(body []byte) {
		var out Out
		wire.Take(body, &out)
		onReply(out)
	}}
	c.Post(lane.worker(), wire.Append(wire.Append(nil, header{lane, c.serial, t.name}), in))
}

// Stop ends whatever runs in a lane.
func (c *Client) Stop(lane Lane) {
	if c.asked[lane].onReply != nil {
		c.asked[lane] = request{}
		c.Post(lane.worker(), wire.Append(nil, header{Lane: lane}))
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

// Receive takes a reply from the worker, and reports whether it was still wanted.
func (c *Client) Receive(message []byte) bool {
	var h header
	body := wire.Take(message, &h)
	asked := c.asked[h.Lane]
	if asked.serial != h.Serial {
		return false
	}
	asked.onReply(body)
	return true
}
