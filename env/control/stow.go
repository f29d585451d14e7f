package control

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// StowAway takes a component offline for a time: it furls a radiator or a collector, out of sight
// and out of harm's way, or sheds a load.
type StowAway struct {
	Tool
	For float64 `yaml:"for" unit:"s" range:"(0,)"`
}

// Bind finds the component.
func (s *StowAway) Bind(m *belief.Model) error {
	s.offer("stow %s", s.With)
	err := s.bindToSeats(m, "stow", "a radiator, a collector or a load", func(t *scenarios.Technology) bool {
		return t.Radiator != nil || t.Collector != nil || t.Load != nil
	})
	if err == nil {
		m.Stowable = append(m.Stowable, s.Technology.Index)
	}
	return err
}

func (s *StowAway) prepare(v *belief.View, o *Order) scope {
	s.begin(v, Stow, o)
	return alike.provided(v.Self.Online(o.Part) > 0 && o.suspend(v, s.Technology, s.For))
}

func (*StowAway) complete(*belief.View, int, *Order) bool { return true }
