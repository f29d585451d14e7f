package nn

import (
	"math"

	"gonum.org/v1/gonum/blas/blas32"
)

// Adam is the optimiser of Kingma and Ba (2015), with β₁ = 0.9, β₂ = 0.999 and ε = 10⁻⁸.
type Adam struct {
	Mean, Square []float32 // the moving averages of each weight's gradient
	Steps        int
	Muon         Muon
	kept         []float32
}

// NewAdam returns the optimiser for so many weights.
func NewAdam(weights int) *Adam {
	return &Adam{Mean: make([]float32, weights), Square: make([]float32, weights)}
}

// Step moves the weights against a gradient, which it first shortens to at most a norm. It returns
// the norm that the gradient had, and changes nothing if that is not finite.
func (a *Adam) Step(weights, gradient []float32, rate, longest float64) (norm float64) {
	const beta1, beta2, epsilon = 0.9, 0.999, 1e-8
	norm = math.Sqrt(float64(blas32.Implementation().Sdot(len(gradient), gradient, 1, gradient, 1)))
	if math.IsNaN(norm) || math.IsInf(norm, 0) {
		return norm
	}
	a.Steps++
	unbias1, unbias2 := 1-math.Pow(beta1, float64(a.Steps)), math.Sqrt(1-math.Pow(beta2, float64(a.Steps)))
	a.kept = append(a.kept[:0], weights...)
	fastest.adam(weights, gradient, a.Mean, a.Square, adamStep{
		float32(longest / max(norm, longest)), 1 - beta1, 1 - beta2, float32(rate * unbias2 / unbias1), float32(epsilon * unbias2),
	})
	for _, l := range a.Muon.Layers {
		copy(l.of(weights)[:l.In*padded(l.Out)], l.of(a.kept))
	}
	a.Muon.Step(weights, a.Mean, rate)
	// The averages of a gradient that stays zero would become subnormal, which is slow to compute with.
	for i := 0; i < len(weights) && a.Steps%256 == 0; i++ {
		if a.Square[i] < 1e-30 {
			a.Square[i] = 0
		}
		if math.Abs(float64(a.Mean[i])) < 1e-20 {
			a.Mean[i] = 0
		}
	}
	return norm
}
