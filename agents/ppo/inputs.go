package ppo

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/checkpoints"
)

// inputs turns what a seat is given into what its network reads: the loose inputs, then each member of each set.
type inputs struct {
	side         *checkpoints.Side
	order        []int // where each input comes from
	loose        int   // how many are in no set
	heads        []int // their sizes
	choices      int
	unrestricted []uint8
}

func newInputs(side *checkpoints.Side) inputs {
	in := inputs{side: side}
	for _, head := range side.Heads {
		in.heads, in.choices = append(in.heads, len(head.Choices)), in.choices+len(head.Choices)
	}
	in.unrestricted = slices.Repeat([]uint8{1}, in.choices)

	var members []int
	inSet := make([]bool, len(side.Mean))
	for _, set := range side.Sets {
		for _, field := range slices.Concat(set.Fields...) {
			members, inSet[field] = append(members, field), true
		}
	}
	for field := range inSet {
		if !inSet[field] {
			in.order = append(in.order, field)
		}
	}
	in.order, in.loose = append(in.order, members...), len(in.order)
	return in
}

// offered returns the mask that the policy chooses within.
func (in *inputs) offered(possible, permitted []uint8) []uint8 {
	switch {
	case in.side.Observe == Blind:
		return in.unrestricted
	case in.side.Mask == "action":
		return possible
	}
	return permitted
}

// holdUnlessOffered confines a teacher's action to what the policy could have chosen.
func (in *inputs) holdUnlessOffered(action []int32, mask []uint8) {
	for head, size := range in.heads {
		action[head], mask = action[head]*int32(mask[action[head]]), mask[size:]
	}
}

// encode writes a seat's input. Without its belief, that is a flag for each step, after any mask.
func (in *inputs) encode(observation []float32, mask []uint8, step int, out []float32) {
	if in.side.Observe == Belief {
		mean, scale := in.side.Mean, in.side.Scale
		for i, field := range in.order {
			out[i] = (observation[field] - mean[field]) * scale[field]
		}
		return
	}
	clear(out)
	if in.side.Observe == Masks {
		for i, offered := range mask {
			out[i] = float32(offered)
		}
		out = out[len(mask):]
	}
	out[min(step, len(out)-1)] = 1
}

// moments gathers the mean and the spread of each field.
type moments struct {
	count        float64
	sum, squares []float64
}

func (m *moments) add(observations []float32) {
	for row := range slices.Chunk(observations, len(m.sum)) {
		for field, x := range row {
			m.sum[field] += float64(x)
			m.squares[field] += float64(x) * float64(x)
		}
		m.count++
	}
}

// normalise sets a side's means and scales. The members of a set share theirs, so that they stay alike.
func (m *moments) normalise(side *checkpoints.Side) {
	const leastSpread = 0.1 // a field that is still in random play may move once the policy has learned
	set := func(fields ...int) {
		var mean, square float64
		for _, field := range fields {
			n := m.count * float64(len(fields))
			mean, square = mean+m.sum[field]/n, square+m.squares[field]/n
		}
		for _, field := range fields {
			side.Mean[field], side.Scale[field] = float32(mean), float32(1/math.Sqrt(max(square-mean*mean, leastSpread*leastSpread)))
		}
	}
	for field := range m.sum {
		set(field)
	}
	for _, s := range side.Sets {
		for i := range s.Fields[0] {
			var alike []int
			for _, member := range s.Fields {
				alike = append(alike, member[i])
			}
			set(alike...)
		}
	}
}
