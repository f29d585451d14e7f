package orbit_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

// fly thrusts in the steered direction until the time or the propellant runs out.
func fly(arc orbit.Arc, r physics.Rocket, duration float64, steer func(t float64) vec.V) vec.V {
	const slices = 400
	h := duration / slices
	for i := 0.5; i < slices; i++ {
		burnt := min(r.Propellant, r.Thrust/r.ExhaustSpeed*h)
		arc = arc.Moved(sun, i*h)
		arc.V = arc.V.Plus(physics.DeltaV(r.ExhaustSpeed, r.Mass, burnt), steer(i*h).Unit())
		r.Mass, r.Propellant = r.Mass-burnt, r.Propellant-burnt
	}
	return arc.Moved(sun, duration).R
}

func TestAReachableSetHoldsEveryFlightAndLittleElse(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	start := orbit.Elements{SemiMajorAxis: physics.AU, Eccentricity: 0.05}.Arc(sun, 0)
	frame := start.Frame(sun, 0)
	for range 100 {
		rocket := physics.Rocket{Thrust: 0.2 + 2*r.Float64(), ExhaustSpeed: 3e4, Mass: 8000, Propellant: 20 + 200*r.Float64()}
		duration := 86400 * math.Pow(40, r.Float64())
		set, first, second := frame.Reachable(rocket, duration), anyVector(r, 1), anyVector(r, 1)
		straight := fly(start, rocket, duration, func(float64) vec.V { return first })
		turning := fly(start, rocket, duration, func(t float64) vec.V { return first.Plus(3*t/duration, second) })
		if !set.Admits(set.Centre.Plus(0.9999, straight.Sub(set.Centre))) || !set.Admits(turning) || straight.Sub(set.Centre).Norm() < 0.999*set.Inner {
			t.Fatalf("%+v over %v s: flights end %v and %v m out, and the set is %+v", rocket, duration,
				straight.Sub(set.Centre).Norm(), turning.Sub(set.Centre).Norm(), set)
		}
		if set.Admits(set.Centre.Plus(1.3, straight.Sub(set.Centre))) {
			t.Fatalf("%+v over %v s: it admits a point 30%% beyond the farthest flight", rocket, duration)
		}
	}
}

func TestRoughlyKeepsItsBound(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	for range 2000 {
		arc := anyOrbit(r)
		when := math.Pow(10, -3*r.Float64()) * arc.R.Norm() / arc.V.Norm()
		rough, slack := arc.Roughly(sun, when)
		if exact, _ := arc.At(sun, when); exact.Sub(rough).Norm() > slack {
			t.Fatalf("%v is %v m out after %v s, with a slack of %v", arc, exact.Sub(rough).Norm(), when, slack)
		}
	}
}

func TestEnergyAndAngularMomentumDoNotDrift(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 20 {
		arc := anyOrbit(r)
		energy := func() float64 { return arc.V.Norm2()/2 - sun/arc.R.Norm() }
		firstEnergy, firstSpin := energy(), arc.R.Cross(arc.V)
		for range 10000 {
			arc = arc.Moved(sun, arc.Epoch+math.Pow(10, -4*r.Float64())*arc.R.Norm()/arc.V.Norm())
		}
		if drift := max(math.Abs(energy()/firstEnergy-1), arc.R.Cross(arc.V).Sub(firstSpin).Norm()/firstSpin.Norm()); drift > 1e-10 {
			t.Errorf("%v has drifted by %v", arc, drift)
		}
	}
}

func TestATransferOfHalfAnOrbitCostsWhatHohmannSays(t *testing.T) {
	const inner, outer = physics.AU, 1.524 * physics.AU
	axis := (inner + outer) / 2
	flight := math.Pi * math.Sqrt(axis*axis*axis/sun)
	earth := orbit.Elements{SemiMajorAxis: inner}.Arc(sun, 0)
	mars := orbit.Elements{SemiMajorAxis: outer, TrueAnomaly: math.Pi - 1e-9}.Arc(sun, flight) // exactly opposite leaves no plane
	leaving, _ := earth.Transfer(sun, mars.R, flight)
	_, arriving := (&orbit.Arc{R: earth.R, V: leaving}).At(sun, flight)
	got := leaving.Sub(earth.V).Norm() + mars.V.Sub(arriving).Norm()
	want := earth.V.Norm()*(math.Sqrt(outer/axis)-1) + mars.V.Norm()*(1-math.Sqrt(inner/axis))
	if math.Abs(got-want) > 1e-3 {
		t.Errorf("%v m/s, want %v", got, want)
	}
}
