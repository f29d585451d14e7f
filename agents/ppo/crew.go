package ppo

import (
	"errors"
	"sync"
	"sync/atomic"
)

// crew is a number of workers.
type crew int

// each does n jobs, and tells each which worker it is on.
func (c crew) each(n int, job func(worker, i int) error) error {
	var next atomic.Int64
	var all sync.WaitGroup
	faults := make([]error, min(int(c), n))
	work := func(worker int) {
		for i := int(next.Add(1)) - 1; i < n && faults[worker] == nil; i = int(next.Add(1)) - 1 {
			faults[worker] = job(worker, i)
		}
	}
	for worker := 1; worker < len(faults); worker++ {
		all.Go(func() { work(worker) })
	}
	work(0)
	all.Wait()
	return errors.Join(faults...)
}

// do is each, for jobs that cannot fail.
func (c crew) do(n int, job func(worker, i int)) {
	_ = c.each(n, func(worker, i int) error {
		job(worker, i)
		return nil
	})
}
