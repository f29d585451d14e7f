package config

import (
	"strconv"
	"strings"
)

// Set applies an override of the form PATH=VALUE, where VALUE is YAML. A path is keys joined by
// dots; it picks an item of a list by its id, its only key or its index. Missing keys are added,
// for Decode to judge.
func (n *Node) Set(override string) error {
	at := Position{File: override}
	path, text, found := strings.Cut(override, "=")
	if !found || path == "" || strings.TrimSpace(text) == "" {
		return at.Errorf("an override is PATH=VALUE")
	}
	value, err := Parse(override, []byte(text))
	if err != nil {
		return err
	}
	value.locate(at)

	target, rest := n.walk(strings.TrimSpace(path))
	if rest != "" {
		if target.kind == list {
			name, _, _ := strings.Cut(rest, ".")
			return at.Errorf("%s", Unknown("item", name, target.names()))
		}
		for key := range strings.SplitSeq(rest, ".") {
			child := &Node{Position: at, key: key}
			target.kind, target.items = mapping, append(target.items, child)
			target = child
		}
	}
	value.key = target.key
	*target = *value
	return nil
}

// Has reports whether a path leads to a value.
func (n *Node) Has(path string) bool {
	_, rest := n.walk(path)
	return rest == ""
}

// walk follows a path as far as it exists. Ids may hold dots, so the longest name that fits wins.
func (n *Node) walk(path string) (reached *Node, rest string) {
	var next *Node
	rest = path
	try := func(name string, child *Node) {
		if tail, ok := strings.CutPrefix(path+".", name+"."); ok && len(tail) <= len(rest) {
			next, rest = child, strings.TrimSuffix(tail, ".")
		}
	}
	for i, item := range n.items {
		if n.kind == mapping {
			try(item.key, item)
			continue
		}
		try(strconv.Itoa(i), item)
		if id := item.Get("id"); id != nil {
			try(id.text, item)
		} else if item.kind == mapping && len(item.items) == 1 {
			try(item.items[0].key, item.items[0])
		}
	}
	if next == nil {
		return n, path
	}
	return next.walk(rest)
}

func (n *Node) names() (names []string) {
	for i, item := range n.items {
		if id := item.Get("id"); id != nil {
			names = append(names, id.text)
		} else {
			names = append(names, strconv.Itoa(i))
		}
	}
	return names
}

func (n *Node) locate(at Position) {
	n.Position = at
	for _, item := range n.items {
		item.locate(at)
	}
}

// Apply decodes a mapping with overrides, and leaves it as it was. A nil one is empty, and at this position.
func (p Position) Apply(n *Node, overrides []string, out any) error {
	edited := &Node{Position: p, kind: mapping}
	if n != nil {
		edited = n.clone()
	}
	for _, override := range overrides {
		if err := edited.Set(override); err != nil {
			return err
		}
	}
	_, err := edited.Decode(out)
	return err
}

func (n *Node) clone() *Node {
	twin := *n
	twin.items = nil
	for _, item := range n.items {
		twin.items = append(twin.items, item.clone())
	}
	return &twin
}
