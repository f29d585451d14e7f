package observe

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// ownState gives the clock, the seat's stores as shares of their capacity, which seat it is, and
// the condition of each technology that the side's seats carry.
type ownState struct {
	names
	seats  []int
	gauged [][]placedGauge // by archetype
}

// gauge is a field that some components have.
type gauge struct {
	name string
	of   func(*belief.Model, *scenarios.Technology) bool
	read func(v *belief.View, c *scenarios.Component, part int) float32
}

type placedGauge struct {
	*gauge
	component   *scenarios.Component
	part, field int
}

var gauges = []gauge{
	{"working", func(*belief.Model, *scenarios.Technology) bool { return true }, func(v *belief.View, c *scenarios.Component, part int) float32 {
		return float32(v.Self.Parts[part].Working) / float32(c.Units)
	}},
	{"offline", func(m *belief.Model, t *scenarios.Technology) bool {
		return t.Repair > 0 || slices.Contains(m.Stowable, t.Index) || t.Sensor != nil && t.Sensor.Dazzle != nil
	}, func(v *belief.View, _ *scenarios.Component, part int) float32 {
		return float32(v.Self.Offline >> part & 1)
	}},
	{"rounds", func(_ *belief.Model, t *scenarios.Technology) bool { return t.Launcher != nil }, func(v *belief.View, c *scenarios.Component, part int) float32 {
		return float32(v.Self.Parts[part].Rounds) / float32(c.Launcher.Rounds)
	}},
	{"propellant", func(_ *belief.Model, t *scenarios.Technology) bool { return t.Engine != nil }, func(v *belief.View, c *scenarios.Component, _ int) float32 {
		return float32(v.Self.Propellant / c.Engine.Propellant)
	}},
	{"left", func(_ *belief.Model, t *scenarios.Technology) bool { return t.Armour != nil }, func(v *belief.View, c *scenarios.Component, _ int) float32 {
		return float32(v.Self.Armour / c.Armour.Mass)
	}},
	{"derating", func(_ *belief.Model, t *scenarios.Technology) bool { return t.Derates != nil }, func(v *belief.View, c *scenarios.Component, _ int) float32 {
		return float32(c.Derating(v.Temperature(c.Node)))
	}},
	// A warning fades over a decision or so. Its strength is in tens of decades above the threshold.
	{"warned", func(_ *belief.Model, t *scenarios.Technology) bool { return t.Warner != nil }, func(v *belief.View, _ *scenarios.Component, _ int) float32 {
		return flag(v.Warning.Count > 0) * (1 - squash(float32(v.Now-v.Warning.Time), float32(v.Model.Interval)))
	}},
	{"strength", func(_ *belief.Model, t *scenarios.Technology) bool { return t.Warner != nil }, func(v *belief.View, c *scenarios.Component, _ int) float32 {
		return clip(math.Log10(max(1, v.Warning.Fluence/c.Warner.Threshold)) / 10)
	}},
	{"warnings", func(_ *belief.Model, t *scenarios.Technology) bool { return t.Warner != nil }, func(v *belief.View, _ *scenarios.Component, _ int) float32 {
		return clip(float64(v.Warning.Count) * v.Model.Interval / v.Model.Duration)
	}},
}

const ownFields = 3

func (b *ownState) Bind(m *belief.Model) error {
	b.seats, b.gauged = m.Sides[m.Side].Seats, make([][]placedGauge, len(m.Archetypes))
	b.add("own", "time", "energy", "temperature")
	for _, post := range b.seats {
		b.add("own.is", m.Entities[post].ID)
	}
	for _, post := range b.seats {
		a := m.Entities[post].Archetype
		b.gauged[a.Index] = nil
		for part := range a.Components {
			for i, g := range gauges {
				if c := &a.Components[part]; g.of(m, c.Technology) {
					b.gauged[a.Index] = append(b.gauged[a.Index], placedGauge{&gauges[i], c, part, b.field("own." + c.ID + "." + g.name)})
				}
			}
		}
	}
	return nil
}

// field returns the place of a field, which it adds if no seat has had it yet.
func (b *ownState) field(name string) int {
	if !slices.Contains(b.fields, name) {
		b.fields = append(b.fields, name)
	}
	return slices.Index(b.fields, name)
}

func (b *ownState) Write(v *belief.View, out []float32) {
	a := v.Archetype()
	out[0] = float32(v.Now / v.Model.Duration)
	out[1] = clip(v.Self.Energy.At(v.Now) / a.Energy)
	out[2] = clip(float64(v.Self.Warmth(a, v.Now)))
	out[ownFields+slices.Index(b.seats, int(v.Self.Post))] = 1
	for _, g := range b.gauged[a.Index] {
		out[g.field] = g.read(v, g.component, g.part)
	}
}
