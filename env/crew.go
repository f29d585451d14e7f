package env

import (
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/solarwar/solarwar/env/internal/world"
)

// job does something to a run of worlds, the first of which has the given index.
type job func(w *worker, first int, envs []*Env) error

// worker is what one goroutine needs to step any world.
type worker struct {
	scratch   *world.Scratch
	opponents *Players
	wake      chan struct{}
	next, end atomic.Int64 // its share of the worlds, of which it has yet to start those from next on
	episodes  int64
	err       error
	_         [64]byte // keeps the workers' counters on separate cache lines
}

// crew shares the worlds among goroutines. Each has a home stretch, which stays in its core's
// cache, and helps the others when that is done. The caller's goroutine is the first worker.
type crew struct {
	workers []*worker
	envs    []*Env
	job     job
	busy    sync.WaitGroup
}

// chunk is how many worlds a worker takes at once: few enough to stay in its cache from the
// opponents' decisions to the observations.
const chunk = 16

func newCrew(workers []*worker, envs []*Env) *crew {
	c := &crew{workers: workers, envs: envs}
	for i, w := range workers[1:] {
		w.wake = make(chan struct{}, 1)
		go func() {
			for range w.wake {
				c.work(i + 1)
				c.busy.Done()
			}
		}()
	}
	return c
}

func (c *crew) run(j job) error {
	c.job = j
	n := len(c.workers)
	for i, w := range c.workers {
		w.next.Store(int64(i * len(c.envs) / n))
		w.end.Store(int64((i + 1) * len(c.envs) / n))
	}
	c.busy.Add(n - 1)
	for _, w := range c.workers[1:] {
		w.wake <- struct{}{}
	}
	c.work(0)
	c.busy.Wait()
	for _, w := range c.workers {
		if w.err != nil {
			return w.err
		}
	}
	return nil
}

func (c *crew) work(me int) {
	w := c.workers[me]
	w.err = nil
	defer func() {
		// One broken world, from a forged snapshot say, must not end a server that others share.
		if cause := recover(); cause != nil {
			w.err = fmt.Errorf("a world failed: %v", cause)
		}
	}()
	for i := range c.workers {
		owner := c.workers[(me+i)%len(c.workers)]
		for end := int(owner.end.Load()); w.err == nil; {
			first := int(owner.next.Add(chunk)) - chunk
			if first >= end {
				break
			}
			envs := c.envs[first:min(first+chunk, end)]
			for _, e := range envs {
				e.world.Scratch = w.scratch
			}
			w.err = c.job(w, first, envs)
		}
	}
}

func (c *crew) dismiss() {
	for _, w := range c.workers[1:] {
		close(w.wake)
	}
	c.envs = nil
}
