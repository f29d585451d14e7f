package env_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

// stepper returns a batch, and a function that steps it under random actions.
func stepper(game *env.Game, options env.Options) (*env.Vector, func()) {
	v := fixture.Must(game.NewVector(options, fixture.Must(agents.Lookup("scripted"))))
	frame, actions, step := v.Layout().NewFrame(), v.Layout().NewActions(), uint64(0)
	fixture.Check(v.Reset(env.ResetOptions{Seed: new(uint64(0))}, frame))
	return v, func() {
		step++
		v.Layout().Sample(frame, step, actions)
		fixture.Check(v.Step(actions, frame))
	}
}

func TestAWarmStepAllocatesNothing(t *testing.T) {
	for _, scenario := range scenarios.Bundled() {
		game := load(scenario)
		for _, side := range game.Sides {
			v, step := stepper(game, env.Options{Worlds: min(32, 4000/game.Spec.Steps), Workers: 1, Seats: []string{side.ID}, Autoreset: env.SameStep})
			defer v.Close()
			episodes := func() {
				for range 3 * v.Layout().Spec.Steps {
					step()
				}
			}
			if n := testing.AllocsPerRun(1, episodes); n > 0 { // it runs them once first, to warm up
				t.Errorf("%s, %s: three episodes a world allocated %v times", scenario, side.ID, n)
			}
		}
	}
}

func TestAWorldOfInterceptFitsIn64KiB(t *testing.T) { checkSize(t, "intercept", 1024, 64<<10) }

func TestAWorldOfTheCampaignFitsIn2MB(t *testing.T) { checkSize(t, "cinder-seed", 16, 2e6) }

func checkSize(t *testing.T, scenario string, worlds int, limit float64) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	game := load(scenario)
	before := heap()
	v, step := stepper(game, env.Options{Worlds: worlds})
	defer v.Close()
	for range 300 {
		step()
	}
	size, estimate := (heap()-before)/float64(worlds), float64(game.WorldSize())
	runtime.KeepAlive(step)
	if size > limit || estimate < 0.9*size || estimate > 1.2*size {
		t.Errorf("a world and its frame take %.0f bytes; the server's estimate of a world is %.0f", size, estimate)
	}
}

func BenchmarkStep(b *testing.B) {
	for _, scenario := range scenarios.Bundled() {
		for _, worlds := range []int{64, 1024} {
			b.Run(fmt.Sprint(scenario, "/", worlds), func(b *testing.B) {
				v, step := stepper(load(scenario), env.Options{Worlds: worlds, Workers: 1})
				defer v.Close()
				for b.Loop() {
					for range v.Layout().Spec.Steps { // a step's cost varies through an episode
						step()
					}
				}
				b.ReportMetric(float64(b.N*worlds*v.Layout().Spec.Steps)/b.Elapsed().Seconds(), "env-steps/s")
			})
		}
	}
}
