package nn

import (
	"math"
	"math/rand/v2"
)

// Parameters holds the weights of some layers, end to end, so that an optimiser sees one vector.
type Parameters struct {
	Weights []float32
	Layers  []*Layer
}

// Layer is a linear map. Its weights are a row for each input, and then one of biases if it has them.
// Rows are padded with zeros, which stay zero since nothing depends on them.
type Layer struct {
	Name    string
	In, Out int
	Biased  bool

	offset int
}

// Add appends a layer of zeros. No graph may have been built on the parameters yet.
func (p *Parameters) Add(name string, in, out int, biased bool) *Layer {
	l := &Layer{name, in, out, biased, len(p.Weights)}
	p.Layers, p.Weights = append(p.Layers, l), append(p.Weights, make([]float32, l.rows()*padded(out))...)
	return l
}

func (l *Layer) rows() int {
	if l.Biased {
		return l.In + 1
	}
	return l.In
}

// of returns the layer's part of the weights, or of a vector with their layout.
func (l *Layer) of(all []float32) []float32 { return all[l.offset:][:l.rows()*padded(l.Out)] }

// Weight returns where the weight from an input to an output is among the parameters. Input In is the bias.
func (l *Layer) Weight(out, in int) int { return l.offset + in*padded(l.Out) + out }

// Randomise draws a layer's weights from N(0, gain²/In), and leaves its biases.
func (p *Parameters) Randomise(l *Layer, gain float64, r *rand.Rand) {
	for in := range l.In {
		for out := range l.Out {
			p.Weights[l.Weight(out, in)] = float32(gain / math.Sqrt(float64(l.In)) * r.NormFloat64())
		}
	}
}
