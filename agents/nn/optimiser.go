package nn

import (
	"math"

	"gonum.org/v1/gonum/blas/blas32"
)

// Optimiser is Adam (Kingma and Ba, 2015), with β₁ = 0.9, β₂ = 0.999 and ε = 10⁻⁸. The weights of
// chosen layers, but not their biases, move by Muon (Jordan et al., 2024) instead.
type Optimiser struct {
	Mean, Square []float32 // the moving averages of each weight's gradient
	Steps        int

	parameters *Parameters
	muon       map[*Layer]*orthogonaliser
}

// NewOptimiser returns the optimiser for some parameters, which uses Muon for the given layers.
func NewOptimiser(p *Parameters, muon ...*Layer) *Optimiser {
	o := &Optimiser{Mean: make([]float32, len(p.Weights)), Square: make([]float32, len(p.Weights)), parameters: p, muon: map[*Layer]*orthogonaliser{}}
	for _, l := range muon {
		o.muon[l] = newOrthogonaliser(l.In, padded(l.Out))
	}
	return o
}

// Step begins a step against a gradient, which it shortens to at most a norm. The step is done once move has been
// called for each layer, in any order or at once. It is not ok, and changes nothing, if the gradient is not finite.
func (o *Optimiser) Step(gradient []float32, rate, longest float64) (move func(*Layer), ok bool) {
	const beta1, beta2, epsilon = 0.9, 0.999, 1e-8
	length := norm(gradient)
	if !(length <= math.MaxFloat64) {
		return nil, false
	}
	o.Steps++
	unbias1, unbias2 := 1-math.Pow(beta1, float64(o.Steps)), math.Sqrt(1-math.Pow(beta2, float64(o.Steps)))
	adam := adamStep{float32(longest / max(length, longest)), 1 - beta1, 1 - beta2, float32(rate * unbias2 / unbias1), float32(epsilon * unbias2)}
	return func(l *Layer) {
		w, g, m, v := l.of(o.parameters.Weights), l.of(gradient), l.of(o.Mean), l.of(o.Square)
		done := 0
		if muon := o.muon[l]; muon != nil {
			averages := adam
			done, averages.rate = l.In*padded(l.Out), 0
			fastest.adam(w[:done], g, m, v, averages)
			// At this length the step's root mean square is 0.2 of the rate, as Adam's usually is.
			AddScaled(w[:done], float32(-0.2*rate*math.Sqrt(float64(max(l.In, l.Out)))), muon.of(m[:done]))
		}
		if done < len(w) {
			fastest.adam(w[done:], g[done:], m[done:], v[done:], adam)
		}
		if o.Steps%256 == 0 {
			flush(m, 1e-20)
			flush(v, 1e-30)
		}
	}, true
}

// flush zeroes the averages of a gradient that stays zero before they become subnormal, which is slow to compute with.
func flush(x []float32, below float32) {
	for i := range x {
		if -below < x[i] && x[i] < below {
			x[i] = 0
		}
	}
}

func norm(x []float32) float64 {
	return math.Sqrt(float64(blas32.Implementation().Sdot(len(x), x, 1, x, 1)))
}
