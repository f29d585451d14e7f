package ppo

import (
	"cmp"
	"math/bits"
	"runtime"
	"slices"
	"time"

	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/rng"
)

// Trainer is a run in progress. Its sides take turns, an iteration each.
type Trainer struct {
	Curve []Point

	game      *env.Game
	plan      Plan
	learners  []*learner
	iteration int
	seconds   float64
}

// NewTrainer starts a run, or continues one from its unfinished checkpoint, if that is not nil.
// The number of workers changes no result; zero means one for each core.
func NewTrainer(game *env.Game, plan Plan, opponent, teacher env.Factory, workers int, from *checkpoints.Checkpoint) (*Trainer, error) {
	began := time.Now()
	sides, err := plan.check(game)
	if err != nil {
		return nil, err
	}
	t := &Trainer{game: game, plan: plan}
	for _, side := range sides {
		l, err := newLearner(game, side, &plan, cmp.Or(workers, runtime.GOMAXPROCS(0)))
		if err != nil {
			return nil, err
		}
		t.learners = append(t.learners, l)
	}
	if from != nil {
		if err := t.resume(from); err != nil {
			return nil, config.Invalid("%v", err)
		}
	}
	for _, l := range t.learners {
		var seen *moments
		if err = l.open(game, league(t.learners, plan.SelfPlay, opponent), teacher); err == nil {
			seen, err = l.warmUp(t.key(l).With(rng.Name("warm up")), game.Spec.Steps)
		}
		if err != nil {
			t.Close()
			return nil, err
		}
		if from == nil && plan.Observe == Belief {
			seen.normalise(l.Side)
		}
	}
	t.seconds += time.Since(began).Seconds()
	return t, nil
}

// check refuses a plan that does not suit the game, and returns the sides that it trains.
func (p *Plan) check(game *env.Game) (sides []*env.Side, err error) {
	for _, id := range p.Sides {
		side, err := game.Side(id)
		if err != nil {
			return nil, err
		}
		if side.ID != id || slices.Contains(sides, side) {
			return nil, config.Invalid("name each side once, not %q", p.Sides)
		}
		sides = append(sides, side)
	}
	opposed := func(side *env.Side) bool { return game.Scenario.Sides[side.Knowledge.Side].Score.Opposes != "" }
	switch {
	case len(sides) == 0 || p.Steps < 0 || !(p.Minutes >= 0) || p.Steps == 0 && p.Minutes == 0:
		return nil, config.Invalid("a run needs a side, and a positive number of steps or minutes")
	case bits.OnesCount(uint(p.Minibatch)) != 1:
		return nil, config.Invalid("a minibatch is a power of two, not %d", p.Minibatch)
	case shardWorlds%p.Twins != 0 || p.Worlds%p.Twins != 0:
		return nil, config.Invalid("twins must be a power of two that divides worlds, not %d", p.Twins)
	case p.Worlds*p.Horizon < 2:
		return nil, config.Invalid("a rollout needs at least two steps; raise worlds or horizon")
	case !(p.SelfPlay >= 0 && p.SelfPlay <= 1):
		return nil, config.Invalid("self-play is a share of the episodes, from 0 to 1")
	case p.SelfPlay > 0 && (len(sides) < 2 || !slices.ContainsFunc(sides, opposed)):
		return nil, config.Invalid("self-play needs both sides of a zero-sum scenario")
	}
	const most = 8 << 30
	size := 0
	for _, side := range sides {
		floats := max(len(side.Fields), game.Spec.Steps) + side.MaskSize() + 64
		if p.Critic == "state" {
			floats += len(game.StateFields())
		}
		size += p.Worlds * (game.WorldSize() + 4*floats*(p.Horizon+1)*len(side.Seats))
		size += p.Minibatch / pieceSamples * 4 * p.Hidden * (floats + p.Layers*p.Hidden)
	}
	if size > most {
		return nil, config.Invalid("this run would take about %d GiB, and the limit is %d; lower worlds, horizon or minibatch", size>>30, most>>30)
	}
	return sides, nil
}

func (t *Trainer) key(l *learner) rng.Key {
	return rng.Name(l.side.ID).With(rng.Key(t.plan.Seed)).With(rng.Key(t.iteration))
}

// steps returns those of the side that has had fewest.
func (t *Trainer) steps() int64 {
	return slices.MinFunc(t.learners, func(a, b *learner) int { return cmp.Compare(a.steps, b.steps) }).steps
}

// Progress returns the share of the run that is done. It is finished at 1.
func (t *Trainer) Progress() (share float64) {
	if t.plan.Steps > 0 {
		share = float64(t.steps()) / float64(t.plan.Steps)
	}
	if t.plan.Minutes > 0 && t.iteration > 0 {
		share = max(share, t.seconds/60/t.plan.Minutes)
	}
	return min(1, share)
}

// Iterate does one iteration for each side, and returns their points.
func (t *Trainer) Iterate() ([]Point, error) {
	left := 1 - t.Progress()
	t.iteration++
	for _, l := range t.learners {
		began, before := time.Now(), l.steps
		p, err := l.iterate(t.key(l), left)
		if err != nil {
			return nil, err
		}
		l.remember(t.key(l).With(rng.Name("remember")), t.iteration)
		took := time.Since(began).Seconds()
		t.seconds += took
		p.Iteration, p.Seconds, p.Speed = t.iteration, t.seconds, float64((l.steps-before)*int64(l.seats))/took
		t.Curve = append(t.Curve, p)
	}
	return t.Curve[len(t.Curve)-len(t.learners):], nil
}

// Close stops the opponents and the teachers.
func (t *Trainer) Close() {
	for _, l := range t.learners {
		l.close()
	}
}
