package env_test

import (
	"bytes"
	"testing"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

func midway(g *env.Game, seed uint64, everyone *env.Players) *env.Env {
	e := g.NewEnv()
	fixture.Check(e.Reset(env.Seed{N: seed}))
	play(e, everyone, g.Spec.Steps/2)
	return e
}

func TestACopyGoesOnAsItsOriginalWouldAndLeavesItAlone(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, scenario string) {
		g := load(scenario)
		everyone, twin := players(g.Seats, "scripted,noise=0.02"), g.NewEnv()
		for seed := range uint64(3) { // after the first, the copy overwrites a finished episode
			e := midway(g, seed, everyone)
			saved := fixture.Must(e.Snapshot())
			if twin.CopyFrom(e); !bytes.Equal(fixture.Must(twin.Snapshot()), saved) {
				t.Fatalf("seed %d: the copy differs", seed)
			}
			if play(twin, everyone, toTheEnd); !bytes.Equal(fixture.Must(e.Snapshot()), saved) {
				t.Fatalf("seed %d: playing the copy has changed the original", seed)
			}
			if play(e, everyone, toTheEnd); e.Digest() != twin.Digest() {
				t.Errorf("seed %d: they end differently", seed)
			}
			if n := testing.AllocsPerRun(3, func() { twin.CopyFrom(e) }); n > 0 {
				t.Errorf("a warm copy allocates %v times", n)
			}
		}
	})
}

func BenchmarkCopy(b *testing.B) {
	for _, scenario := range scenarios.Bundled() {
		b.Run(scenario, func(b *testing.B) {
			g := load(scenario)
			e, twin := midway(g, 1, players(g.Seats, "scripted")), g.NewEnv()
			for b.Loop() {
				twin.CopyFrom(e)
			}
		})
	}
}
