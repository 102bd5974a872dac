package playground

func newWatchMode(d *desk) mode { return &buildMode{plainMode: plainMode{d}} }
