package scoring

import (
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/scenarios"
)

type shareLost struct{ OfSide }

func (m *shareLost) Bind(s *scenarios.Scenario) error {
	err := m.OfSide.Bind(s)
	if err == nil && !slices.ContainsFunc(s.Entities, func(e scenarios.Entity) bool { _, most := e.Value.Bounds(); return e.Side == m.side && most > 0 }) {
		return fmt.Errorf("no entity of %s has a value to lose", m.Side)
	}
	return err
}

func (m *shareLost) String() string { return "the share of its value that " + m.Side + " has lost" }

func (m *shareLost) Of(t *Books) float64 {
	return share(t.Tallies[m.side].Lost(), t.Tallies[m.side].Value)
}
