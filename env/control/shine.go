package control

import (
	"fmt"
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/units"
	"github.com/solarwar/solarwar/scenarios"
)

// Emitter is what the verbs that run a beam have in common.
type Emitter struct {
	Tool
	Effort
	Spot float64 `yaml:"spot,optional" unit:"m"` // it defocuses to at least this RMS radius
}

func (e *Emitter) bindToSeats(m *belief.Model, verb string) error {
	if err := e.Tool.bindToSeats(m, verb, "a beam", func(t *scenarios.Technology) bool { return t.Beam != nil }); err != nil {
		return err
	}
	return e.check(e.Technology.Beam.Slice)
}

// Cost returns the energy, in J, that one order draws if nothing holds it back.
func (e *Emitter) Cost() float64 { return e.Technology.Draw() * e.Throttle * e.For }

func (e *Emitter) suffix() string {
	if e.Spot == 0 {
		return e.Effort.suffix()
	}
	return fmt.Sprintf("%s, widened to %s", e.Effort.suffix(), units.Format(e.Spot, "m"))
}

func (e *Emitter) prepare(v *belief.View, o *Order) scope {
	if !e.plan(v, &e.Tool, belief.Beaming, Shine, o) {
		return none
	}
	o.Spot = e.Spot
	return some
}

// toward sets an order's arrival, that of the middle of the beam, and reports whether the target is in sight.
func (e *Emitter) toward(v *belief.View, target *orbit.Arc, o *Order) bool {
	line, _ := v.Here().Relative(target)
	o.Arrival = v.Now + e.For/2 + line.Norm()/v.Model.Light
	o.along(v, line, 0)
	return Visible(v, line)
}

// Delivery returns what a planned beam should bring: the fluence on a track in J/m², or the energy
// in J that a site's receiver makes of it. For planning, the doubt of a track widens the spot.
func Delivery(v *belief.View, o *Order) float64 {
	a := v.Archetype()
	beam := a.Components[o.Part].Beam
	divergence, core := beam.Focus(v.Self.Online(a.Clock) > 0)
	line, _ := v.Here().Relative(Target(v, &o.Aim))
	spot, energy := max(o.Spot, divergence*line.Norm()), beam.Power*o.Throttle*o.Duration*core
	if o.Slot != scenarios.None {
		t := &v.Tracks[o.Slot]
		doubt := t.SpreadAcross(v.Model.Noise(t), o.Arrival, line.Unit())
		return energy * physics.Spot(math.Sqrt(spot*spot+doubt)).Density(o.Offset.Norm())
	}
	if o.Site != scenarios.None {
		if site := &v.Model.Archetypes[v.Chart[o.Site].Archetype]; site.Receiver != scenarios.None {
			receiver := site.Components[site.Receiver].Receiver
			return energy * physics.Spot(spot).On(receiver.Diameter/2, 0) * receiver.Efficiency
		}
	}
	return 0
}
