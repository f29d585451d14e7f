package orbit_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

const sun = 1.32712440018e20

func Example() {
	earth := orbit.Elements{SemiMajorAxis: physics.AU}.Arc(sun, 0)
	delay, _, v := earth.Arrival(sun, physics.C, 0, vec.V{})
	fmt.Printf("sunlight takes %.1f s to reach a planet moving at %.1f km/s", delay, v.Norm()/1000)
	// Output: sunlight takes 499.0 s to reach a planet moving at 29.8 km/s
}

func TestReferenceKepler(t *testing.T) {
	fixture.Reference(t, "kepler", func(in struct {
		Mu, Dt float64
		R0, V0 [3]float64
	},
	) fixture.Outputs {
		arc := orbit.Arc{R: vec.Of(in.R0), V: vec.Of(in.V0)}
		r, v := arc.At(in.Mu, in.Dt)
		return fixture.Outputs{"r": r.Array(), "v": v.Array(), "r_long": r.Array(), "v_long": v.Array()}
	})
}

func TestReferenceLambert(t *testing.T) {
	fixture.Reference(t, "lambert", func(in struct {
		Mu, Tof  float64
		R1, R2   [3]float64
		Prograde bool
	},
	) fixture.Outputs {
		pole := vec.V{Z: -1}
		if in.Prograde {
			pole.Z = 1
		}
		v1, v2, _ := orbit.Lambert(in.Mu, vec.Of(in.R1), vec.Of(in.R2), in.Tof, pole)
		return fixture.Outputs{"v1": v1.Array(), "v2": v2.Array()}
	})
}

func TestReferenceLightTime(t *testing.T) {
	fixture.Reference(t, "light_time", func(in struct {
		Kind     string
		Mu       float64
		R0, V0   [3]float64
		Time     float64    `json:"event_time"`
		Position [3]float64 `json:"event_position"`
	},
	) fixture.Outputs {
		arc := orbit.Arc{R: vec.Of(in.R0), V: vec.Of(in.V0)}
		solve, sense := arc.Arrival, 1.0
		if in.Kind == "retarded" {
			solve, sense = arc.Retarded, -1
		}
		delay, r, _ := solve(in.Mu, physics.C, in.Time, vec.Of(in.Position))
		return fixture.Outputs{"delay": delay, "body_time": in.Time + sense*delay, "body_position": r.Array()}
	})
}

func anyOrbit(r *rand.Rand) orbit.Arc {
	angle := func() float64 { return 2 * math.Pi * r.Float64() }
	return orbit.Elements{
		SemiMajorAxis: physics.AU * (0.5 + 4*r.Float64()), Eccentricity: 0.6 * r.Float64(),
		Inclination: r.Float64(), Node: angle(), Periapsis: angle(), TrueAnomaly: angle(),
	}.Arc(sun, 0)
}

func anyVector(r *rand.Rand, size float64) vec.V {
	return vec.V{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()}.Scale(size)
}

// Steps of different lengths take different solvers, so this also joins them.
func TestManyShortStepsEqualOneLongStep(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		whole := anyOrbit(r)
		stepped, step := whole, math.Pow(10, -2.3-4*r.Float64())*whole.R.Norm()/whole.V.Norm()
		for i := range 100 {
			stepped = stepped.Moved(sun, float64(i+1)*step)
		}
		want := whole.Moved(sun, stepped.Epoch)
		if stepped.R.Sub(want.R).Norm() > 1e-13*want.R.Norm() || stepped.V.Sub(want.V).Norm() > 1e-12*want.V.Norm() {
			t.Fatalf("from %v: stepped to %v, want %v", whole, stepped, want)
		}
	}
}

func TestElementsGiveTheirEnergyAndAngularMomentum(t *testing.T) {
	e := orbit.Elements{SemiMajorAxis: 2 * physics.AU, Eccentricity: 0.3, Inclination: 0.4, Node: 1, Periapsis: 2, TrueAnomaly: 3}
	arc := e.Arc(sun, 0)
	h := arc.R.Cross(arc.V)
	for name, ratio := range map[string]float64{
		"energy":           (arc.V.Norm2()/2 - sun/arc.R.Norm()) / (-sun / (2 * e.SemiMajorAxis)),
		"angular momentum": h.Norm2() / (sun * e.SemiMajorAxis * (1 - 0.3*0.3)),
		"inclination":      math.Acos(h.Unit().Z) / e.Inclination,
		"node":             math.Atan2(h.X, -h.Y) / e.Node,
	} {
		if math.Abs(ratio-1) > 1e-12 {
			t.Errorf("%s is off by a factor of %v", name, ratio)
		}
	}
}

func TestAnInterceptMeetsItsTargetAtTheStatedSpeed(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	const speed = 20e3
	met := 0
	for range 300 {
		from := anyOrbit(r)
		distance := math.Pow(10, 6+5*r.Float64()) // from a minute's flight to months
		target := orbit.Arc{R: from.R.Add(anyVector(r, distance)), V: from.V.Add(anyVector(r, 5e3))}
		frame := from.Frame(sun, 0)
		flight, ok := frame.Intercept(&target, speed, 8*distance/speed)
		if !ok {
			continue
		}
		met++
		meeting, _ := target.At(sun, flight)
		v, _ := from.Transfer(sun, meeting, flight)
		round := orbit.Arc{R: from.R, V: v}
		when, miss, _ := orbit.Approach(sun, &round, &target, 0.9*flight, 1.1*flight)
		if used := v.Sub(from.V).Norm(); miss.Norm() > 1 || math.Abs(when-flight) > 1e-3 || math.Abs(used/speed-1) > 1e-5 {
			t.Fatalf("over %.3g m: missed by %.3g m at %v s of %v s, leaving at %v m/s", distance, miss.Norm(), when, flight, used)
		}
	}
	if met < 270 {
		t.Errorf("only %d of 300 slower targets could be met", met)
	}
}

func TestAFrameAgreesWithKeplerNearAndFar(t *testing.T) {
	r := rand.New(rand.NewPCG(6, 6))
	for range 2000 {
		observer, distance, dt := anyOrbit(r), math.Pow(10, 4+8*r.Float64()), math.Pow(10, 6*r.Float64())
		target := orbit.Arc{R: observer.R.Add(anyVector(r, distance)), V: observer.V.Add(anyVector(r, 1e4))}
		frame := observer.Frame(sun, dt)
		offset, velocity := frame.Relative(&target)
		delay, line := frame.Sight(&target, physics.C)

		want := target.Moved(sun, dt)
		wantDelay, seen, _ := target.Retarded(sun, physics.C, dt, frame.R)
		tolerance := 1e-3 + 1e-9*offset.Norm()
		if offset.Add(frame.R).Sub(want.R).Norm() > tolerance || velocity.Add(frame.V).Sub(want.V).Norm() > 2*tolerance/dt ||
			line.Add(frame.R).Sub(seen).Norm() > 2*tolerance || math.Abs(delay-wantDelay) > 2*tolerance/physics.C {
			t.Fatalf("at %.3g m after %.3g s: got %v, want %v", distance, dt, offset, want.R.Sub(frame.R))
		}
	}
}

func TestAFasterTargetThatRecedesCannotBeMet(t *testing.T) {
	from := orbit.Elements{SemiMajorAxis: physics.AU}.Arc(sun, 0)
	target := orbit.Arc{R: from.R.Add(vec.V{X: 1e7}), V: from.V.Add(vec.V{X: 2e4})}
	frame := from.Frame(sun, 0)
	for _, limit := range []float64{1e3, 1e6} {
		if flight, ok := frame.Intercept(&target, 5e3, limit); ok {
			t.Errorf("met after %v s", flight)
		}
	}
}
