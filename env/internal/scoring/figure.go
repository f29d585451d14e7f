package scoring

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

// Named is the parameter that names a figure of a campaign's census.
type Named struct {
	Name   string `yaml:"figure"`
	figure world.Figure
}

func (n *Named) bind(s *scenarios.Scenario, side int) error {
	var names []string
	for _, figure := range world.Figures {
		names = append(names, figure.Name)
	}
	if n.figure = world.Figure(slices.Index(names, n.Name)); n.figure < 0 {
		return errors.New(config.Unknown("figure", n.Name, names))
	}
	if s.Sides[side].Polity == nil {
		return fmt.Errorf("%s has no polity, and so no census", s.Sides[side].ID)
	}
	return nil
}

// census is a measure that reads a figure.
type census struct {
	OfSide
	Named
}

func (m *census) Bind(s *scenarios.Scenario) error {
	if err := m.OfSide.Bind(s); err != nil {
		return err
	}
	return m.bind(s, m.side)
}

func (m *census) String() string { return "for " + m.Side + ", " + world.Figures[m.figure].Meaning }

func (m *census) Of(t *Books) float64 { return t.Realms[m.side].Figures[m.figure] }

// figures is a condition on several figures, at any census or only at the last.
type figures struct {
	OfSide
	Finally bool `yaml:"finally,optional"`
	All     []struct {
		Named
		AtLeast *float64 `yaml:"at_least"`
		Below   *float64 `yaml:"below"`
	} `yaml:"all"`

	from float64
}

func (c *figures) Bind(s *scenarios.Scenario) error {
	err := c.OfSide.Bind(s)
	for i := 0; i < len(c.All) && err == nil; i++ {
		err = c.All[i].bind(s, c.side)
	}
	if err == nil && len(c.All) == 0 {
		return errors.New("needs all: the figures to test")
	}
	if c.Finally {
		c.from = s.Duration
	}
	return err
}

func (c *figures) String() string {
	var tests []string
	for _, test := range c.All {
		if test.AtLeast != nil {
			tests = append(tests, fmt.Sprintf("%s ≥ %g", test.Name, *test.AtLeast))
		}
		if test.Below != nil {
			tests = append(tests, fmt.Sprintf("%s < %g", test.Name, *test.Below))
		}
	}
	when := map[bool]string{true: "at the end, "}[c.Finally]
	return fmt.Sprintf("%s%s has %s", when, c.Side, strings.Join(tests, " and "))
}

func (c *figures) Holds(t *Books) bool {
	realm := &t.Realms[c.side]
	for i := range c.All {
		test := &c.All[i]
		if x := realm.Figures[test.figure]; test.AtLeast != nil && x < *test.AtLeast || test.Below != nil && x >= *test.Below {
			return false
		}
	}
	return realm.Counted >= c.from
}
