// Package config reads YAML strictly into typed structs, with units, ranges and per-seed
// distributions, and says where and why it refuses anything.
package config

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Limits on one document, far above real use.
const (
	MaxBytes = 8 << 20
	maxNodes = 1 << 20 // after expanding aliases
	maxDepth = 40
)

type nodeKind uint8

const (
	scalar nodeKind = iota
	list
	mapping
	null
)

// Node is a YAML value with its aliases expanded. Scalars stay text until a field gives them a
// type, so that "on" is never true and quoting a number changes nothing.
type Node struct {
	Position
	kind  nodeKind
	key   string // in the enclosing mapping
	text  string
	items []*Node
}

// Parse reads one YAML document. The file name is for messages.
func Parse(file string, data []byte) (*Node, error) {
	if len(data) > MaxBytes {
		return nil, Position{File: file}.Errorf("larger than the limit of %d MiB", MaxBytes>>20)
	}
	var document yaml.Node
	if err := yaml.Load(data, &document); err != nil {
		return nil, syntaxError(file, data, err)
	}
	budget := maxNodes
	return convert(file, document.Content[0], 0, &budget)
}

// syntaxError quotes the faulty line, which shows up tabs and other characters that cannot be seen.
func syntaxError(file string, data []byte, err error) error {
	syntax := &yaml.LoadError{Message: err.Error()}
	errors.As(err, &syntax)
	at, quoted := Position{file, max(1, syntax.Mark.Line)}, ""
	if lines := strings.SplitN(string(data), "\n", at.Line+1); syntax.Mark.Line > 0 && at.Line <= len(lines) {
		quoted = fmt.Sprintf(", in %.80q", strings.TrimSuffix(lines[at.Line-1], "\r"))
	}
	return at.Errorf("not valid YAML: %s%s", strings.TrimPrefix(syntax.Message, "yaml: "), quoted)
}

func convert(file string, y *yaml.Node, depth int, budget *int) (*Node, error) {
	n := &Node{Position: Position{file, y.Line}, text: y.Value}
	if *budget--; *budget < 0 || depth > maxDepth {
		return nil, n.Errorf("more than %d values or %d levels once aliases are expanded", maxNodes, maxDepth)
	}
	switch {
	case y.Kind == yaml.AliasNode:
		return convert(file, y.Alias, depth+1, budget)
	case y.Kind == yaml.MappingNode:
		n.kind = mapping
		return n, n.convertPairs(y.Content, depth, budget)
	case y.Kind == yaml.SequenceNode:
		n.kind = list
	case y.ShortTag() == "!!null":
		n.kind = null
	}
	for _, child := range y.Content {
		item, err := convert(file, child, depth+1, budget)
		if err != nil {
			return nil, err
		}
		n.items = append(n.items, item)
	}
	return n, nil
}

// convertPairs fills a mapping. Its own keys win over those that the merge key "<<" brings in.
func (n *Node) convertPairs(content []*yaml.Node, depth int, budget *int) error {
	var merged []*Node
	lines := map[string]int{}
	for pair := range slices.Chunk(content, 2) {
		value, err := convert(n.File, pair[1], depth+1, budget)
		if err != nil {
			return err
		}
		value.key, value.Line = pair[0].Value, pair[0].Line
		if line, repeated := lines[value.key]; repeated {
			return value.Errorf("key %q is already set on line %d", value.key, line)
		}
		lines[value.key] = value.Line
		if value.key == "<<" && value.kind == mapping {
			merged = value.items
		} else {
			n.items = append(n.items, value)
		}
	}
	for _, value := range merged {
		if _, overridden := lines[value.key]; !overridden {
			n.items = append(n.items, value)
		}
	}
	return nil
}

// Get returns the value of a key in a mapping, or nil.
func (n *Node) Get(key string) *Node {
	if i := slices.IndexFunc(n.items, func(item *Node) bool { return item.key == key }); i >= 0 {
		return n.items[i]
	}
	return nil
}

// Prepend puts the items of the other mapping's list before those of this one's under the same key.
func (n *Node) Prepend(key string, other *Node) {
	switch from, to := other.Get(key), n.Get(key); {
	case from == nil:
	case to == nil:
		n.items = append(n.items, from)
	case to.kind == list || to.kind == null:
		to.kind, to.items = list, slices.Concat(from.items, to.items)
	}
}

// MarshalJSON gives the value without its comments, layout or order of keys.
func (n *Node) MarshalJSON() ([]byte, error) {
	switch n.kind {
	case list:
		return json.Marshal(n.items)
	case mapping:
		values := map[string]*Node{}
		for _, item := range n.items {
			values[item.key] = item
		}
		return json.Marshal(values)
	default:
		return json.Marshal(strings.TrimSpace(n.text))
	}
}
