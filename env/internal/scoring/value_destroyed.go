package scoring

import (
	"errors"

	"github.com/solarwar/solarwar/scenarios"
)

type valueDestroyed struct {
	OfSide
	By string `yaml:"by"`
	by int
}

func (m *valueDestroyed) Bind(s *scenarios.Scenario) (err error) {
	m.by, err = s.SideNames().Find(m.By)
	return errors.Join(m.OfSide.Bind(s), err)
}

func (m *valueDestroyed) String() string {
	return "the value of " + m.Side + " that " + m.By + " has destroyed"
}

func (m *valueDestroyed) Of(t *Books) float64 { return t.Tallies[m.side].LostTo[m.by] }
