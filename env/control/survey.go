package control

import (
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/env/belief"
)

// Survey points a sensor at one of the side's sectors. It has a target for each.
type Survey struct{ Eye }

// Bind finds the sensor.
func (s *Survey) Bind(m *belief.Model) error {
	if m.Sectors == nil {
		return errors.New("the side's tracking has no sectors")
	}
	for sector := range m.Sectors.Count() {
		s.offer("survey sector %d with %s", sector, s.With)
	}
	err := s.bindToSeats(m, "survey")
	if err == nil && !s.Technology.Sensor.StartsTracks() {
		return fmt.Errorf("%s has no expected_range, so it could start no track of what it found", s.With)
	}
	return err
}

func (s *Survey) prepare(v *belief.View, o *Order) scope { return s.scope(v, o, alike) }

func (s *Survey) complete(v *belief.View, sector int, o *Order) bool {
	if o.Sector = sector; s.watched(o) {
		o.along(v, v.Sector(sector), s.Technology.Sensor.HalfAngle)
	}
	return true
}
