package env_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
)

func TestMassMomentumEnergyAndHeatAreConserved(t *testing.T) {
	happened := map[any]int{}
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g := load(path)
		careful, careless := players(g.Seats, "scripted,noise=0.02"), players(g.Seats, "scripted,noise=0.5")
		fixture.Property(t, 40, func(t *rapid.T) {
			e := start(g, rapid.Uint64().Draw(t, "seed"))
			everyone := careful
			if rapid.Bool().Draw(t, "careless") {
				everyone = careless
			}
			e.Watch(func(r audit.Record) { happened[r.Kind]++ })
			first := e.Truth().Total()
			// A few dozen roundings of the totals, which in intercept is a milligram and a few hundred joules.
			const rounding = 2e-14
			for !e.Done() {
				play(e, everyone, 1)
				now := e.Truth().Total()
				for name, drift := range map[string]float64{
					"mass":     (now.Mass - first.Mass) / first.Mass,
					"momentum": now.Momentum.Sub(first.Momentum).Norm() / first.Momentum.Norm(),
					"energy":   (now.Energy - first.Energy) / first.Energy,
					"heat":     (now.Heat - first.Heat) / first.Heat,
				} {
					if !(math.Abs(drift) < rounding) {
						t.Fatalf("after step %d, %s has drifted by %.3g of itself", e.Steps(), name, drift)
					}
				}
			}
		})
	})
	for _, kind := range []any{
		audit.Launched, audit.Burned, audit.Struck, audit.Missed, audit.Disabled, audit.Destroyed, audit.Lit, audit.Served, audit.Mended,
	} {
		if happened[kind] == 0 {
			t.Errorf("the test has no power: no record of kind %d", kind)
		}
	}
}

func TestHeatFollowsTheRadiationLawAndSensorsSeeWhatLeaves(t *testing.T) {
	g := load(fixture.FarWatch())
	e := start(g, 1)
	w, gun := e.World(), entity(e, "sentry")
	a := w.ArchetypeOf(gun)
	damage.Heat(w, gun, 0, 100*a.HeatCapacity())
	_, area := w.Emitting(gun)
	exact := a.Temperature + 100

	for range 20 {
		e.Step()
		for range int(g.Spec.Interval) { // Euler steps of a second
			exact += (gun.Load - physics.Radiated(area, exact)) / a.HeatCapacity()
		}
		if got := gun.Heat.At(w.Now) / a.HeatCapacity(); math.Abs(got/exact-1) > 0.005 {
			t.Fatalf("after %v s it is at %.1f K, and the equation gives %.1f K", w.Now, got, exact)
		}
		phase := w.Phases.Get(gun.Phase)
		leaving := w.Radiated(gun)
		want := physics.Intensity(g.Scenario.Channels[0].Radiance(physics.Equilibrium(area, leaving)), 1, area/4)
		if math.Abs(float64(phase.Signature[0])/want-1) > 1e-6 {
			t.Fatalf("it shows %.6g, and the %.0f W that leave it give %.6g", phase.Signature[0], leaving, want)
		}
	}
	if gun.ThermalDue < w.Now+day {
		t.Errorf("it has not come to rest: %v W", gun.Heat.Rate)
	}
}

func TestRewardsAddUpToTheChangeOfScore(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g, paid := load(path), false
		everyone := players(g.Seats, "scripted,noise=0.05")
		for seed := range uint64(20) {
			e, total := start(g, seed), 0.0
			sums := make([]float64, len(g.Sides))
			for i, side := range g.Sides {
				sums[i] = e.Score(side)
			}
			for range g.Spec.Steps + 3 { // steps after the end earn nothing
				fixture.Check(everyone.Choose(e))
				e.Step()
				for i, side := range g.Sides {
					sums[i], paid = sums[i]+e.Reward(side), paid || e.Reward(side) != 0
				}
			}
			for i, side := range g.Sides {
				if total += e.Score(side); math.Abs(sums[i]-e.Score(side)) > 1e-12 {
					t.Errorf("seed %d: the rewards of %s give %v, and its score is %v", seed, side.ID, sums[i], e.Score(side))
				}
			}
			if opposed := g.Scenario.Sides[len(g.Sides)-1].Score.Opposes != ""; opposed && math.Abs(total-1) > 1e-12 {
				t.Errorf("seed %d: the scores of opponents add up to %v", seed, total)
			}
		}
		if !paid {
			t.Error("the test has no power: no reward was paid")
		}
	})
}
