package env

import (
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"runtime"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/config"
)

// Vector is [Worlds] in this process. It is not safe for concurrent use.
type Vector struct {
	layout  Layout
	options Options
	groups  [][]*Seat
	envs    []*Env
	crew    *crew
	stopped error // why the worlds cannot be stepped

	// The call in progress, for the workers.
	frame               *Frame
	actions             [][]int32
	reset               ResetOptions
	stepChunk, newChunk job
}

var errClosed = errors.New("the batch is closed")

// NewVector makes a batch in which the opponent's agents play every seat that the caller does not.
func (g *Game) NewVector(options Options, opponent Factory) (*Vector, error) {
	layout, err := g.Layout(options)
	if err != nil {
		return nil, err
	}
	seats, _ := g.Pick(options.Seats...)
	v := &Vector{layout: *layout, options: options, groups: bySide(seats), stopped: ErrNotReset}
	v.stepChunk, v.newChunk = v.step, v.restart

	workers := make([]*worker, min(cmp.Or(options.Workers, runtime.GOMAXPROCS(0)), options.Worlds))
	for i := range workers {
		workers[i] = &worker{scratch: world.NewScratch()}
		if workers[i].opponents, err = NewPlayers(g.Others(seats), opponent); err != nil {
			for _, w := range workers[:i] {
				w.opponents.Close()
			}
			return nil, err
		}
	}
	for range options.Worlds {
		v.envs = append(v.envs, g.newEnv(workers[0].scratch))
	}
	v.crew = newCrew(workers, v.envs)
	return v, nil
}

// Layout implements [Worlds].
func (v *Vector) Layout() *Layout { return &v.layout }

// Reset implements [Worlds].
func (v *Vector) Reset(options ResetOptions, out *Frame) error {
	switch err := options.Check(len(v.envs)); {
	case errors.Is(v.stopped, errClosed), options.Mask != nil && v.stopped != nil:
		return v.stopped
	case err != nil:
		return err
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

func (v *Vector) step(w *worker, first int, envs []*Env) error {
	for _, e := range envs {
		e.world.PrefetchIndex()
	}
	if err := w.opponents.Choose(envs...); err != nil {
		return err
	}
	for i, e := range envs {
		if i+1 < len(envs) {
			envs[i+1].world.PrefetchBulk()
		}
		i += first
		for g := range v.frame.Groups {
			observations := v.frame.Groups[g].Observations
			kernel.Prefetch(part(observations, i, len(observations)/len(v.envs)))
		}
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
			wasDone := e.Done()
			if e.Step(); e.Done() && !wasDone {
				w.episodes++
			}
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

// Advise writes the actions that some players of the caller's seats would take now, in the shape that [Vector.Step]
// takes. It changes no world. A seat that has nothing to decide holds.
func (v *Vector) Advise(advisers *Players, actions [][]int32) error {
	if err := cmp.Or(v.stopped, v.layout.Check(actions)); err != nil {
		return err
	}
	if err := advisers.Choose(v.envs...); err != nil {
		return err
	}
	for i, e := range v.envs {
		for g, seats := range v.groups {
			for s, seat := range seats {
				copy(part(actions[g], i*len(seats)+s, len(seat.Side.Heads)), e.choices[seat.action:])
			}
		}
	}
	return nil
}

// run has the workers do a job for every world. After a failure the worlds must be reset.
func (v *Vector) run(j job, out *Frame) error {
	if err := v.layout.Fits(out); err != nil {
		return err
	}
	v.frame, v.stopped = out, nil
	err := v.crew.run(j)
	if err != nil {
		v.stopped = ErrNotReset
	}
	return err
}

// Snapshot implements [Worlds].
func (v *Vector) Snapshot(world int) ([]byte, error) {
	if err := cmp.Or(v.stopped, v.layout.Has(world)); err != nil {
		return nil, err
	}
	return v.envs[world].Snapshot()
}

// Restore implements [Worlds].
func (v *Vector) Restore(world int, snapshot []byte, out *Frame) error {
	err := cmp.Or(v.stopped, v.layout.Has(world))
	if err == nil && out != nil {
		err = v.layout.Fits(out)
	}
	if err != nil {
		return err
	}
	if err := v.envs[world].Restore(snapshot); err != nil || out == nil {
		return err
	}
	return v.Reset(ResetOptions{Mask: make([]bool, len(v.envs))}, out)
}

// Belief implements [Worlds].
func (v *Vector) Belief(world int, id string) ([]byte, error) {
	seat, err := v.seat(world, id)
	if err != nil {
		return nil, err
	}
	if view := new(belief.View); v.envs[world].Belief(seat, view) {
		return json.Marshal(view.Summary())
	}
	return json.Marshal(nil)
}

// Grant implements [Worlds].
func (v *Vector) Grant(world int, id, recipient string, policy []byte) (bool, error) {
	seat, err := v.seat(world, id)
	if err != nil {
		return false, err
	}
	return v.envs[world].Grant(seat, recipient, policy)
}

// seat finds one of the caller's seats, in a world that is ready.
func (v *Vector) seat(world int, id string) (*Seat, error) {
	var ids []string
	for _, seat := range slices.Concat(v.groups...) {
		if ids = append(ids, seat.ID); seat.ID == id {
			return seat, cmp.Or(v.stopped, v.layout.Has(world))
		}
	}
	return nil, config.Invalid("%s", config.Unknown("seat of the caller", id, ids))
}

// Episodes returns how many episodes the batch has finished.
func (v *Vector) Episodes() (n int64) {
	for _, w := range v.crew.workers {
		n += w.episodes
	}
	return n
}

// Close stops the workers.
func (v *Vector) Close() error {
	if !errors.Is(v.stopped, errClosed) {
		v.crew.dismiss()
		v.stopped, v.envs = errClosed, nil
	}
	return nil
}
