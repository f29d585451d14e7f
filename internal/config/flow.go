package config

import (
	"regexp"
	"strconv"
	"strings"
)

// plainPattern matches text that means itself without quotes, even inside brackets.
var plainPattern = regexp.MustCompile(`^[-+]?[\w.]([\w .+*/^%-]*[\w.%])?$`)

// Flow returns the value as one line of YAML, which [Parse] reads back as the same.
func (n *Node) Flow() string {
	var items []string
	switch n.kind {
	case null:
		return "null"
	case list:
		for _, item := range n.items {
			items = append(items, item.Flow())
		}
		return "[" + strings.Join(items, ", ") + "]"
	case mapping:
		for _, item := range n.items {
			items = append(items, quoted(item.key)+": "+item.Flow())
		}
		return "{" + strings.Join(items, ", ") + "}"
	default:
		return quoted(n.text)
	}
}

func quoted(text string) string {
	if plainPattern.MatchString(text) && !strings.EqualFold(text, "null") && !strings.HasPrefix(text, "...") {
		return text
	}
	return strconv.Quote(text)
}

// Overrides turns a mapping from paths to values into the PATH=VALUE of [Node.Set]. A nil node has none.
func (n *Node) Overrides() (overrides []string, err error) {
	if n == nil {
		return nil, nil
	}
	if n.kind != mapping && n.kind != null {
		return nil, n.Errorf("%s: expected paths and values, as in {PATH: VALUE}", n.key)
	}
	for _, item := range n.items {
		if item.kind == null && item.text == "" || strings.Contains(item.key, "=") {
			return nil, item.Errorf("%s: write PATH: VALUE, not %q", n.key, item.key)
		}
		overrides = append(overrides, item.key+"="+item.Flow())
	}
	return overrides, nil
}
