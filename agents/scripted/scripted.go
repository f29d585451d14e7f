// Package scripted plays each seat by the textbook method that its scenario names. Methods read the
// seat's belief, and take only the choices that its permit mask allows, unless told to ignore the rules.
package scripted

import (
	"maps"
	"math"
	"slices"

	"github.com/solarwar/solarwar/agents/htn"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

// Revision counts the changes that have altered any method's choices.
const Revision = 2

// method is a baseline's parameters, and its way of deciding for one seat.
type method interface {
	config.Binder[*env.Seat]
	// decide weighs the seat's choices.
	decide(b *ballot)
	// outlook says how well the episode seems to be going, on a scale of about ±1.
	outlook(v *belief.View) float64
	common() *Common
}

var methods = map[string]func() method{
	"earliest_deadline":        func() method { return new(earliestDeadline) },
	"greedy_search":            func() method { return new(greedySearch) },
	"predictive_fire":          func() method { return new(predictiveFire) },
	"random_jinks":             func() method { return new(randomJinks) },
	"salvo":                    func() method { return new(salvo) },
	"ratio_testing":            func() method { return new(ratioTesting) },
	"standing_orders":          func() method { return new(standingOrders) },
	"virtual_springs":          func() method { return new(virtualSprings) },
	"weapon_target_assignment": func() method { return new(assignment) },
}

// Common holds the parameters that every method takes.
type Common struct {
	Rules    string    `yaml:"rules" oneof:"obey ignore" default:"obey"`
	Forecast *Forecast `yaml:"forecast"`
}

func (c *Common) common() *Common { return c }

// Forecast is a logistic model of the side's first question, in a method's outlook x and the share t of the episode gone:
//
//	logit p = bias + drift t + (slope + late t) x
type Forecast struct {
	Bias  float64 `yaml:"bias,optional" range:"(,)"`
	Drift float64 `yaml:"drift,optional" range:"(,)"`
	Slope float64 `yaml:"slope,optional" range:"(,)"`
	Late  float64 `yaml:"late,optional" range:"(,)"`
}

func (f *Forecast) of(x, t float64) float32 {
	return float32(1 / (1 + math.Exp(-f.Bias-f.Drift*t-(f.Slope+f.Late*t)*x)))
}

type agent struct {
	bySeat []method
	ballot ballot
}

// New makes the agent for a side. Each setting, key=value, overrides a parameter of its methods.
func New(side *env.Side, settings []string) (env.Agent, error) {
	if side.Seats[0].Baseline.Method == htn.Method {
		return htn.New(side, settings)
	}
	a := &agent{ballot: ballot{best: make([]float64, len(side.Heads))}}
	for _, seat := range side.Seats {
		baseline := seat.Baseline
		at := side.Knowledge.Places[&baseline.Method]
		blank, ok := methods[baseline.Method]
		if !ok {
			return nil, at.Errorf("%s", config.Unknown("method", baseline.Method, slices.Sorted(maps.Keys(methods))))
		}
		m := blank()
		if err := at.Apply(baseline.Parameters, settings, m); err != nil {
			return nil, err
		}
		if err := m.Bind(seat); err != nil {
			return nil, at.Errorf("%s: %v", baseline.Method, err)
		}
		if m.common().Forecast != nil && len(side.Questions) == 0 {
			return nil, at.Errorf("%s has a forecast, but its side has no forecasts to make", baseline.Method)
		}
		a.bySeat = append(a.bySeat, m)
	}
	return a, nil
}

func (*agent) Needs() env.Needs { return env.Needs{} }

func (a *agent) Act(b *env.Batch) error {
	for i := range b.Rows {
		row := &b.Rows[i]
		m, v := a.bySeat[row.Seat.Number], &row.Belief
		a.ballot.open(row, m.common().Rules == "ignore")
		m.decide(&a.ballot)
		if f := m.common().Forecast; f != nil && b.Scored {
			row.Forecast[0] = f.of(m.outlook(v), v.Now/v.Model.Duration)
		}
		if row.Decision != nil {
			a.ballot.explain()
		}
	}
	return nil
}

// placed is a verb of a known type, and its place in an action.
type placed[V any] struct {
	env.Verb
	is V
}

// verbs returns a seat's verbs of one type that pass a test, which may be nil. Those whose component it carries come first.
func verbs[V any](seat *env.Seat, wanted func(V) bool) (found []placed[V]) {
	for _, verb := range seat.Side.Verbs {
		if typed, ok := verb.Verb.(V); ok && (wanted == nil || wanted(typed)) {
			found = append(found, placed[V]{verb, typed})
		}
	}
	lacks := func(verb placed[V]) int {
		if tool, ok := verb.Verb.Verb.(interface {
			CarriedBy(*scenarios.Archetype) bool
		}); ok && !tool.CarriedBy(seat.Archetype) {
			return 1
		}
		return 0
	}
	slices.SortStableFunc(found, func(a, b placed[V]) int { return lacks(a) - lacks(b) })
	return found
}

// step returns the number of decisions before this one.
func step(v *belief.View) int { return int(math.Round(v.Now / v.Model.Interval)) }

// stepsLeft returns the number of decisions still to come, this one included.
func stepsLeft(v *belief.View) float64 { return float64(v.Model.Steps() - step(v)) }
