package track

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Modes is an interacting multiple-model filter over two ways of moving: coasting, then burning.
type Modes struct {
	Estimates [2]Estimate
	Burning   float64 // the probability of the second
}

// Switching holds the chances that a target starts and stops burning within one step.
type Switching struct{ Start, Stop float64 }

// After returns the probability of burning a step after it was p.
func (s Switching) After(p float64) float64 { return (1-p)*s.Start + p*(1-s.Stop) }

// Predict mixes each mode with the other, by the chance that the target came from there, and moves both to time t.
func (m *Modes) Predict(d [2]Dynamics, s Switching, t float64) {
	burning := s.After(m.Burning)
	const never = 1e-300 // a mode that cannot occur keeps a finite estimate
	m.Estimates = [2]Estimate{m.blend(m.Burning * s.Stop / max(1-burning, never)), m.blend(m.Burning * (1 - s.Stop) / max(burning, never))}
	m.Burning = burning
	for i := range m.Estimates {
		m.Estimates[i].Predict(d[i], t)
	}
}

// Weigh applies Bayes' rule to the modes, given how each fitted the measurement that updated it.
func (m *Modes) Weigh(coasting, burning Fit) {
	const decisive = 200 // a log ratio beyond which the odds would overflow
	ratio := math.Exp(min(decisive, (coasting.Distance-burning.Distance)/2)) * math.Sqrt(coasting.Determinant/burning.Determinant)
	m.Burning = m.Burning * ratio / (m.Burning*ratio + 1 - m.Burning)
}

// Estimate returns the Gaussian with the mean and the covariance of the two modes together.
func (m *Modes) Estimate() Estimate { return m.blend(m.Burning) }

// blend is the mixture with a share p of the second mode. The gap between the means adds to its covariance.
func (m *Modes) blend(p float64) Estimate {
	a, b := &m.Estimates[0], &m.Estimates[1]
	lerp := func(from, to vec.V) vec.V { return from.Plus(p, to.Sub(from)) }
	e := Estimate{XV: lerp(a.XV, b.XV), YV: lerp(a.YV, b.YV), ZV: lerp(a.ZV, b.ZV)}
	e.RR.Add(1-p, &a.RR)
	e.RR.Add(p, &b.RR)
	e.VV.Add(1-p, &a.VV)
	e.VV.Add(p, &b.VV)
	e.Epoch, e.R, e.V = a.Epoch, lerp(a.R, b.R), lerp(a.V, b.V)
	e.condition(b.R.Sub(a.R), b.V.Sub(a.V), 0, -1/(p*(1-p))) // an update by a negative variance widens
	return e
}
