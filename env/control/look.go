package control

import (
	"fmt"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Eye is what the verbs that cue a sensor have in common. The look ends an exposure after the order.
type Eye struct{ Tool }

func (e *Eye) bindToSeats(m *belief.Model, verb string) error {
	err := e.Tool.bindToSeats(m, verb, "a sensor without a period", func(t *scenarios.Technology) bool { return t.Sensor != nil && t.Sensor.Period == 0 })
	if err == nil && e.Technology.Sensor.Active != nil && e.Technology.Sensor.Exposure < 2*e.Technology.Sensor.Range/m.Light {
		return fmt.Errorf("the exposure of %s is shorter than an echo takes from the end of its range", e.With)
	}
	return err
}

// ready starts an order, and reports whether the mount is free and the sensor can be powered.
func (e *Eye) ready(v *belief.View, o *Order) bool {
	if v.Plant.Gaze.Looking || v.Self.Online(e.Part(v)) == 0 {
		return false
	}
	e.begin(v, Look, o)
	sensor := e.Technology.Sensor
	if o.Duration = sensor.Exposure; sensor.Active == nil {
		return true
	}
	draw := sensor.Derived.Draw
	return draw <= v.Plant.Free(v.Self, v.Now) && o.spend(v, doctrine.Resources{Energy: draw}, draw, 0)
}

// scope prepares an order, and returns the usual scope unless the targets must be judged one by one.
func (e *Eye) scope(v *belief.View, o *Order, usual scope) scope {
	if e.watched(o) {
		usual = some
	}
	return usual.provided(e.ready(v, o))
}

// watched reports whether it matters to the policy where the sensor points.
func (e *Eye) watched(o *Order) bool {
	return e.Technology.Sensor.Active != nil && o.terms.Clearance > 0
}

// Pointing returns the line of a gaze now, and reports false if its track has been dropped.
func Pointing(v *belief.View, g *belief.Gaze) (line vec.V, ok bool) {
	if g.Sector != scenarios.None {
		return v.Sector(int(g.Sector)), true
	}
	t := &v.Tracks[g.Slot]
	if t.ID != g.Track {
		return line, false
	}
	_, line = v.Here().Sight(&t.Arc, v.Model.Light)
	return line, true
}
