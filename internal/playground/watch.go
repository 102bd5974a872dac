package playground

func newWatchMode(d *desk) mode { return &buildMode{plainMode: plainMode{d}} }

// watch chooses what Watch shows: a method, and one to compare it with or "".
func (d *desk) watch(methodID, comparedID string) {}
