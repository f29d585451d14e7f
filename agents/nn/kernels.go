// Package nn builds small networks on gorgonia's graph, from fused operations on float32 matrices.
// Gorgonia checks and differentiates the graph; the operations allocate nothing, and use AVX2 or AVX-512 where there is one.
package nn

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas32"
)

// lanes divides the width of every matrix that a kernel writes, so that none has a ragged edge.
const lanes = 16

func padded(n int) int { return (n + lanes - 1) / lanes * lanes }

// kernels are the loops that have a vector form. Slices have a positive multiple of [lanes] elements.
type kernels struct {
	multiply func(p product)
	gate     func(out, gradient, y []float32) // out = gradient where y > 0, and 0 elsewhere
	tanh     func(x []float32)                // in place
	adam     func(w, g, m, v []float32, c adamStep)
}

// available holds the kernels that this processor can run, the fastest last.
var available = append([]kernels{{multiplyPortably, gatePortably, tanhPortably, adamPortably}}, vectorKernels()...)

var fastest = available[len(available)-1]

// product is out = max(floor, start + a·b), for an m×k matrix a and a k×n matrix b.
// A row of out depends on no other row of a, so it has the same bits in a batch of any size.
type product struct {
	m, n, k       int
	a             []float32
	aRow, aColumn int // its strides, one of which is 1
	b, out        []float32
	start         []float32 // nil for zero; it must not overlap out
	startRow      int       // its stride: 0 repeats one row
	rectify       bool      // floor is 0, and otherwise −∞
}

func multiplyPortably(p product) {
	out := p.out[:p.m*p.n]
	clear(out)
	for row := 0; row < p.m && p.start != nil; row++ {
		copy(out[row*p.n:][:p.n], p.start[row*p.startRow:])
	}
	transpose, stride := blas.NoTrans, p.aRow
	if p.aColumn != 1 || p.aRow < p.k {
		transpose, stride = blas.Trans, p.aColumn
	}
	blas32.Implementation().Sgemm(transpose, blas.NoTrans, p.m, p.n, p.k, 1, p.a, stride, p.b, p.n, 1, out, p.n)
	for i := 0; i < len(out) && p.rectify; i++ {
		out[i] = max(0, out[i])
	}
}

func gatePortably(out, gradient, y []float32) {
	for i := range out {
		if out[i] = 0; y[i] > 0 {
			out[i] = gradient[i]
		}
	}
}

func tanhPortably(x []float32) {
	for i := range x {
		x[i] = float32(math.Tanh(float64(x[i])))
	}
}

// adamStep holds what is the same for every weight in one step of Adam.
type adamStep struct{ scale, forget1, forget2, rate, epsilon float32 }

func adamPortably(w, g, m, v []float32, c adamStep) {
	for i := range w {
		gradient := c.scale * g[i]
		m[i] += c.forget1 * (gradient - m[i])
		v[i] += c.forget2 * (gradient*gradient - v[i])
		w[i] -= c.rate * m[i] / (float32(math.Sqrt(float64(v[i]))) + c.epsilon)
	}
}

// AddScaled adds scale × x to sum.
func AddScaled(sum []float32, scale float32, x []float32) {
	blas32.Implementation().Saxpy(len(sum), scale, x, 1, sum, 1)
}
