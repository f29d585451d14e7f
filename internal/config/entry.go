package config

import (
	"maps"
	"slices"
)

// Entry picks something from a [Registry], written as "name" or "name: {parameters}".
type Entry struct {
	Position   `json:"-"`
	Name       string
	Parameters *Node
}

func (e *Entry) read(n *Node, f field) error {
	switch {
	case n.kind == scalar:
		*e = Entry{n.Position, n.text, &Node{Position: n.Position, kind: mapping}}
	case n.kind == mapping && len(n.items) == 1:
		*e = Entry{n.Position, n.items[0].key, n.items[0]}
	default:
		return f.errorf(n, "expected a name, or name: {parameters}")
	}
	return nil
}

// Binder is the parameters of a registry entry. Bind checks them against the context, resolves the
// names in them, and keeps what the entry needs.
type Binder[Context any] interface{ Bind(Context) error }

// Registry makes the blank parameter struct for each name that a file may use.
type Registry[Context any, T Binder[Context]] map[string]func() T

// Names returns the registered names in order.
func (r Registry[Context, T]) Names() []string { return slices.Sorted(maps.Keys(r)) }

// Build decodes and binds an entry. kind says what the registry holds, for messages.
func (r Registry[Context, T]) Build(kind string, e *Entry, context Context) (built T, err error) {
	blank, ok := r[e.Name]
	if !ok {
		return built, e.Errorf("%s", Unknown(kind, e.Name, r.Names()))
	}
	built = blank()
	if _, err := e.Parameters.Decode(built); err != nil {
		return built, err
	}
	if err := built.Bind(context); err != nil {
		return built, e.Errorf("%s: %v", e.Name, err)
	}
	return built, nil
}
