package ppo

import (
	"testing"

	"github.com/solarwar/solarwar/agents/scripted"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/fixture"
)

func baseline(side *env.Side) (env.Agent, error) { return scripted.New(side, nil) }

// plan trains a scenario's first side.
func plan(scenario string, steps int64, settings ...string) Plan {
	return Plan{Sides: []string{fixture.Must(env.Load(scenario)).Sides[0].ID}, Observe: Belief, Steps: steps, Settings: fixture.Must(ParseSettings(settings...))}
}

func trainer(tb testing.TB, scenario string, p Plan, workers int) *Trainer {
	t := fixture.Must(NewTrainer(fixture.Must(env.Load(scenario)), p, baseline, workers, nil))
	tb.Cleanup(t.Close)
	return t
}
