package scenarios

import (
	"errors"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/config"
)

// Names are the ids of one kind of thing in a scenario, in order.
type Names struct {
	Kind  string
	IDs   []string
	index map[string]int
}

func namesOf[T any](kind string, items []T, id func(*T) string) Names {
	n := Names{kind, make([]string, len(items)), make(map[string]int, len(items))}
	for i := range items {
		n.IDs[i] = id(&items[i])
		n.index[n.IDs[i]] = i
	}
	return n
}

// Find returns the index of an id, or None and an error that suggests another.
func (n Names) Find(id string) (int, error) {
	if i, ok := n.index[id]; ok {
		return i, nil
	}
	return None, errors.New(config.Unknown(n.Kind, id, n.IDs))
}

// SideNames indexes the sides.
func (s *Scenario) SideNames() Names {
	return namesOf("side", s.Sides, func(x *Side) string { return x.ID })
}

// EntityNames indexes the posts.
func (s *Scenario) EntityNames() Names {
	return namesOf("entity", s.Entities, func(x *Entity) string { return x.ID })
}

// PolicyNames indexes the policies.
func (s *Scenario) PolicyNames() Names {
	return namesOf("policy", s.Policies, func(x *doctrine.Draft) string { return x.ID })
}

// TechnologyNames indexes the technologies.
func (l *Library) TechnologyNames() Names {
	return namesOf("technology", l.Technologies, func(x *Technology) string { return x.ID })
}

// ArchetypeNames indexes the archetypes.
func (l *Library) ArchetypeNames() Names {
	return namesOf("archetype", l.Archetypes, func(x *Archetype) string { return x.ID })
}

// resolver turns names into indexes and checks what no single field can. It keeps the first fault.
type resolver struct {
	*Scenario
	err error
}

// require reports a fault at the field that at points to, unless ok. It returns ok.
func (r *resolver) require(ok bool, at any, format string, args ...any) bool {
	if !ok && r.err == nil {
		r.err = r.Places[at].Errorf(format, args...)
	}
	return ok
}

// find resolves the id in a field. After a fault it returns None without looking.
func (r *resolver) find(names Names, id *string) int {
	if r.err != nil {
		return None
	}
	i, err := names.Find(*id)
	r.require(err == nil, id, "%v", err)
	return i
}

// optional is find for a field that may be left out.
func (r *resolver) optional(names Names, id *string) int {
	if *id == "" {
		return None
	}
	return r.find(names, id)
}
