package env

import "github.com/solarwar/solarwar/internal/config"

// Autoreset says what follows the step that ends an episode. That step always carries the end
// flags, the last reward and the score.
type Autoreset uint8

// The modes, which are Gymnasium's.
const (
	// NextStep shows the last observation. The next step ignores the world's action, and shows the
	// first observation of a new episode with no reward.
	NextStep Autoreset = iota
	// SameStep shows the first observation of a new episode, and the last one in [Frame.Final].
	SameStep
	// Disabled keeps showing the last frame, with no reward, until the world is reset.
	Disabled
)

// MaxWorlds limits one batch.
const MaxWorlds = 1 << 17

// Options configure a batch.
type Options struct {
	Worlds    int
	Seats     []string // seats or sides for the caller; all the first side's if empty
	Autoreset Autoreset
	Split     Split
	Stream    uint32
	State     bool // add the true state to frames, for a centralised critic
	Workers   int  // goroutines; one for each core if zero. It never changes a result.
}

// ResetOptions say which worlds start again, and from what.
type ResetOptions struct {
	// Seed gives world i the seed *Seed + i. Without it each world takes the seed that follows its
	// last, or a random one if it has had none.
	Seed *uint64
	// Mask picks the worlds to reset; all if it is nil.
	Mask []bool
}

// Worlds is a batch of episodes that step together, in this process or behind gRPC.
// A call that is refused as invalid changes nothing.
type Worlds interface {
	Layout() *Layout
	Reset(options ResetOptions, out *Frame) error
	Step(actions [][]int32, out *Frame) error
	// Snapshot saves one world, with its random state and its opponents' memory.
	Snapshot(world int) ([]byte, error)
	// Restore puts a snapshot that was made under the same rules into a world. out may be nil.
	Restore(world int, snapshot []byte, out *Frame) error
	// Belief returns what a seat of one world knows, as the JSON of a [belief.Summary], or null if it is lost.
	Belief(world int, seat string) ([]byte, error)
	// Grant is [Env.Grant] for a seat of one world.
	Grant(world int, seat, recipient string, policy []byte) (sent bool, err error)
	Close() error
}

// ErrNotReset is the error of using a batch before all its worlds have been reset.
var ErrNotReset = config.Invalid("reset all worlds first")

// Check refuses options that no game could take.
func (o *Options) Check() error {
	const maxWorkers = 1024
	switch {
	case o.Worlds < 1 || o.Worlds > MaxWorlds:
		return config.Invalid("a batch has from 1 to %d worlds, not %d", MaxWorlds, o.Worlds)
	case o.Workers < 0 || o.Workers > maxWorkers:
		return config.Invalid("a batch has at most %d workers, not %d", maxWorkers, o.Workers)
	case o.Autoreset > Disabled:
		return config.Invalid("unknown autoreset mode %d", o.Autoreset)
	case o.Split > Eval:
		return config.Invalid("unknown split %d", o.Split)
	}
	return nil
}

// Check refuses options that do not fit a batch of the given size.
func (o *ResetOptions) Check(worlds int) error {
	if o.Mask != nil && len(o.Mask) != worlds {
		return config.Invalid("the reset mask has %d entries for %d worlds", len(o.Mask), worlds)
	}
	return nil
}

// Layout checks options, and describes the batch that they would make.
func (g *Game) Layout(options Options) (*Layout, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	seats, err := g.Pick(options.Seats...)
	if err != nil {
		return nil, err
	}
	l := &Layout{Spec: g.Spec, Worlds: options.Worlds, Autoreset: options.Autoreset}
	if options.State {
		l.State = g.StateFields()
	}
	for _, seats := range bySide(seats) {
		group := Group{Side: seats[0].Side.Index}
		for _, seat := range seats {
			group.Seats = append(group.Seats, seat.ID)
		}
		l.Groups = append(l.Groups, group)
	}
	return l, nil
}

// Check reports the first fault in the shape or the range of a batch's actions.
func (l *Layout) Check(actions [][]int32) error {
	if len(actions) != len(l.Groups) {
		return config.Invalid("actions for %d sides were given, but the caller plays %d", len(actions), len(l.Groups))
	}
	for i, group := range l.Groups {
		side, seats := &l.Spec.Sides[group.Side], len(group.Seats)
		heads := len(side.Heads)
		if len(actions[i]) != l.Worlds*seats*heads {
			return config.Invalid("%s has %d actions, but needs %d worlds × %d seats × %d heads", side.ID, len(actions[i]), l.Worlds, seats, heads)
		}
		for row := range l.Worlds * seats {
			if err := side.check(part(actions[i], row, heads)); err != nil {
				return config.Invalid("world %d, %s: %v", row/seats, group.Seats[row%seats], err)
			}
		}
	}
	return nil
}

// Has refuses the index of a world that the batch lacks.
func (l *Layout) Has(world int) error {
	if world < 0 || world >= l.Worlds {
		return config.Invalid("there is no world %d in a batch of %d", world, l.Worlds)
	}
	return nil
}

// Fits refuses a frame that was made for a batch of another shape.
func (l *Layout) Fits(f *Frame) error {
	ok := f != nil && len(f.State) == l.Worlds*len(l.State) && len(f.Ending) == l.Worlds && len(f.Groups) == len(l.Groups) && (f.Final != nil) == (l.Autoreset == SameStep)
	for i := 0; ok && i < len(l.Groups); i++ {
		side, rows := &l.Spec.Sides[l.Groups[i].Side], l.Worlds*len(l.Groups[i].Seats)
		ok = len(f.Groups[i].Observations) == rows*len(side.Fields) && len(f.Groups[i].ActionMask) == rows*side.MaskSize()
	}
	if !ok {
		return config.Invalid("the frame was not made by this batch's layout")
	}
	return nil
}
