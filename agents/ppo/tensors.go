package ppo

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/agents/nn"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/env"
)

// stored is a tensor of a checkpoint, named and shaped as for PyTorch's Linear.
type stored struct {
	name   string
	shape  []int
	places []int // of its values among the parameters
}

func (p *policy) tensors(side string) iter.Seq[stored] {
	return func(yield func(stored) bool) {
		for _, l := range p.Layers {
			weight, bias := stored{name: side + "." + l.Name + ".weight", shape: []int{l.Out, l.In}}, stored{name: side + "." + l.Name + ".bias", shape: []int{l.Out}}
			for out := range l.Out {
				for in := range l.In {
					weight.places = append(weight.places, l.Weight(out, in))
				}
				bias.places = append(bias.places, l.Weight(out, l.In))
			}
			if !yield(weight) || l.Biased && !yield(bias) {
				return
			}
		}
	}
}

// export adds a vector with the layout of the policy's weights to a checkpoint, under a prefix.
func (p *policy) export(c *checkpoints.Checkpoint, prefix string, vector []float32) {
	for t := range p.tensors(prefix) {
		values := make([]float32, len(t.places))
		for i, place := range t.places {
			values[i] = vector[place]
		}
		c.Tensors[t.name] = checkpoints.Tensor{Shape: t.shape, Values: values}
	}
}

// fill undoes export. Only a critic's tensors may be left over.
func (p *policy) fill(c *checkpoints.Checkpoint, prefix string, vector []float32) error {
	unused := maps.Clone(c.Tensors)
	for t := range p.tensors(prefix) {
		found, ok := c.Tensors[t.name]
		if !ok {
			return fmt.Errorf("it lacks the tensor %s", t.name)
		}
		if !slices.Equal(found.Shape, t.shape) {
			return fmt.Errorf("the tensor %s has the shape %v, and needs %v", t.name, found.Shape, t.shape)
		}
		for i, place := range t.places {
			vector[place] = found.Values[i]
		}
		delete(unused, t.name)
	}
	for _, name := range slices.Sorted(maps.Keys(unused)) {
		if layer, ours := strings.CutPrefix(name, prefix+"."); ours && !strings.HasPrefix(layer, "critic") {
			return fmt.Errorf("the tensor %s is no part of a network that this program knows", name)
		}
	}
	return nil
}

// load returns a checkpoint's policy for a side, without its critic.
func load(c *checkpoints.Checkpoint, side *env.SideSpec) (*policy, error) {
	header, err := c.For(side)
	if err != nil {
		return nil, err
	}
	if err := checkHeader(header, side); err != nil {
		return nil, err
	}
	var s shape
	outputs := func(layer string) int { return len(c.Tensors[side.ID+"."+layer+".bias"].Values) }
	for n := outputs("trunk.0"); n > 0; n = outputs(fmt.Sprint("trunk.", len(s.hidden))) {
		s.hidden = append(s.hidden, n)
	}
	if s.hidden == nil {
		return nil, fmt.Errorf("it lacks the tensor %s.trunk.0.bias", side.ID)
	}
	if len(header.Sets) > 0 {
		s.slots = max(1, outputs("sets."+header.Sets[0].Name+".embed"))
	}
	if widest := max(slices.Max(s.hidden), s.slots); widest > maxWidth || len(s.hidden) > maxLayers {
		return nil, fmt.Errorf("it has %d layers of up to %d units, and the limit is %d of %d", len(s.hidden), widest, maxLayers, maxWidth)
	}
	p := newPolicy(header, s)
	return p, p.fill(c, side.ID, p.Weights)
}

// The largest network, which the ranges of [Settings] also keep to.
const maxWidth, maxLayers, maxInputs = 2048, 8, 1 << 16

// checkHeader refuses what no network could be built from.
func checkHeader(h *checkpoints.Side, side *env.SideSpec) error {
	least, most := len(side.Fields), len(side.Fields)
	switch h.Observe {
	case Belief:
	case Masks:
		least, most = side.MaskSize()+1, maxInputs
	case Blind:
		least, most = 1, maxInputs
	default:
		return fmt.Errorf("observe is %q, and must be belief, masks or blind", h.Observe)
	}
	switch f := nn.Activation(h.Activation); {
	case f != nn.ReLU && f != nn.Tanh:
		return fmt.Errorf("the activation is %q, and must be relu or tanh", f)
	case h.Mask != "permit" && h.Mask != "action":
		return fmt.Errorf("the mask is %q, and must be permit or action", h.Mask)
	case len(h.Mean) < least || len(h.Mean) > most || len(h.Scale) != len(h.Mean):
		return fmt.Errorf("it has %d means and %d scales, and needs one of each for every input", len(h.Mean), len(h.Scale))
	case len(h.Questions) > maxWidth:
		return errors.New("it has too many questions")
	}
	known := side.Sets()
	for _, set := range h.Sets {
		i := slices.IndexFunc(known, set.Equal)
		if i < 0 || h.Observe != Belief {
			return fmt.Errorf("its set %q is not one of the scenario's", set.Name)
		}
		known = slices.Delete(known, i, i+1)
	}
	return nil
}
