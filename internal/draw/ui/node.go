// Package ui describes a page or an SVG picture as a tree of plain values.
// The build writes such a tree as markup, and the browser keeps its DOM equal to one.
// Text is only ever a text node or an attribute's value, so nothing that a user types can become markup.
package ui

import (
	"fmt"
	"strings"
)

// A Node is an element or, without a Tag, a run of text. It must not change once it is part of a tree.
type Node struct {
	Tag      string
	Text     string
	Attrs    []Attribute
	Handlers []Handler
	Children []*Node
}

type Attribute struct{ Name, Value string }

// A Handler is what an element does on one type of event.
type Handler struct {
	Type string
	Do   func(*Event)
}

// A Part of an element is an [Attribute], a [Handler], text, a node, nil, or a slice of nodes or parts.
type Part = any

var nothing = &Node{}

// El makes an element from a selector such as "button#undo.quiet.round" and its parts.
// A nil node keeps its place among its siblings, so that they stay put when it comes and goes.
func El(selector string, parts ...Part) *Node {
	selector, classes, _ := strings.Cut(selector, ".")
	tag, id, _ := strings.Cut(selector, "#")
	node := &Node{Tag: tag}
	node.add(When(id != "", Attr("id", id)))
	node.add(When(classes != "", Class(strings.ReplaceAll(classes, ".", " "))))
	node.add(parts)
	return node
}

func (n *Node) add(part Part) {
	switch part := part.(type) {
	case nil:
	case Attribute:
		n.set(part)
	case Handler:
		n.Handlers = append(n.Handlers, part)
	case string:
		n.Children = append(n.Children, &Node{Text: part})
	case *Node:
		if part == nil {
			part = nothing
		}
		n.Children = append(n.Children, part)
	case []*Node:
		for _, child := range part {
			n.add(child)
		}
	case []any:
		for _, each := range part {
			n.add(each)
		}
	default:
		panic("ui: <" + n.Tag + "> has a part of an unknown type")
	}
}

func (n *Node) set(attr Attribute) {
	for i, old := range n.Attrs {
		if old.Name == attr.Name {
			if attr.Name == "class" {
				attr.Value = old.Value + " " + attr.Value
			}
			n.Attrs[i] = attr
			return
		}
	}
	n.Attrs = append(n.Attrs, attr)
}

// Attr returns the value of one of the node's attributes, and whether it is there.
func (n *Node) Attr(name string) (string, bool) {
	for _, attr := range n.Attrs {
		if attr.Name == name {
			return attr.Value, true
		}
	}
	return "", false
}

// Attr makes an attribute whose value is printed in the usual way.
func Attr(name string, value any) Part {
	if text, isText := value.(string); isText { // as most are, on every frame
		return Attribute{name, text}
	}
	return Attribute{name, fmt.Sprint(value)}
}

// Class adds to an element's classes.
func Class(name string) Part { return Attribute{"class", name} }

// Label names an element for a screen reader.
func Label(name string) Part { return Attribute{"aria-label", name} }

// Role says what an element is to a screen reader.
func Role(name string) Part { return Attribute{"role", name} }

// Flag is an attribute, such as "disabled", that counts by being there.
func Flag(name string, on bool) Part { return When(on, Attribute{Name: name}) }

// When gives an attribute or a handler only if the condition holds.
func When(condition bool, part Part) Part {
	if !condition {
		return nil
	}
	return part
}

// If gives the node only if the condition holds.
func If(condition bool, node *Node) *Node {
	if !condition {
		return nil
	}
	return node
}

// Each gives a node or a name for each of some items, and nil for none.
func Each[T, U any](items []T, show func(T) U) (shown []U) {
	for _, item := range items {
		shown = append(shown, show(item))
	}
	return shown
}

func On(eventType string, do func(*Event)) Part { return Handler{eventType, do} }

// OnClick handles a click, a tap, or Enter on a button.
func OnClick(do func()) Part { return On("click", func(*Event) { do() }) }

// Key is an attribute that, when it changes, makes the browser replace the element and not update it.
const Key = "data-key"

// Reveal is an attribute that scrolls the page to its element, whenever it appears or changes.
const Reveal = "data-reveal"

// InView is an attribute that, whenever it appears, scrolls only the list around its element's row.
const InView = "data-in-view"

// Select is an attribute that, whenever it appears or changes, gives a text box the keyboard and selects some of its text.
// Its value is a number that tells one request from another, and two offsets in bytes.
const Select = "data-select"

// Caret is an attribute of a text box whose events are to say where the caret is.
const Caret = "data-caret"
