package scoring

import (
	"fmt"

	"github.com/solarwar/solarwar/scenarios"
)

type tracksKnown struct{ OfSide }

func (m *tracksKnown) Bind(s *scenarios.Scenario) error {
	if err := m.OfSide.Bind(s); err != nil {
		return err
	}
	if t := s.Sides[m.side].Tracking; t == nil || t.Appraisal == nil || len(s.Sides[m.side].Seats) == 0 {
		return fmt.Errorf("%s needs seats, and an appraisal in its tracking", m.Side)
	}
	return nil
}

func (m *tracksKnown) String() string {
	return "how well the seats of " + m.Side + " have placed the hidden objects, from 0 to 1, over all appraisals"
}

func (m *tracksKnown) Of(t *Books) float64 {
	return share(t.Tallies[m.side].Known, t.Tallies[m.side].Hidden)
}
