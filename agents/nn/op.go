package nn

import (
	"fmt"
	"hash"
	"io"

	"github.com/chewxy/hm"
	"gorgonia.org/gorgonia"
	"gorgonia.org/tensor"
)

// op is a gorgonia operation on float32 matrices.
type op struct {
	name      string
	id, arity int // gorgonia merges nodes whose operations hash alike
	shape     tensor.Shape
	run       kernel
	slope     slope  // nil in the backward pass
	learned   []bool // which inputs have a gradient
}

// kernel computes an operation. out starts as zeros, and then holds what the kernel last left in it.
type kernel func(out []float32, in [][]float32)

// slope builds the gradient of each input from that of the output. It gives nil for data.
type slope func(in gorgonia.Nodes, out, gradient *gorgonia.Node) gorgonia.Nodes

var matrixType = gorgonia.TensorType{Dims: 2, Of: tensor.Float32}

func (o *op) Arity() int { return o.arity }

func (o *op) Type() hm.Type {
	signature := make([]hm.Type, o.arity+1)
	for i := range signature {
		signature[i] = matrixType
	}
	return hm.NewFnType(signature...)
}

func (o *op) InferShape(...gorgonia.DimSizer) (tensor.Shape, error) { return o.shape.Clone(), nil }

func (o *op) Do(values ...gorgonia.Value) (gorgonia.Value, error) {
	out, in := make([]float32, o.shape.TotalSize()), make([][]float32, len(values))
	for i, v := range values {
		in[i] = v.(*tensor.Dense).Float32s()
	}
	o.run(out, in)
	return tensor.New(tensor.WithShape(o.shape...), tensor.WithBacking(out)), nil
}

func (o *op) DiffWRT(int) []bool { return o.learned }

func (o *op) SymDiff(in gorgonia.Nodes, out, gradient *gorgonia.Node) (gorgonia.Nodes, error) {
	return o.slope(in, out, gradient), nil
}

func (*op) ReturnsPtr() bool        { return false }
func (*op) CallsExtern() bool       { return false }
func (*op) OverwritesInput() int    { return -1 }
func (o *op) WriteHash(h hash.Hash) { _, _ = io.WriteString(h, o.String()) }
func (o *op) Hashcode() uint32      { return uint32(o.id) }
func (o *op) String() string        { return fmt.Sprint(o.name, "#", o.id) }
