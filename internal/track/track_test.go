package track_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/internal/vec"
)

type filterCase struct {
	Kind string
	X0   [6]float64
	P0   track.Matrix
	R    [3][3]float64
	Q    float64
	track.Unscented
	ModelQ     [2]float64    `json:"model_q"`
	Odds       [2]float64    `json:"model_probabilities0"`
	Transition [2][2]float64 `json:"model_transition"`

	Steps []struct {
		Dt       float64
		Z        *[3]float64
		Observer [3]float64
	}
}

func TestReferenceFilters(t *testing.T) {
	fixture.Reference(t, "filters", func(in filterCase) fixture.Outputs {
		e, r, likelihood := estimate(in.X0, &in.P0), in.R, 0.0
		noise := vec.Sym{XX: r[0][0], XY: r[0][1], XZ: r[0][2], YY: r[1][1], YZ: r[1][2], ZZ: r[2][2]}
		modes, update := track.Modes{Estimates: [2]track.Estimate{e, e}, Burning: in.Odds[1]}, (*track.Estimate).UpdateBearing
		if in.Kind == "ukf" {
			update = in.UpdateBearing
		}
		for _, step := range in.Steps {
			if in.Kind == "imm" {
				switching := track.Switching{Start: in.Transition[0][1], Stop: in.Transition[1][0]}
				modes.Predict([2]track.Dynamics{{Noise: in.ModelQ[0]}, {Noise: in.ModelQ[1]}}, switching, e.Epoch+step.Dt)
				if z := step.Z; z != nil {
					modes.Weigh(modes.Estimates[0].UpdatePosition(vec.Of(*z), &noise), modes.Estimates[1].UpdatePosition(vec.Of(*z), &noise))
				}
				e = modes.Estimate()
				continue
			}
			e.Predict(track.Dynamics{Noise: in.Q}, e.Epoch+step.Dt)
			switch z := step.Z; {
			case z == nil:
			case in.Kind == "kf":
				likelihood += e.UpdatePosition(vec.Of(*z), &noise).LogLikelihood()
			default:
				u := vec.V{X: math.Cos(z[0]) * math.Cos(z[1]), Y: math.Sin(z[0]) * math.Cos(z[1]), Z: math.Sin(z[1])}
				likelihood += update(&e, vec.Of(step.Observer), u, track.Angles{Azimuth: r[0][0], Cross: r[0][1], Elevation: r[1][1]}).LogLikelihood()
			}
		}
		p := e.Covariance()
		block := func(i, j int) [][]float64 { return [][]float64{p[i][j : j+3], p[i+1][j : j+3], p[i+2][j : j+3]} }
		return fixture.Outputs{
			"position": e.R.Array(), "velocity": e.V.Array(), "log_likelihood": likelihood,
			"cov_pos": block(0, 0), "cov_pos_vel": block(0, 3), "cov_vel": block(3, 3),
			"model_probabilities": []float64{1 - modes.Burning, modes.Burning},
		}
	})
}

func TestReferenceAssignment(t *testing.T) {
	var assigner track.Assigner
	fixture.Reference(t, "assignment", func(in struct{ Cost [][]*float64 }) fixture.Outputs {
		var cost []float64
		for _, row := range in.Cost {
			for _, c := range row {
				if c == nil {
					c = new(math.Inf(1))
				}
				cost = append(cost, *c)
			}
		}
		chosen, ok := assigner.Solve(cost, len(in.Cost), len(in.Cost[0]))
		total := 0.0
		for row, column := range chosen {
			if column >= 0 {
				total += *in.Cost[row][column]
			}
		}
		return fixture.Outputs{"feasible": ok, "total_cost": total, "row_to_column": chosen}
	})
}

func estimate(x [6]float64, p *track.Matrix) track.Estimate {
	e := track.Estimate{Arc: orbit.Arc{R: vec.Of([3]float64(x[:3])), V: vec.Of([3]float64(x[3:]))}}
	e.SetCovariance(p)
	return e
}

func mean(e *track.Estimate) *mat.VecDense {
	return mat.NewVecDense(6, []float64{e.R.X, e.R.Y, e.R.Z, e.V.X, e.V.Y, e.V.Z})
}

func dense(e *track.Estimate) *mat.Dense {
	d := mat.NewDense(6, 6, nil)
	for i, row := range e.Covariance() {
		d.SetRow(i, row[:])
	}
	return d
}

func anyEstimate(r *rand.Rand) track.Estimate {
	var x [6]float64
	var p track.Matrix
	for range 8 {
		for i := range x {
			x[i] = r.NormFloat64()
		}
		for i := range x {
			for j := range x {
				p[i][j] += x[i] * x[j]
			}
		}
	}
	return estimate(x, &p)
}

func TestCovarianceFollowsTheOrbitsSensitivity(t *testing.T) {
	const sun, weeks = 1.32712440018e20, 12 * 7 * 86400
	start := orbit.Elements{SemiMajorAxis: physics.AU, Eccentricity: 0.2, Inclination: 0.5, Node: 1}.Arc(sun, 0)
	// A covariance d·dᵀ must stay the outer product of the displacement that d grows into.
	d := [6]float64{1e3, -2e3, 5e2, 1e-3, 2e-4, -5e-4}
	var p track.Matrix
	for i := range d {
		for j := range d {
			p[i][j] = d[i] * d[j]
		}
	}
	e := estimate(d, &p)
	displaced := orbit.Arc{R: start.R.Add(e.R), V: start.V.Add(e.V)}
	e.Arc = start
	e.Predict(track.Dynamics{Mu: sun}, weeks)

	r, v := displaced.At(sun, weeks)
	r, v = r.Sub(e.R), v.Sub(e.V)
	d = [6]float64{r.X, r.Y, r.Z, v.X, v.Y, v.Z}
	size := [2]float64{r.Norm(), v.Norm()}
	for i, row := range e.Covariance() {
		for j, got := range row {
			if math.Abs(got-d[i]*d[j]) > 1e-3*size[i/3]*size[j/3] {
				t.Errorf("P[%d][%d] = %v, want %v", i, j, got, d[i]*d[j])
			}
		}
	}
}

func TestSpreadAgreesWithPredict(t *testing.T) {
	e, d := anyEstimate(rand.New(rand.NewPCG(3, 3))), track.Dynamics{Noise: 0.3}
	want := e.Spread(d.Noise, 7)
	if e.Predict(d, 7); math.Abs(e.RR.Trace()/want-1) > 1e-12 {
		t.Errorf("predicted %v, spread %v", e.RR.Trace(), want)
	}
}

func TestSpeedUpdateMatchesTheKalmanEquations(t *testing.T) {
	e, u := anyEstimate(rand.New(rand.NewPCG(4, 4))), vec.V{X: 1, Y: 2, Z: -2}.Unit()
	h, x, p := mat.NewVecDense(6, []float64{0, 0, 0, u.X, u.Y, u.Z}), mean(&e), dense(&e)
	var ph mat.VecDense
	ph.MulVec(p, h)
	s := mat.Dot(h, &ph) + 0.5
	x.AddScaledVec(x, (3-mat.Dot(h, x))/s, &ph)
	p.RankOne(p, -1/s, &ph, &ph)
	if e.UpdateSpeed(u, 3, 0.5); !mat.EqualApprox(mean(&e), x, 1e-12) || !mat.EqualApprox(dense(&e), p, 1e-12) {
		t.Errorf("got %v", e)
	}
}

func TestIntersectionIsTheBestConvexMixOfInformation(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	inverse := func(m mat.Matrix) *mat.Dense {
		var inv mat.Dense
		if err := inv.Inverse(m); err != nil {
			t.Fatal(err)
		}
		return &inv
	}
	for range 50 {
		a, b := anyEstimate(r), anyEstimate(r)
		var wantP *mat.Dense
		var wantX, fromB mat.VecDense
		for w := 0.0; w <= 1; w += 0.125 {
			infoA, infoB := inverse(dense(&a)), inverse(dense(&b))
			infoA.Scale(w, infoA)
			infoB.Scale(1-w, infoB)
			var sum mat.Dense
			sum.Add(infoA, infoB)
			if p := inverse(&sum); wantP == nil || mat.Det(p) < mat.Det(wantP) {
				wantP = p
				wantX.MulVec(infoA, mean(&a))
				fromB.MulVec(infoB, mean(&b))
				fromB.AddVec(&fromB, &wantX)
				wantX.MulVec(p, &fromB)
			}
		}
		if a.Intersect(&b); !mat.EqualApprox(dense(&a), wantP, 1e-8) || !mat.EqualApprox(mean(&a), &wantX, 1e-8) {
			t.Fatalf("got %v, want %v", mat.Formatted(dense(&a)), mat.Formatted(wantP))
		}
		echoed := a
		if echoed.Intersect(&a); !mat.EqualApprox(dense(&echoed), dense(&a), 1e-9) || echoed.Separation(&a) > 1e-18 {
			t.Fatal("an estimate gained from its own echo")
		}
	}
}

func TestTwoSightlinesPlaceATargetHoweverVagueItsRange(t *testing.T) {
	const c, variance = 3e8, 1e-14
	truth, velocity := vec.V{X: 3e11, Y: 1e11, Z: 2e10}, vec.V{Y: 2e4}
	e := track.Estimate{
		Arc: orbit.Arc{R: truth.Add(vec.V{X: 8e9, Y: -6e9, Z: 5e9}), V: velocity},
		RR:  vec.Spheroid(vec.V{}, 0, 1e20), VV: vec.Spheroid(vec.V{}, 0, 1e-6),
	}
	for _, observer := range []vec.V{{}, {X: 1e11, Y: 3e11}} {
		// The look ends when the light of the epoch would arrive from the presumed range; what arrives then left at another time.
		presumed := e.R.Sub(observer).Norm()
		seen := truth.Plus((presumed-truth.Sub(observer).Norm())/c, velocity)
		e.UpdateSightline(observer, seen.Sub(observer).Unit(), variance, presumed, c)
	}
	if miss, stated := e.R.Sub(truth).Norm(), math.Sqrt(e.RR.Trace()); miss > 1e3 || stated > 1e5 {
		t.Errorf("it is %.3g m out, and says %.3g m", miss, stated)
	}
}
