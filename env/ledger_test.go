package env_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/drive"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

func TestMassMomentumEnergyAndHeatAreConserved(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g := load(path)
		everyone, happened := players(g.Seats, "scripted,noise=0.02"), map[any]int{}
		fixture.Property(t, 40, func(t *rapid.T) {
			e := start(g, rapid.Uint64().Draw(t, "seed"))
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
		for _, kind := range []any{audit.Launched, audit.Burned, audit.Struck, audit.Missed, audit.Disabled, audit.Destroyed} {
			if happened[kind] == 0 {
				t.Errorf("the test has no power: no record of kind %d", kind)
			}
		}
	})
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
	if !math.IsInf(gun.ThermalDue, 1) {
		t.Errorf("it has not come to rest: %v W", gun.Heat.Rate)
	}
}

func TestABurnSpendsPropellantByTheRocketEquationUntilNoneIsLeft(t *testing.T) {
	g := load(fixture.FarWatch(), "technologies.thruster.engine.execution_error=0")
	e := start(g, 1)
	w := e.World()
	lance := combat.Launch(w, entity(e, "sentry"), 0, vec.V{X: 1})
	before := lance.Arc.V
	drive.Burn(w, lance, vec.V{Y: 1000})
	if want := 100 * math.Exp(-1000.0/4400); math.Abs(lance.Mass-want) > 1e-9 {
		t.Errorf("1 km/s left %v kg, want %v", lance.Mass, want)
	}
	drive.Burn(w, lance, vec.V{Y: 1e5})
	drive.Burn(w, lance, vec.V{Y: 1e5})
	if got, want := lance.Arc.V.Sub(before).Norm(), 4400*math.Log(100.0/30); math.Abs(got-want) > 1e-6 || lance.Propellant > 1e-12 {
		t.Errorf("it gained %v m/s with %v kg left, want %v m/s", got, lance.Propellant, want)
	}
}

func TestRewardsAddUpToTheChangeOfScore(t *testing.T) {
	g := load("intercept")
	everyone := players(g.Seats, "scripted,noise=0.05")
	for seed := range uint64(20) {
		e := start(g, seed)
		sums := []float64{e.Score(g.Sides[0]), e.Score(g.Sides[1])}
		for range g.Spec.Steps + 3 { // steps after the end earn nothing
			fixture.Check(everyone.Choose(e))
			e.Step()
			sums[0], sums[1] = sums[0]+e.Reward(g.Sides[0]), sums[1]+e.Reward(g.Sides[1])
		}
		defence, attack := e.Score(g.Sides[0]), e.Score(g.Sides[1])
		if math.Abs(sums[0]-defence)+math.Abs(sums[1]-attack)+math.Abs(defence+attack-1) > 1e-12 || defence == 1 {
			t.Errorf("seed %d: rewards give %v, and the scores are %v and %v", seed, sums, defence, attack)
		}
	}
}
