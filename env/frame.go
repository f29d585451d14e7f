package env

import (
	"unsafe"
)

// Layout describes a batch: which seats the caller has, and the shapes of the tensors.
type Layout struct {
	Spec      Spec
	Worlds    int
	Autoreset Autoreset
	Groups    []Group
	State     []string // the fields of the true state, if it was asked for
}

// Group is the caller's seats of one side.
type Group struct {
	Side  int // in the spec
	Seats []string
}

// Frame is what a batch shows after a reset or a step. The caller owns it, and nothing else
// changes it. Each tensor is row-major, with the world as its first axis.
type Frame struct {
	Groups      []GroupFrame
	State       []float32 // [world, field]; never give it to a policy
	Terminated  []uint8
	Truncated   []uint8
	Ending      []int32  // an index into the spec's endings; −1 while the episode runs
	Steps       []int32  // that the observed episode has had
	EpisodeSeed []uint64 // resets to the episode that the observation belongs to
	Digest      []uint64 // at the end, of all actions and the outcome

	// With [SameStep], Final holds the last frame of each episode that has just ended; its other rows are stale.
	Final *Frame

	// Tensors lists all of the above but Final. Their data lie end to end in Bytes, little-endian.
	Tensors []Tensor
	Bytes   []byte
}

// GroupFrame holds the tensors of one [Group].
type GroupFrame struct {
	Observations           []float32 // [world, seat, field]
	ActionMask, PermitMask []uint8   // [world, seat, choice]
	Alive                  []uint8   // [world, seat]

	Reward               []float32 // [world]
	Cost                 []uint8   // [world, seat, rule]
	Refused, Unavailable []uint8   // [world, seat]
	Score                []float32 // [world], at the end
	Outcome              []float32 // [world, term], at the end
	ForecastTruth        []uint8   // [world, question], at the end
}

// Tensor is one named array of a frame.
type Tensor struct {
	Name  string // such as "terminated" or "defence/observations"
	Type  string // "uint8", "int32", "float32" or "uint64"
	Shape []int  // for one world
	Data  []byte
}

// NewFrame returns a frame to pass to this batch's Reset, Step and Restore.
func (l *Layout) NewFrame() *Frame { return l.FrameIn(l.allocate()) }

// FrameIn is NewFrame in the caller's memory, which must be aligned to 8 bytes and hold [Layout.FrameSize].
func (l *Layout) FrameIn(memory []byte) *Frame {
	f := l.tensorsIn(memory)
	if l.Autoreset == SameStep {
		f.Final = l.tensorsIn(l.allocate())
	}
	return f
}

func (l *Layout) allocate() []byte {
	words := make([]uint64, (l.FrameSize()+7)/8)
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(words))), 8*len(words))
}

func (l *Layout) tensorsIn(memory []byte) *Frame {
	f := &Frame{Groups: make([]GroupFrame, len(l.Groups)), Bytes: memory[:l.FrameSize()]}
	l.carve(&carver{frame: f, worlds: l.Worlds})
	return f
}

// FrameSize returns the length of a frame's bytes.
func (l *Layout) FrameSize() int {
	c := carver{frame: &Frame{Groups: make([]GroupFrame, len(l.Groups))}, worlds: l.Worlds}
	l.carve(&c)
	return c.offset
}

// carve lays out the tensors, widest type first, so that each is aligned without padding.
func (l *Layout) carve(c *carver) {
	f := c.frame
	carve(c, &f.EpisodeSeed, "episode_seed", "uint64")
	carve(c, &f.Digest, "digest", "uint64")
	carve(c, &f.Steps, "steps", "int32")
	if l.State != nil {
		carve(c, &f.State, "state", "float32", len(l.State))
	}
	carve(c, &f.Ending, "ending", "int32")
	for i, group := range l.Groups {
		g, side, seats := &f.Groups[i], &l.Spec.Sides[group.Side], len(group.Seats)
		carve(c, &g.Observations, side.ID+"/observations", "float32", seats, len(side.Fields))
		carve(c, &g.Reward, side.ID+"/reward", "float32")
		carve(c, &g.Score, side.ID+"/score", "float32")
		carve(c, &g.Outcome, side.ID+"/outcome", "float32", len(side.Outcome))
	}
	for i, group := range l.Groups {
		g, side, seats := &f.Groups[i], &l.Spec.Sides[group.Side], len(group.Seats)
		carve(c, &g.ActionMask, side.ID+"/action_mask", "uint8", seats, side.MaskSize())
		carve(c, &g.PermitMask, side.ID+"/permit_mask", "uint8", seats, side.MaskSize())
		carve(c, &g.Alive, side.ID+"/alive", "uint8", seats)
		carve(c, &g.Cost, side.ID+"/cost", "uint8", seats, len(l.Spec.Rules))
		carve(c, &g.ForecastTruth, side.ID+"/forecast_truth", "uint8", len(side.Questions))
		carve(c, &g.Refused, side.ID+"/refused", "uint8", seats)
		carve(c, &g.Unavailable, side.ID+"/unavailable", "uint8", seats)
	}
	carve(c, &f.Terminated, "terminated", "uint8")
	carve(c, &f.Truncated, "truncated", "uint8")
}

type carver struct {
	frame          *Frame
	worlds, offset int
}

// carve gives a field the next stretch of the frame's bytes, or only counts it if there are none yet.
func carve[T uint8 | int32 | float32 | uint64](c *carver, field *[]T, name, elementType string, shape ...int) {
	count := c.worlds
	for _, n := range shape {
		count *= n
	}
	size := count * int(unsafe.Sizeof(T(0)))
	if c.frame.Bytes != nil {
		data := c.frame.Bytes[c.offset:][:size]
		*field = unsafe.Slice((*T)(unsafe.Pointer(unsafe.SliceData(data))), count)
		c.frame.Tensors = append(c.frame.Tensors, Tensor{name, elementType, shape, data})
	}
	c.offset += size
}

// Ended reports whether a world's episode has ended, either way.
func (f *Frame) Ended(world int) bool { return f.Terminated[world]|f.Truncated[world] != 0 }

// NewActions returns actions to pass to this batch's Step, all "hold": [world, seat, head] for each group.
func (l *Layout) NewActions() [][]int32 {
	actions := make([][]int32, len(l.Groups))
	for i, group := range l.Groups {
		actions[i] = make([]int32, l.Worlds*len(group.Seats)*len(l.Spec.Sides[group.Side].Heads))
	}
	return actions
}

// Sample draws available actions for every seat in a frame. The same key gives the same draws.
func (l *Layout) Sample(f *Frame, key uint64, actions [][]int32) {
	for i, group := range l.Groups {
		side := &l.Spec.Sides[group.Side]
		choices, heads := side.MaskSize(), len(side.Heads)
		for row := range l.Worlds * len(group.Seats) {
			side.Sample(part(f.Groups[i].ActionMask, row, choices), key<<32|uint64(row<<2|i), part(actions[i], row, heads))
		}
	}
}
