package belief

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/scenarios"
)

// Field names one of the scenario's fields, counting from 1.
type Field uint8

// Nowhere is the zero Field.
const Nowhere Field = 0

// In returns the field's entry in its scenario.
func (f Field) In(s *scenarios.Scenario) *scenarios.Field { return &s.Fields[f-1] }

// Estate is the rest of what an entity in a campaign knows of itself. Other entities share an empty one.
type Estate struct {
	Hold, Lode scenarios.Cargo // aboard, and left in its host
	Work       Work
	Life       Life
	Served     [scenarios.NumLayers]float32 // the share of its needs that each network meets
	Switches   Switches
	Duty       Duty
	Posture    Posture
	Shade      float32 // the share of its sunlight that a cover takes
	Anchored   bool    // to a host, which takes every recoil
	Unphased   bool    // its clock has lost the side's timing, and has not been set again
}

// Switches are how a node has set its links.
type Switches struct {
	Islanded bool
	Dark     float64                   // until when it is changing its keys, s
	Standby  [scenarios.NumLayers]Span // when it uses its standby links
}

// Span is a stretch of time, in s.
type Span struct{ From, Until float64 }

// Holds reports whether a time is in the span.
func (s Span) Holds(t float64) bool { return s.From <= t && t < s.Until }

// Life is how a habitat is faring.
type Life struct {
	Support float64 // the share of its people that it can keep alive
	Strain  Store   // s of its reserve that it has used
	Due     float64 // when that runs out; an event at another time has been superseded
}

// Work is what an entity's works are making.
type Work struct {
	Busy     bool
	Part     int16
	Limit    Limit
	Throttle float64
	Done     Store   // the share that is made
	Due      float64 // an event at another time has been superseded
	Made     uint32  // products so far
}

// Limit is something that can hold production back.
type Limit uint8

// The limits.
const (
	ByFeedstock Limit = iota
	ByPower
	ByTooling
	ByCooling
	ByCompute
)

// Limits names each [Limit].
var Limits = [...]string{"feedstock", "power", "tooling", "cooling", "compute"}

// Pace returns how many of a component's products the entity can make a second, and what sets that:
//
//	min(intake / mass, power / energy, units / machine time, rejectable heat / energy, compute / operations)
func (e *Estate) Pace(a *scenarios.Archetype, s *Self, p *Plant, part int) (pace float64, limit Limit) {
	c, works, units := &a.Components[part], a.Components[a.Works].Works, float64(s.Online(a.Works))
	paces := [...]float64{
		ByFeedstock: math.Inf(1),
		ByPower:     (p.Spare + p.Working) / c.Recipe.Energy,
		ByTooling:   units / c.Recipe.MachineTime,
		ByCooling:   s.Rejectable(a) / c.Recipe.Energy,
		ByCompute:   works.Compute * units * s.Share(a, a.Computer) / max(1, c.Recipe.Operations),
	}
	if !e.Stocked(c) {
		if paces[ByFeedstock] = works.Intake * units / c.Product(); works.Layer != scenarios.None {
			paces[ByFeedstock] *= float64(e.Served[works.Layer])
		}
	}
	pace = slices.Min(paces[:])
	return max(0, pace), Limit(slices.Index(paces[:], pace))
}

// Rejectable returns the heat, in W, that the entity's works may put through its radiators.
func (s *Self) Rejectable(a *scenarios.Archetype) float64 {
	radiators, _ := s.Radiators(a)
	return physics.Radiated(radiators, a.Components[a.Works].Works.Rejects) - s.Load
}

// Stocked reports whether the hold has all that one of a component's products takes.
func (e *Estate) Stocked(c *scenarios.Component) bool {
	return e.Hold.Catalyst >= c.Recipe.Catalyst && e.Hold.Feedstock >= c.Product()-c.Recipe.Catalyst
}

// CanMake reports whether the entity has works, room for one more of a component's products, and the materials.
// A network never runs out, though it may bring nothing.
func (e *Estate) CanMake(a *scenarios.Archetype, s *Self, part int) bool {
	if part == scenarios.None || !s.Works(a.Works) {
		return false
	}
	c := &a.Components[part]
	return c.Recipe != nil && s.Made(a, part) < c.Whole() && (a.Components[a.Works].Works.Layer != scenarios.None || e.Stocked(c) ||
		e.Lode.Catalyst >= c.Recipe.Catalyst && e.Lode.Feedstock >= c.Product()-c.Recipe.Catalyst)
}
