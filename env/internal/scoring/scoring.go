// Package scoring reads scores and endings off the sides' tallies.
package scoring

import (
	"fmt"

	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

// Books are the state, of which a measure or a condition reads only the tallies and the census.
type Books = world.State

// Measure is a number that a score can weigh.
type Measure interface {
	config.Binder[*scenarios.Scenario]
	fmt.Stringer
	Of(*Books) float64
}

// Measures holds the measures that a score term can use.
var Measures = config.Registry[*scenarios.Scenario, Measure]{
	"rounds_spent":     reads("rounds that %s has launched", func(t *world.Tally) float64 { return t.Spent.Rounds }),
	"energy_spent":     reads("joules that %s has spent on its orders", func(t *world.Tally) float64 { return t.Spent.Energy }),
	"propellant_spent": reads("kilograms that %s has ordered burnt", func(t *world.Tally) float64 { return t.Spent.Propellant }),
	"units_lost":       reads("units of components that %s has lost and not mended", func(t *world.Tally) float64 { return float64(t.Failed) }),
	"mission_kills":    reads("entities of %s that are gone or have lost a capability", func(t *world.Tally) float64 { return float64(t.Crippled) }),
	"times_located":    reads("times that the light of %s has set off a warner", func(t *world.Tally) float64 { return float64(t.Located) }),
	"jobs_done":        reads("the share, by value, of the episode's jobs for %s that are done", func(t *world.Tally) float64 { return share(t.Served, t.Demanded) }),
	"verdicts": reads("bits by which the declarations of %s beat a coin, averaged over the hidden objects and the episode", func(t *world.Tally) float64 {
		return share(t.Verdicts, t.Hidden)
	}),
	"unfounded_verdicts": reads("declarations of %s where there was nothing", func(t *world.Tally) float64 { return float64(t.Unfounded) }),
	"census":             func() Measure { return new(census) },
	"tracks_known":       func() Measure { return new(tracksKnown) },
	"share_lost":         func() Measure { return new(shareLost) },
	"value_destroyed":    func() Measure { return new(valueDestroyed) },
}

// Condition is a state of affairs that can end an episode.
type Condition interface {
	config.Binder[*scenarios.Scenario]
	fmt.Stringer
	Holds(*Books) bool
}

// Conditions holds the conditions that an ending can use.
var Conditions = config.Registry[*scenarios.Scenario, Condition]{
	"figures":        func() Condition { return new(figures) },
	"mission_killed": func() Condition { return new(missionKilled) },
	"rounds_gone":    func() Condition { return new(roundsGone) },
	"value_lost":     func() Condition { return new(valueLost) },
}

// Question is a yes-or-no matter that the end of an episode settles.
type Question interface {
	config.Binder[*scenarios.Scenario]
	Answer(score float64) bool
}

// Questions holds the questions that a side can be asked to forecast.
var Questions = config.Registry[*scenarios.Scenario, Question]{
	"score_above": func() Question { return new(scoreAbove) },
}

// OfSide is the parameter that names whose tally an entry reads.
type OfSide struct {
	Side string `yaml:"side"`
	side int
}

// Bind finds the side.
func (o *OfSide) Bind(s *scenarios.Scenario) (err error) {
	o.side, err = s.SideNames().Find(o.Side)
	return err
}

// Score is a side's compiled score.
type Score struct {
	Base    float64
	Terms   []Term
	Opposes *Score
}

// Term is one weighted measure.
type Term struct {
	ID     string
	Weight float64
	Measure
}

// Of returns the score that the side would get if the episode ended now.
func (s *Score) Of(t *Books) float64 {
	if s.Opposes != nil {
		return 1 - s.Opposes.Of(t)
	}
	sum := s.Base
	for _, term := range s.Terms {
		sum += term.Weight * term.Of(t)
	}
	return max(0, min(1, sum))
}

// Scores compiles each side's score. That of a side which declares none is always zero.
func Scores(s *scenarios.Scenario) ([]Score, error) {
	scores := make([]Score, len(s.Sides))
	for i, side := range s.Sides {
		declared := side.Score
		if declared == nil {
			continue
		}
		scores[i].Base = declared.Base
		for _, term := range declared.Terms {
			measure, err := Measures.Build("measure", &term.Measure, s)
			if err != nil {
				return nil, err
			}
			scores[i].Terms = append(scores[i].Terms, Term{term.ID, term.Weight, measure})
		}
		if declared.Opposes == "" {
			continue
		}
		at := s.Places[&declared.Opposes]
		other, err := s.SideNames().Find(declared.Opposes)
		switch {
		case err != nil:
			return nil, at.Errorf("%v", err)
		case len(declared.Terms) > 0 || declared.Base != 0:
			return nil, at.Errorf("a score that opposes another has no base or terms")
		case s.Sides[other].Score == nil || s.Sides[other].Score.Opposes != "":
			return nil, at.Errorf("%s needs a score with terms of its own", declared.Opposes)
		}
		scores[i].Opposes = &scores[other]
	}
	return scores, nil
}
