package env_test

import (
	"math"
	"slices"
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/drive"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
)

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

func TestALowThrustArcAgreesWithDirectIntegration(t *testing.T) {
	const steps = 128
	g := load("formation", "technologies.ion_drive.engine.propellant=500 kg", "technologies.astrometric_telescope.wear.mean_life=1e9 years",
		"technologies.grit.debris.flux=1e-30 Hz/m^2")
	e := start(g, 1)
	picket, mu := entity(e, "picket_1"), g.Scenario.Mu
	exact, coasting, mass := picket.Arc, picket.Arc, picket.Mass
	for range steps {
		along := exact.Axes().Along // it holds its direction through each order
		for range 3600 {            // leapfrog steps of a second
			exact.R = exact.R.Plus(0.5, exact.V)
			exact.V = exact.V.Plus(-orbit.Tide(mu, exact.R), exact.R).Plus(2/(mass-1/3e4), along)
			exact.R, mass = exact.R.Plus(0.5, exact.V), mass-2/3e4
		}
	}
	order(e, g.Seats[0], steps, "thrust +along")
	got := picket.Arc.Moved(mu, e.Now())
	if moved := got.R.Sub(coasting.Moved(mu, e.Now()).R).Norm(); got.R.Sub(exact.R).Norm() > 1e-6*moved || moved < 2e7 || !near(picket.Mass, mass, 1e-9) {
		t.Errorf("after %v m it is %v m out, with a mass of %v kg against %v", moved, got.R.Sub(exact.R).Norm(), picket.Mass, mass)
	}
}

func TestAnElectricDriveGetsNoSpeedWithoutPowerOrPropellant(t *testing.T) {
	gained := func(overrides ...string) float64 {
		g, e, _ := lighthouse(append(overrides, "endings=[]")...)
		burns := record(e, ofKind(audit.Burned))
		order(e, g.Seats[2], g.Spec.Steps, "thrust +along")
		speed := 0.0
		for _, r := range *burns {
			speed += r.Amount
		}
		return speed
	}
	const mass, exhaust, efficiency = 50104.0, 2e4, 0.5
	byPropellant, byPower := gained(), gained("entities.prowler.starts.charge=0.2")
	if want := exhaust * math.Log(mass/(mass-4)); !near(byPropellant, want, 1e-9) {
		t.Errorf("a full tank gives %v m/s, want %v", byPropellant, want)
	}
	if want := 2 * efficiency * 0.4e9 / exhaust / mass; !near(byPower, want, 0.01) || gained("entities.prowler.starts.charge=0") != 0 {
		t.Errorf("0.4 GJ give %v m/s, want %v", byPower, want)
	}
}

func TestAPlumeShowsOnlyWhileTheEngineBurnsAndOnlyOnceItsLightArrives(t *testing.T) {
	g := load("duel")
	e := start(g, 1)
	shooter, flares := g.Seats[0], []bool{}
	order(e, shooter, 10)
	for step := range 8 {
		if step < 3 {
			fixture.Check(e.Choose(g.Seats[1], choice(g.Seats[1], "thrust +along")))
		}
		e.Step()
		flares = append(flares, look(e, shooter).field(shooter, "sign0.flare") > 0.5)
	}
	if first := slices.Index(flares, true); first < 1 || first > 2 || !flares[first+1] || flares[7] {
		t.Errorf("a burn through the first three steps flares at %v", flares)
	}
}

func TestACourierWithNoPropellantDiesWithItsArmourWhole(t *testing.T) {
	survivors := func(fuel string) (n int) {
		g := load("duel", "entities.courier.starts.fuel="+fuel)
		everyone := players(g.Seats, "scripted")
		for seed := range uint64(40) {
			e := start(g, seed)
			play(e, everyone, toTheEnd)
			n += int(e.Score(g.Sides[1]))
		}
		return n
	}
	if fuelled, dry := survivors("1"), survivors("0"); fuelled < 14 || dry > 2 {
		t.Errorf("of 40, %d survive with a full tank and %d with none", fuelled, dry)
	}
}

func TestInterceptorsWithoutPropellantLoseThoughEveryLauncherWorks(t *testing.T) {
	kills := func(propellant string) (n int) {
		g := load("intercept", "technologies.divert_thrusters.engine.propellant="+propellant)
		everyone := players(g.Seats, "scripted")
		for seed := range uint64(20) {
			e := start(g, seed)
			destroyed := record(e, ofKind(audit.Destroyed))
			play(e, everyone, toTheEnd)
			n += len(*destroyed)
		}
		return n
	}
	if fuelled, starved := kills("3 kg"), kills("1 g"); fuelled < 50 || starved > 3 {
		t.Errorf("%d kills with propellant, and %d without", fuelled, starved)
	}
}
