package nn

import "gorgonia.org/gorgonia"

// Mean returns the mean of a value's slots, which does not depend on their order.
func (g *Graph) Mean(x *Value) *Value {
	share := 1 / float32(x.slots)
	return g.apply("mean", 1, x.width,
		func(out []float32, in [][]float32) { sumSlots(out[:g.Samples*x.width], in[0], x.slots, share) },
		func(in gorgonia.Nodes, _, dy *gorgonia.Node) gorgonia.Nodes {
			return gorgonia.Nodes{g.derive(in[0], func(dx []float32, in [][]float32) {
				first := dx[:len(in[0])]
				sumSlots(first, in[0], 1, share)
				for slot := 1; slot < x.slots; slot++ {
					copy(dx[slot*len(first):], first)
				}
			}, dy)}
		}, x)
}

func sumSlots(out, x []float32, slots int, scale float32) {
	clear(out)
	for slot := range slots {
		AddScaled(out, scale, x[slot*len(out):])
	}
}

// Scatter returns base, which has one slot, with x[slot, i] added to its column columns[slot][i].
func (g *Graph) Scatter(base, x *Value, columns [][]int) *Value {
	each := func(do func(inBase, inX int)) {
		for slot, columns := range columns {
			for i, column := range columns {
				for sample := range g.Samples {
					do(sample*base.width+column, (slot*g.Samples+sample)*x.width+i)
				}
			}
		}
	}
	return g.apply("scatter", 1, base.width,
		func(out []float32, in [][]float32) {
			copy(out[:g.Samples*base.width], in[0])
			each(func(inBase, inX int) { out[inBase] += in[1][inX] })
		},
		func(in gorgonia.Nodes, _, dy *gorgonia.Node) gorgonia.Nodes {
			return gorgonia.Nodes{dy, g.derive(in[1], func(dx []float32, in [][]float32) {
				each(func(inBase, inX int) { dx[inX] = in[0][inBase] })
			}, dy)}
		}, base, x)
}
