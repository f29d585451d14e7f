package env

import (
	"fmt"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/solarwar/solarwar/env/internal/world"
)

// job does something to a run of worlds, the first of which has the given index.
type job func(w *worker, first int, envs []*Env) error

// worker is what one goroutine needs to step any world.
type worker struct {
	scratch   *world.Scratch
	opponents *Players
	wake      chan struct{}
	share     share
	episodes  int64
	err       error
	_         [64]byte // keeps the workers' counters on separate cache lines
}

// share is a stretch of the worlds, and how many of them have been taken.
type share struct {
	first, end int
	claimed    atomic.Int64
}

// claim takes the next chunk, which is empty once none is left.
func (s *share) claim(backwards bool) (first, end int) {
	size := s.end - s.first
	chunk := max(2, min(maxChunk, (size-int(s.claimed.Load()))/2))
	to := int(s.claimed.Add(int64(chunk)))
	from, to := to-chunk, min(to, size)
	if backwards {
		return s.end - to, s.end - from
	}
	return s.first + from, s.first + to
}

// crew shares the worlds among goroutines. Each has a home stretch, which stays in its core's
// cache, and helps the others when that is done. The caller's goroutine is the first worker.
type crew struct {
	workers []*worker
	envs    []*Env
	job     job
	done    chan struct{}

	// Each job runs the other way, and so starts on the worlds that the last one left in the cache.
	backwards bool
}

// maxChunk is how many worlds a worker takes at once: few enough to stay in its cache from the
// opponents' decisions to the observations. Chunks shrink towards the end, so that all finish together.
const maxChunk = 16

// patience is how long a goroutine polls before it sleeps. Waking one costs as much as stepping
// several worlds, and in a tight loop the wait is usually shorter than that.
const patience = 30 * time.Microsecond

// await receives from a channel, and reports false once it is closed.
func await(signal chan struct{}) bool {
	for start := time.Now(); len(signal) == 0 && time.Since(start) < patience; {
		runtime.Gosched()
	}
	_, open := <-signal
	return open
}

func newCrew(workers []*worker, envs []*Env) *crew {
	c := &crew{workers: workers, envs: envs, done: make(chan struct{}, len(workers))}
	for i, w := range workers[1:] {
		w.wake = make(chan struct{}, 1)
		go func() {
			for await(w.wake) {
				c.work(i + 1)
				c.done <- struct{}{}
			}
		}()
	}
	return c
}

func (c *crew) run(j job) error {
	c.job, c.backwards = j, !c.backwards
	n := len(c.workers)
	for i, w := range c.workers {
		w.share.first, w.share.end = i*len(c.envs)/n, (i+1)*len(c.envs)/n
		w.share.claimed.Store(0)
	}
	for _, w := range c.workers[1:] {
		w.wake <- struct{}{}
	}
	c.work(0)
	for range n - 1 {
		await(c.done)
	}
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
		for w.err == nil {
			first, end := owner.share.claim(c.backwards)
			if first >= end {
				break
			}
			envs := c.envs[first:end]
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
	for _, w := range c.workers {
		w.opponents.Close()
	}
	c.envs = nil
}
