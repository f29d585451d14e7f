package htn

import (
	"slices"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
)

// verb is one of a side's, with what the domains need to know of it.
type verb struct {
	env.Verb
	index   int16
	desk    belief.Desk // belief.NumDesks if it has none
	errand  *control.Errand
	measure *control.Measure
	grants  *control.Delegate
}

// target returns the verb's target that stands for a post, a party or the like; or that is a slot or a field.
func (v *verb) target(subject int) int {
	switch {
	case v.measure != nil:
		return slices.Index(v.measure.Targets, subject)
	case v.errand != nil && v.errand.Posts != nil:
		return slices.Index(v.errand.Posts, subject)
	}
	return subject
}

// able returns the units that might be sent to carry the verb out.
func (v *verb) able(view *belief.View) uint16 {
	if v.errand == nil {
		return 0
	}
	return v.errand.Able(view)
}

// repertoire is a side's verbs. A method whose verb the side lacks simply fails.
type repertoire struct {
	all   []verb
	verbs [][]verb // by place in the registry
}

var registry = control.Verbs.Names()

// known returns a verb's place in the registry.
func known(name string) int {
	id := slices.Index(registry, name)
	if id < 0 {
		panic("htn: a domain names no verb of the registry: " + name)
	}
	return id
}

func newRepertoire(side *env.Side) *repertoire {
	r := &repertoire{verbs: make([][]verb, len(registry))}
	for i, placed := range side.Verbs {
		v := verb{Verb: placed, index: int16(i), desk: belief.NumDesks}
		switch typed := placed.Verb.(type) {
		case *control.Errand:
			v.errand, v.desk = typed, typed.Desk
		case *control.Measure:
			v.measure, v.desk = typed, typed.Desk
		case *control.Delegate:
			v.grants = typed
		}
		r.all, r.verbs[known(placed.Name)] = append(r.all, v), append(r.verbs[known(placed.Name)], v)
	}
	return r
}

// first returns the side's first verb of a name, or nil.
func (r *repertoire) first(id int) *verb {
	if len(r.verbs[id]) == 0 {
		return nil
	}
	return &r.verbs[id][0]
}
