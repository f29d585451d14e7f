package observe

import (
	"errors"
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
)

// roster gives each unit that the seat commands by name, as last heard.
type roster struct {
	names
	kinds  []int // the archetypes that any seat commands
	stride int
}

const unitFields = 9

func (b *roster) Bind(m *belief.Model) error {
	most, ids := 0, []string{}
	for _, seat := range m.Sides[m.Side].Seats {
		most = max(most, len(m.Entities[seat].Roster))
		for _, post := range m.Entities[seat].Roster {
			if a := m.Entities[post].Archetype; !slices.Contains(b.kinds, a.Index) {
				b.kinds, ids = append(b.kinds, a.Index), append(ids, a.ID)
			}
		}
	}
	if most == 0 {
		return errors.New("no seat of the side is the commander of a unit")
	}
	for unit := range most {
		b.add(fmt.Sprint("unit", unit), "present", "idle", "failed", "age", "radiators", "rounds", "propellant", "support", "unphased")
		b.add(fmt.Sprint("unit", unit, ".is"), ids...)
	}
	b.stride = unitFields + len(b.kinds)
	return nil
}

func (b *roster) Write(v *belief.View, out []float32) {
	s := v.Staff
	for unit, post := range v.Roster() {
		c, a, row := &s.Roster[unit], v.Model.Entities[post].Archetype, out[unit*b.stride:]
		if c.Gone {
			continue
		}
		*(*[unitFields]float32)(row) = [...]float32{
			1, float32(s.Idle >> unit & 1), flag(c.Failed), age(v, c.Sent), c.Cooling, c.Loaded, c.Fuelled, c.Support, flag(!c.Phased),
		}
		row[unitFields+slices.Index(b.kinds, a.Index)] = 1
	}
}
