package playground

func newPlayMode(d *desk) mode { return &buildMode{plainMode: plainMode{d}} }
