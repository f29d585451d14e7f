package nn

import (
	"fmt"
	"slices"
	"strings"

	"gorgonia.org/gorgonia"
)

// This file runs a graph's nodes in order. Gorgonia's tape machine gives the same result, but moves to another
// thread and back in every run, which costs more than a batch that is small enough to stay in the cache.

// bind gives a node's kernel its buffers.
func (g *Graph) bind(node *gorgonia.Node, run kernel) func() {
	var in [][]float32
	for children := g.graph.From(node.ID()); children.Next(); {
		in = append(in, g.buffers[children.Node().(*gorgonia.Node)])
	}
	out := g.buffers[node]
	return func() { run(out, in) }
}

// Forward computes every value.
func (g *Graph) Forward() { runAll(g.forward) }

func runAll(steps []func()) {
	for _, step := range steps {
		step()
	}
}

// Minimise has gorgonia differentiate the sum of some losses with respect to every layer in the graph.
func (g *Graph) Minimise(losses ...*Value) (err error) {
	var outputs, seeds gorgonia.Nodes
	for i, loss := range losses {
		ones := g.leaf(fmt.Sprint("seed ", i), slices.Repeat([]float32{1}, g.capacity), &Value{width: 1})
		outputs, seeds = append(outputs, loss.node), append(seeds, ones.node)
	}
	if g.gradients, err = gorgonia.Backpropagate(outputs, seeds, g.weights); err != nil {
		return err
	}
	sorted, err := gorgonia.Sort(g.graph)
	for _, node := range slices.Backward(sorted) {
		switch o, ours := node.Op().(*op); {
		case ours && o.slope == nil:
			g.backward = append(g.backward, g.bind(node, o.run))
		case ours || node.IsVar():
		case strings.HasPrefix(node.Op().String(), "+"): // gorgonia's own, for a value that has several uses
			g.buffers[node] = make([]float32, node.Shape().TotalSize())
			g.backward = append(g.backward, g.bind(node, sum))
		default:
			return fmt.Errorf("no kernel for %v", node.Op())
		}
	}
	return err
}

func sum(out []float32, in [][]float32) {
	copy(out, in[0])
	AddScaled(out, 1, in[1])
}

// Backward writes the gradient of the losses, summed over some batches, in the layout of the weights.
// load fills in the inputs for each.
func (g *Graph) Backward(gradient []float32, batches int, load func(batch int)) {
	clear(gradient)
	runAll(g.prepare)
	for batch := range batches {
		load(batch)
		runAll(g.forward)
		runAll(g.backward)
		for i, l := range g.layers {
			AddScaled(l.of(gradient), 1, g.buffers[g.gradients[i]])
		}
	}
}
