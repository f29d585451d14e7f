package nn

import (
	"math"

	"gorgonia.org/gorgonia"
)

// Loss returns a loss for each sample of a value with one slot. The function gives a sample's loss and,
// since the two share most of their work, adds its derivatives to slopes, which start as zeros.
// The result is only for [Graph.Minimise], which counts each loss once.
func (g *Graph) Loss(x *Value, of func(sample int, x, slopes []float32) float64) *Value {
	slopes := make([]float32, g.capacity*x.width)
	return g.apply("loss", 1, 1,
		func(out []float32, in [][]float32) {
			clear(slopes)
			for sample := range g.Samples {
				out[sample] = float32(of(sample, in[0][sample*x.width:][:x.width], slopes[sample*x.width:][:x.width]))
			}
		},
		func(in gorgonia.Nodes, loss, _ *gorgonia.Node) gorgonia.Nodes {
			return gorgonia.Nodes{g.derive(in[0], func(dx []float32, _ [][]float32) { copy(dx, slopes) }, loss)}
		}, x)
}

// Sigmoid returns the probability that has the given log odds.
func Sigmoid(x float32) float64 { return 1 / (1 + math.Exp(-float64(x))) }
