package nn

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func (o *Optimiser) wholeStep(gradient []float32, rate, longest float64) bool {
	move, ok := o.Step(gradient, rate, longest)
	for i := 0; ok && i < len(o.parameters.Layers); i++ {
		move(o.parameters.Layers[i])
	}
	return ok
}

func TestAdamsFirstStepsMoveEachWeightByTheRate(t *testing.T) {
	var p Parameters
	p.Add("only", 1, lanes, false)
	gradient, adam := make([]float32, lanes), NewOptimiser(&p)
	gradient[0], gradient[1] = 30, -40
	for range 3 {
		adam.wholeStep(gradient, 0.1, 5)
	}
	if !agree(p.Weights[:3], []float32{-0.3, 0.3, 0}, 1e-5) || !agree(adam.Mean[:1], []float32{3 * (1 - 0.9*0.9*0.9)}, 1e-5) {
		t.Errorf("the weights are %v, and the means %v", p.Weights, adam.Mean)
	}
	gradient[2] = float32(math.NaN())
	if adam.wholeStep(gradient, 0.1, 5) || adam.Steps != 3 || p.Weights[2] != 0 {
		t.Error("a NaN reached the weights")
	}
}

func TestMuonMovesAsFarAlongAFaintDirectionAsAlongAStrongOne(t *testing.T) {
	const in, out = 25, 7
	var p Parameters
	l, r := p.Add("only", in, out, true), rand.New(rand.NewPCG(5, 6))
	gradient, before := make([]float32, len(p.Weights)), mat.NewDense(in, out, nil)
	for o := range out {
		for i := range in {
			before.Set(i, o, r.NormFloat64()*math.Pow(0.5, float64(o)))
			gradient[l.Weight(o, i)] = float32(before.At(i, o))
		}
		gradient[l.Weight(o, in)] = 1
	}
	NewOptimiser(&p, l).wholeStep(gradient, 1, 1)

	step := mat.NewDense(in, out, nil)
	step.Apply(func(i, o int, _ float64) float64 { return float64(p.Weights[l.Weight(o, i)]) }, step)
	var svd mat.SVD
	var u, v, along mat.Dense
	svd.Factorize(before, mat.SVDThin)
	svd.UTo(&u)
	svd.VTo(&v)
	along.Product(u.T(), step, &v)
	for o := range out {
		if moved := -along.At(o, o); moved < 0.6 || moved > 1.25 {
			t.Errorf("it moved by %v against singular direction %d", moved, o)
		}
		if bias := p.Weights[l.Weight(o, in)]; math.Abs(float64(bias+1)) > 1e-4 {
			t.Errorf("a bias moved by %v, and not by the rate", bias)
		}
	}
}
