// Package scripted plays each seat by the textbook method that its scenario names. Methods read the
// seat's belief, and take only the choices that its permit mask allows.
package scripted

import (
	"maps"
	"math"
	"slices"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
)

// method is a baseline's parameters, and its way of deciding for one seat.
type method interface {
	config.Binder[*env.Seat]
	decide(row *env.Row)
}

var methods = map[string]func() method{
	"salvo":                    func() method { return new(salvo) },
	"standing_orders":          func() method { return new(standingOrders) },
	"weapon_target_assignment": func() method { return new(assignment) },
}

type agent struct{ bySeat []method }

// New makes the agent for a side. Each setting, key=value, overrides a parameter of its methods.
func New(side *env.Side, settings []string) (env.Agent, error) {
	var a agent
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
		a.bySeat = append(a.bySeat, m)
	}
	return a, nil
}

func (agent) Needs() env.Needs { return env.Needs{} }

func (a agent) Act(b *env.Batch) error {
	for i := range b.Rows {
		a.bySeat[b.Rows[i].Seat.Number].decide(&b.Rows[i])
	}
	return nil
}

// placed is a verb of a known type, and its place in an action.
type placed[V any] struct {
	env.Verb
	is V
}

// verbs returns a seat's verbs of one type.
func verbs[V any](seat *env.Seat) (found []placed[V]) {
	for _, verb := range seat.Side.Verbs {
		if typed, ok := verb.Verb.(V); ok {
			found = append(found, placed[V]{verb, typed})
		}
	}
	return found
}

// step returns the number of decisions before this one.
func step(v *belief.View) int { return int(math.Round(v.Now / v.Model.Interval)) }
