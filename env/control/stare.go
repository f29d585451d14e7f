package control

import "github.com/solarwar/solarwar/env/belief"

// Stare follows a confirmed track with a sensor. It has a target for each slot.
type Stare struct{ Eye }

// Bind finds the sensor.
func (s *Stare) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	for slot := range m.Slots {
		s.offer("stare at track %d with %s", slot, s.With)
	}
	return s.bindToSeats(m, "stare")
}

func (s *Stare) prepare(v *belief.View, o *Order) scope { return s.scope(v, o, like) }

func (s *Stare) complete(v *belief.View, slot int, o *Order) bool {
	t := o.onTrack(v, slot)
	if t != nil && s.watched(o) {
		line, _ := v.Here().Relative(&t.Arc)
		o.along(v, line, s.Technology.Sensor.HalfAngle)
	}
	return t != nil
}
