//go:build js

package dom

import (
	"syscall/js"

	"github.com/hopblast/hopblast/internal/draw/ui"
)

// A Tree keeps an element's content equal to a [ui.Node].
// It compares each new tree with the last in Go, because every call into the browser is slow.
type Tree struct {
	BeforeInput func() // called before the handlers of an event are looked up
	Changed     func() // called after any handler has run

	container js.Value
	root      *mounted
	listening map[string]bool
	targets   map[int]*mounted // elements that have handlers, by the number stamped on them
	serial    int
	toScroll  []scroll // once the tree is in the document
	busy      bool
}

// A mounted node is one that has its element in the document.
type mounted struct {
	node     *ui.Node
	element  js.Value
	parent   *mounted
	children []*mounted
	inSVG    bool
	stamp    int
}

// NewTree takes over an element. What it holds stays until the first [Tree.Show].
func NewTree(id string) *Tree {
	return &Tree{container: byID(id), listening: map[string]bool{}, targets: map[int]*mounted{}}
}

// Show makes the document match the node.
func (t *Tree) Show(node *ui.Node) {
	defer t.scroll()
	if t.root != nil {
		t.root = t.patch(t.root, node)
		return
	}
	t.root = t.mount(node, nil)
	t.container.Call("replaceChildren", t.root.element)
}

// MarkReady tells the style sheet that the controls now work.
func (t *Tree) MarkReady() { t.container.Call("setAttribute", "data-ready", "") }

// SetBusy tells programs that drive the page whether it has yet to show all that was done to it.
func (t *Tree) SetBusy(busy bool) {
	if busy != t.busy {
		t.busy = busy
		t.container.Call("toggleAttribute", "data-busy", busy)
	}
}

func (t *Tree) mount(node *ui.Node, parent *mounted) *mounted {
	m := &mounted{node: &ui.Node{}, parent: parent, inSVG: node.Tag == "svg" || parent != nil && parent.inSVG}
	switch {
	case node.Tag == "":
		m.element = document.Call("createTextNode", "")
	case m.inSVG:
		m.element = document.Call("createElementNS", "http://www.w3.org/2000/svg", node.Tag)
	default:
		m.element = document.Call("createElement", node.Tag)
	}
	t.update(m, node)
	return m
}

func (t *Tree) unmount(m *mounted) {
	delete(t.targets, m.stamp)
	for _, child := range m.children {
		t.unmount(child)
	}
}

func (t *Tree) patch(m *mounted, node *ui.Node) *mounted {
	if m.node == node {
		return m
	}
	oldKey, _ := m.node.Attr(ui.Key)
	if key, _ := node.Attr(ui.Key); m.node.Tag == node.Tag && key == oldKey {
		t.update(m, node)
		return m
	}
	fresh := t.mount(node, m.parent)
	t.unmount(m)
	m.element.Call("replaceWith", fresh.element)
	return fresh
}

func (t *Tree) update(m *mounted, node *ui.Node) {
	old := m.node
	m.node = node
	if node.Text != old.Text {
		m.element.Set("data", node.Text)
	}
	for _, attr := range old.Attrs {
		if _, stays := node.Attr(attr.Name); !stays {
			removeAttribute(m.element, attr.Name)
		}
	}
	t.updateChildren(m)
	// Attributes come after children, so that a dialog has its content when it opens.
	for _, attr := range node.Attrs {
		// With no change of the tree, what a field holds may have changed, and Esc may have closed a dialog.
		drifts := attr.Name == "value" || attr.Name == "open" && node.Tag == "dialog"
		if was, had := old.Attr(attr.Name); !had || was != attr.Value || drifts {
			setAttribute(m.element, attr)
			if attr.Name == ui.Reveal || attr.Name == ui.InView || attr.Name == ui.Select {
				t.toScroll = append(t.toScroll, scroll{m.element, attr.Name})
			}
		}
	}
	t.register(m)
}

func (t *Tree) updateChildren(m *mounted) {
	for i, child := range m.node.Children {
		if i < len(m.children) {
			m.children[i] = t.patch(m.children[i], child)
		} else {
			m.children = append(m.children, t.mount(child, m))
			m.element.Call("appendChild", m.children[i].element)
		}
	}
	kept := len(m.node.Children)
	for _, gone := range m.children[kept:] {
		t.unmount(gone)
		gone.element.Call("remove")
	}
	clear(m.children[kept:])
	m.children = m.children[:kept]
}

func setAttribute(element js.Value, attr ui.Attribute) {
	switch {
	case attr.Name == "value":
		if value := element.Get("value"); value.Type() != js.TypeString || value.String() != attr.Value {
			element.Set("value", attr.Value)
		}
	case attr.Name == "style":
		// A strict content security policy forbids the attribute, but not the property.
		element.Get("style").Set("cssText", attr.Value)
	case attr.Name == "src":
		// An SVG is parsed as its source is set, and a gallery of them in one task would hold up the page.
		window.Call("setTimeout", element.Get("setAttribute").Call("bind", element, attr.Name, attr.Value))
	case attr.Name == "open" && element.Get("showModal").Truthy():
		if !element.Get("open").Bool() { // the oldest browsers that we support would throw
			element.Call("showModal")
		}
	default:
		element.Call("setAttribute", attr.Name, attr.Value)
	}
}

func removeAttribute(element js.Value, name string) {
	if name == "open" && element.Get("showModal").Truthy() {
		element.Call("close")
		return
	}
	element.Call("removeAttribute", name)
}
