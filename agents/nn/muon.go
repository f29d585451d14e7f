package nn

import (
	"math"

	"gonum.org/v1/gonum/blas/blas32"
)

// Muon moves the weights of hidden layers along their momentum with every singular value set to about 1
// (Jordan et al., 2024), so that a direction with little signal is learned as fast as one with much.
type Muon struct {
	Layers           []*Layer
	x, y, gram, poly []float32
}

func (m *Muon) Step(weights, momentum []float32, rate float64) {
	for _, l := range m.Layers {
		k, n := l.In, padded(l.Out)
		if len(m.x) < k*n || len(m.gram) < n*n {
			m.x, m.y, m.gram, m.poly = make([]float32, max(len(m.x), k*n)), make([]float32, max(len(m.x), k*n)), make([]float32, max(len(m.gram), n*n)), make([]float32, max(len(m.gram), n*n))
		}
		x, y, gram, poly := m.x[:k*n], m.y[:k*n], m.gram[:n*n], m.poly[:n*n]
		from := l.of(momentum)[:k*n]
		norm := math.Sqrt(float64(blas32.Implementation().Sdot(len(from), from, 1, from, 1)))
		clear(x)
		AddScaled(x, float32(1/(norm+1e-12)), from)
		for range 5 {
			const a, b, c = 3.4445, -4.7750, 2.0315
			fastest.multiply(product{m: n, n: n, k: k, a: x, aRow: 1, aColumn: n, b: x, out: gram})
			fastest.multiply(product{m: n, n: n, k: n, a: gram, aRow: n, aColumn: 1, b: gram, out: poly})
			blas32.Implementation().Sscal(len(poly), c, poly, 1)
			AddScaled(poly, b, gram)
			for i := range n {
				poly[i*n+i] += a
			}
			fastest.multiply(product{m: k, n: n, k: n, a: x, aRow: n, aColumn: 1, b: poly, out: y})
			x, y = y, x
		}
		AddScaled(l.of(weights)[:k*n], float32(-rate*0.2*math.Sqrt(float64(max(l.In, l.Out)))), x)
	}
}
