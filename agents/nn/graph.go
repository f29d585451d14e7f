package nn

import (
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// Graph is a computation on a batch of samples. Graphs may share parameters; one goroutine uses each at a time.
type Graph struct {
	// Samples is the size of the batch: up to the capacity for [Graph.Forward], and all of it for [Graph.Backward].
	Samples int

	capacity   int
	parameters *Parameters
	graph      *gorgonia.ExprGraph
	ops        int
	buffers    map[*gorgonia.Node][]float32

	layers            []*Layer
	weights           gorgonia.Nodes // of those layers
	gradients         gorgonia.Nodes // of those weights
	forward, backward []func()
	prepare           []func() // what the backward pass needs that depends only on the weights
}

// Value is a matrix in a graph, with a row for each slot of each sample: all the samples' first slots, then their second.
type Value struct {
	graph        *Graph
	node         *gorgonia.Node
	data         []float32
	slots, width int
	learned      bool // it depends on a weight
}

// Slots returns how many rows each sample has.
func (v *Value) Slots() int { return v.slots }

// Row returns one slot of one sample.
func (v *Value) Row(slot, sample int) []float32 {
	return v.data[(slot*v.graph.Samples+sample)*v.width:][:v.width]
}

// NewGraph starts a graph for batches of up to so many samples.
func NewGraph(p *Parameters, capacity int) *Graph {
	return &Graph{Samples: capacity, capacity: capacity, parameters: p, graph: gorgonia.NewGraph(), buffers: map[*gorgonia.Node][]float32{}}
}

// Input returns a value for the caller to fill in.
func (g *Graph) Input(name string, slots, width int) *Value {
	return g.leaf(name, make([]float32, slots*g.capacity*width), &Value{graph: g, slots: slots, width: width})
}

func (g *Graph) leaf(name string, data []float32, v *Value) *Value {
	matrix := tensor.New(tensor.WithShape(len(data)/v.width, v.width), tensor.WithBacking(data))
	v.data, v.node = data, gorgonia.NewMatrix(g.graph, tensor.Float32, gorgonia.WithName(name), gorgonia.WithValue(matrix))
	g.buffers[v.node] = data
	return v
}

// weightsOf enters a layer's weights in the graph, without copying them.
func (g *Graph) weightsOf(l *Layer) *Value {
	v := g.leaf(l.Name, l.of(g.parameters.Weights), &Value{graph: g, width: padded(l.Out), learned: true})
	g.layers, g.weights = append(g.layers, l), append(g.weights, v.node)
	return v
}

func (g *Graph) add(o *op, inputs gorgonia.Nodes) *gorgonia.Node {
	g.ops++
	o.id, o.arity = g.ops, len(inputs)
	node := gorgonia.Must(gorgonia.ApplyOp(o, inputs...))
	g.buffers[node] = make([]float32, o.shape.TotalSize())
	return node
}

// apply adds a step of the forward pass.
func (g *Graph) apply(name string, slots, width int, run kernel, slope slope, inputs ...*Value) *Value {
	o := &op{name: name, shape: tensor.Shape{slots * g.capacity, width}, run: run, slope: slope}
	var nodes gorgonia.Nodes
	for _, v := range inputs {
		nodes, o.learned = append(nodes, v.node), append(o.learned, v.learned)
	}
	node := g.add(o, nodes)
	g.forward = append(g.forward, g.bind(node, run))
	return &Value{g, node, g.buffers[node], slots, width, true}
}

// derive adds a step of the backward pass, which gives the gradient of a node.
func (g *Graph) derive(of *gorgonia.Node, run kernel, inputs ...*gorgonia.Node) *gorgonia.Node {
	return g.add(&op{name: "gradient", shape: of.Shape().Clone(), run: run, learned: make([]bool, len(inputs))}, inputs)
}
