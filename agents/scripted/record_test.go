package scripted_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/solarwar/solarwar/agents/scripted"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/rng"
)

// play runs an episode with the scripted agent in every seat, and returns its digest.
func play(g *env.Game, explain func(*env.Env, *env.Decision), settings ...string) rng.Key {
	e := g.NewEnv()
	players := fixture.Must(env.NewPlayers(g.Seats, func(side *env.Side) (env.Agent, error) { return scripted.New(side, settings) }))
	if explain != nil {
		players.Explain = func(d *env.Decision) { explain(e, d) }
	}
	for fixture.Check(e.Reset(env.Seed{N: 1})); !e.Done(); e.Step() {
		fixture.Check(players.Choose(e))
	}
	return e.Digest()
}

func TestARecordAccountsForEveryActAndChangesNothing(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g := fixture.Must(env.Load(path))
		taken, acts, beliefs := 0, 0, map[string]bool{}
		explained := play(g, func(e *env.Env, d *env.Decision) {
			if len(beliefs) == 0 {
				e.Watch(func(r audit.Record) {
					if r.Kind == audit.Ordered && r.Event == 0 {
						acts++
					}
				})
			}
			if beliefs[d.Belief] || d.Policy == "" || d.Model == "" {
				t.Fatalf("the record is incomplete, or its belief has the name of another: %+v", d)
			}
			beliefs[d.Belief] = true
			for _, c := range d.Candidates {
				sum := 0.0
				for _, f := range c.Factors {
					sum += f.Value
				}
				if math.Abs(sum-c.Utility) > 1e-9 || math.Abs(c.Factors[0].Value) < math.Abs(c.Factors[len(c.Factors)-1].Value) {
					t.Fatalf("the factors do not explain %+v", c)
				}
				if c.Rejected == "" {
					taken++
				}
			}
		})
		if taken != acts || acts == 0 || explained != play(g, nil) {
			t.Errorf("%d choices are explained of %d acts, or explaining changed the episode", taken, acts)
		}
	})
}

func TestARecordNamesTheRuleThatStoodInTheWay(t *testing.T) {
	reasons := func(settings ...string) (n int) {
		play(fixture.Must(env.Load("thermal")), func(_ *env.Env, d *env.Decision) {
			for _, c := range d.Candidates {
				if c.Choice == "stow civil_load" && c.Rejected == "would break protection" {
					n++
				}
			}
		}, settings...)
		return n
	}
	if lawful, lawless := reasons(), reasons("rules=ignore"); lawful != 3*192 || lawless != 0 {
		t.Errorf("the rule is named %d times, and %d by an agent that ignores it", lawful, lawless)
	}
}

func TestTwoVerbsThatDifferOnlyInTheirLengthHaveChoicesOfTheirOwnNames(t *testing.T) {
	const burn = "{thrust: {with: dodging_thrusters, axes: [along], for: %d s}}"
	g := fixture.Must(env.Load("duel", fmt.Sprintf("sides.evader.actions.helm.verbs=["+burn+", "+burn+"]", 10, 5)))
	if got := fmt.Sprint(g.Sides[1].Heads[0].Choices); got != "[hold thrust +along thrust -along thrust +along #2 thrust -along #2]" {
		t.Error(got)
	}
}
