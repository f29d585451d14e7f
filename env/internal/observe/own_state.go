package observe

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// ownState gives the clock, the seat's stores as shares of their capacity, which seat it is, and
// the condition of each technology that the side's seats carry.
type ownState struct {
	names
	seats   []int
	offsets []int // by technology: its first field
}

const ownFields = 3

func (b *ownState) Bind(m *belief.Model) error {
	b.seats, b.offsets = m.Sides[m.Side].Seats, make([]int, len(m.Technologies))
	b.add("own", "time", "energy", "temperature")
	for _, post := range b.seats {
		b.add("own.is", m.Entities[post].ID)
	}
	for _, post := range b.seats {
		for _, c := range m.Entities[post].Archetype.Components {
			if b.offsets[c.Index] == 0 {
				b.offsets[c.Index] = len(b.fields)
				b.addComponent(c)
			}
		}
	}
	return nil
}

func (b *ownState) addComponent(c scenarios.Component) {
	b.add("own."+c.ID, "working")
	if c.Launcher != nil {
		b.add("own."+c.ID, "rounds")
	}
}

func (b *ownState) Write(v *belief.View, out []float32) {
	a := v.Archetype()
	out[0] = float32(v.Now / v.Model.Duration)
	out[1] = clip(v.Self.Energy / a.Energy)
	out[2] = clip(v.Self.Heat.At(v.Now) / (a.HeatCapacity() * a.MaxTemperature))
	out[ownFields+slices.Index(b.seats, int(v.Self.Post))] = 1
	for i := range a.Components {
		c, part := &a.Components[i], &v.Self.Parts[i]
		at := b.offsets[c.Index]
		out[at] = float32(part.Working) / float32(c.Units)
		if c.Launcher != nil {
			out[at+1] = float32(part.Rounds) / float32(c.Launcher.Rounds)
		}
	}
}
