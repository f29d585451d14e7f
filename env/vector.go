package env

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"runtime"

	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/config"
)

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
	Workers   int // goroutines; one for each core if zero. It never changes a result.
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
	// Restore puts a snapshot that was made under the same rules into a world.
	Restore(world int, snapshot []byte, out *Frame) error
	Close() error
}

// Vector is [Worlds] in this process. It is not safe for concurrent use.
type Vector struct {
	layout  Layout
	options Options
	groups  [][]*Seat
	envs    []*Env
	crew    *crew
	size    int   // of a frame's bytes
	stopped error // why the worlds cannot be stepped

	// The call in progress, for the workers.
	frame               *Frame
	actions             [][]int32
	reset               ResetOptions
	stepChunk, newChunk job
}

// ErrNotReset is the error of using a batch before all its worlds have been reset.
var ErrNotReset = config.Invalid("reset all worlds first")

var errClosed = errors.New("the batch is closed")

// NewVector makes a batch in which the opponent's agents play every seat that the caller does not.
func (g *Game) NewVector(options Options, opponent Factory) (*Vector, error) {
	layout, err := g.Layout(options)
	if err != nil {
		return nil, err
	}
	seats, _ := g.Pick(options.Seats...)
	v := &Vector{layout: *layout, options: options, groups: bySide(seats), size: layout.FrameSize(), stopped: ErrNotReset}
	v.stepChunk, v.newChunk = v.step, v.restart

	workers := make([]*worker, min(cmp.Or(options.Workers, runtime.GOMAXPROCS(0)), options.Worlds))
	for i := range workers {
		workers[i] = &worker{scratch: world.NewScratch()}
		if workers[i].opponents, err = NewPlayers(g.Others(seats), opponent); err != nil {
			return nil, err
		}
	}
	for range options.Worlds {
		v.envs = append(v.envs, g.newEnv(workers[0].scratch))
	}
	v.crew = newCrew(workers, v.envs)
	return v, nil
}

// Layout checks options, and describes the batch that they would make.
func (g *Game) Layout(options Options) (*Layout, error) {
	const maxWorkers = 1024
	switch {
	case options.Worlds < 1 || options.Worlds > MaxWorlds:
		return nil, config.Invalid("a batch has from 1 to %d worlds, not %d", MaxWorlds, options.Worlds)
	case options.Workers < 0 || options.Workers > maxWorkers:
		return nil, config.Invalid("a batch has at most %d workers, not %d", maxWorkers, options.Workers)
	case options.Autoreset > Disabled:
		return nil, config.Invalid("unknown autoreset mode %d", options.Autoreset)
	case options.Split > Eval:
		return nil, config.Invalid("unknown split %d", options.Split)
	}
	seats, err := g.Pick(options.Seats...)
	if err != nil {
		return nil, err
	}
	l := &Layout{Spec: g.Spec, Worlds: options.Worlds, Autoreset: options.Autoreset}
	for _, seats := range bySide(seats) {
		group := Group{Side: seats[0].Side.Index}
		for _, seat := range seats {
			group.Seats = append(group.Seats, seat.ID)
		}
		l.Groups = append(l.Groups, group)
	}
	return l, nil
}

// Layout implements [Worlds].
func (v *Vector) Layout() *Layout { return &v.layout }

// Reset implements [Worlds].
func (v *Vector) Reset(options ResetOptions, out *Frame) error {
	switch {
	case errors.Is(v.stopped, errClosed), options.Mask != nil && v.stopped != nil:
		return v.stopped
	case options.Mask != nil && len(options.Mask) != len(v.envs):
		return config.Invalid("the reset mask has %d entries for %d worlds", len(options.Mask), len(v.envs))
	case options.Seed == nil && v.stopped != nil:
		options.Seed = new(rand.Uint64() >> 2)
	}
	v.reset = options
	return v.run(v.newChunk, out)
}

func (v *Vector) restart(_ *worker, first int, envs []*Env) error {
	for i, e := range envs {
		if i += first; v.reset.Mask == nil || v.reset.Mask[i] {
			seed := e.Seed().Next()
			if v.reset.Seed != nil {
				seed = Seed{v.options.Split, v.options.Stream, *v.reset.Seed + uint64(i)}
			}
			if err := e.Reset(seed); err != nil {
				return err
			}
		}
		v.showResult(v.frame, i, false)
		v.showState(v.frame, i)
	}
	return nil
}

// Step implements [Worlds].
func (v *Vector) Step(actions [][]int32, out *Frame) error {
	if v.stopped != nil {
		return v.stopped
	}
	if err := v.layout.Check(actions); err != nil {
		return err
	}
	v.actions = actions
	return v.run(v.stepChunk, out)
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

func (v *Vector) step(w *worker, first int, envs []*Env) error {
	if err := w.opponents.Choose(envs...); err != nil {
		return err
	}
	for i, e := range envs {
		i += first
		if e.Done() && v.options.Autoreset != Disabled {
			if err := e.Reset(e.Seed().Next()); err != nil {
				return err
			}
		} else {
			for g, seats := range v.groups {
				for s, seat := range seats {
					copy(e.choices[seat.action:], part(v.actions[g], i*len(seats)+s, len(seat.Side.Heads)))
				}
			}
			e.Step()
		}
		v.showResult(v.frame, i, true)
		if e.Done() && v.options.Autoreset == SameStep {
			v.showResult(v.frame.Final, i, true)
			v.showState(v.frame.Final, i)
			if err := e.Reset(e.Seed().Next()); err != nil {
				return err
			}
		}
		v.showState(v.frame, i)
	}
	return nil
}

// run has the workers do a job for every world. After a failure the worlds must be reset.
func (v *Vector) run(j job, out *Frame) error {
	if err := v.fits(out); err != nil {
		return err
	}
	v.frame, v.stopped = out, nil
	err := v.crew.run(j)
	if err != nil {
		v.stopped = ErrNotReset
	}
	return err
}

func (v *Vector) fits(f *Frame) error {
	if f == nil || len(f.Bytes) != v.size || len(f.Ending) != len(v.envs) || (f.Final != nil) != (v.options.Autoreset == SameStep) {
		return config.Invalid("the frame was not made by this batch's layout")
	}
	return nil
}

// Snapshot implements [Worlds].
func (v *Vector) Snapshot(world int) ([]byte, error) {
	if err := v.has(world); err != nil {
		return nil, err
	}
	return v.envs[world].Snapshot()
}

// Restore implements [Worlds].
func (v *Vector) Restore(world int, snapshot []byte, out *Frame) error {
	if err := cmp.Or(v.has(world), v.fits(out)); err != nil {
		return err
	}
	if err := v.envs[world].Restore(snapshot); err != nil {
		return err
	}
	return v.Reset(ResetOptions{Mask: make([]bool, len(v.envs))}, out)
}

func (v *Vector) has(world int) error {
	if v.stopped == nil && (world < 0 || world >= len(v.envs)) {
		return config.Invalid("there is no world %d in a batch of %d", world, len(v.envs))
	}
	return v.stopped
}

// Close stops the workers.
func (v *Vector) Close() error {
	if !errors.Is(v.stopped, errClosed) {
		v.crew.dismiss()
		v.stopped, v.envs = errClosed, nil
	}
	return nil
}
