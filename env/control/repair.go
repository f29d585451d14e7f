package control

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// Repair restores one failed unit of a component, all of which is offline meanwhile. An entity mends one thing at a time.
type Repair struct{ Tool }

// Bind finds the component.
func (r *Repair) Bind(m *belief.Model) error {
	r.offer("repair %s", r.With)
	return r.bindToSeats(m, "repair", "a technology with a repair_time", func(t *scenarios.Technology) bool { return t.Repair > 0 })
}

func (r *Repair) prepare(v *belief.View, o *Order) scope {
	part := r.Part(v)
	if part == scenarios.None || v.Self.Repairing || v.Self.Offline&(1<<part) != 0 {
		return none
	}
	r.begin(v, Mend, o)
	return alike.provided(int(v.Self.Parts[part].Working) < v.Archetype().Components[part].Units && o.suspend(v, r.Technology, r.Technology.Repair))
}

func (*Repair) complete(*belief.View, int, *Order) bool { return true }
