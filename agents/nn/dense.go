package nn

import (
	"slices"

	"gorgonia.org/gorgonia"
)

// Activation is what follows a layer's sums.
type Activation string

// The activations.
const (
	Linear Activation = ""
	ReLU   Activation = "relu"
	Tanh   Activation = "tanh"
)

// Dense returns f(x·W + b), for every slot of x. In place of the bias, an unbiased layer takes
// a value with one slot, which it adds to each of its own. A layer enters a graph only once.
func (g *Graph) Dense(x *Value, l *Layer, plus *Value, f Activation) *Value {
	d := dense{g, l, f, x, padded(l.Out)}
	inputs := []*Value{x, g.weightsOf(l)}
	if plus != nil {
		inputs = append(inputs, plus)
	}
	return g.apply(l.Name, x.slots, d.width, d.forward, d.backward, inputs...)
}

type dense struct {
	*Graph
	layer *Layer
	f     Activation
	x     *Value
	width int
}

func (d dense) forward(y []float32, in [][]float32) {
	p := product{m: d.Samples, n: d.width, k: d.layer.In, aRow: d.x.width, aColumn: 1, b: in[1], rectify: d.f == ReLU}
	if p.start = in[1][d.layer.In*d.width:]; !d.layer.Biased {
		p.start, p.startRow = in[2], d.width
	}
	for slot := range d.x.slots {
		p.a, p.out = in[0][slot*d.Samples*d.x.width:], y[slot*d.Samples*d.width:]
		fastest.multiply(p)
	}
	if d.f == Tanh {
		fastest.tanh(y[:d.x.slots*d.Samples*d.width])
	}
}

// backward gives, with z = x·W + b:
//
//	∂z = f′(z) ∂y    ∂x = ∂z·Wᵀ    ∂W = xᵀ·∂z    ∂b = Σ ∂z
func (d dense) backward(in gorgonia.Nodes, y, dy *gorgonia.Node) gorgonia.Nodes {
	l, rows, dz := d.layer, d.x.slots*d.capacity, dy
	if d.f != Linear {
		dz = d.derive(y, d.throughActivation, dy, y)
	}
	gradients := make(gorgonia.Nodes, len(in))
	if d.x.learned {
		transposed := make([]float32, l.Out*d.x.width)
		d.prepare = append(d.prepare, func() {
			for i := range l.In {
				for o, w := range l.of(d.parameters.Weights)[i*d.width:][:l.Out] {
					transposed[o*d.x.width+i] = w
				}
			}
		})
		gradients[0] = d.derive(in[0], func(dx []float32, in [][]float32) {
			fastest.multiply(product{m: rows, n: d.x.width, k: l.Out, a: in[0], aRow: d.width, aColumn: 1, b: transposed, out: dx})
		}, dz)
	}
	ones := slices.Repeat([]float32{1}, rows)
	gradients[1] = d.derive(in[1], func(dw []float32, in [][]float32) {
		fastest.multiply(product{m: l.In, n: d.width, k: rows, a: in[0], aRow: 1, aColumn: d.x.width, b: in[1], out: dw})
		if l.Biased {
			fastest.multiply(product{m: 1, n: d.width, k: rows, a: ones, aRow: rows, aColumn: 1, b: in[1], out: dw[l.In*d.width:]})
		}
	}, in[0], dz)
	if !l.Biased {
		if gradients[2] = dz; d.x.slots > 1 {
			gradients[2] = d.derive(in[2], func(out []float32, in [][]float32) { sumSlots(out, in[0], d.x.slots, 1) }, dz)
		}
	}
	return gradients
}

func (d dense) throughActivation(dz []float32, in [][]float32) {
	dy, y := in[0], in[1]
	if d.f == ReLU {
		fastest.gate(dz, dy, y)
		return
	}
	for i := range dz {
		dz[i] = dy[i] * (1 - y[i]*y[i])
	}
}
