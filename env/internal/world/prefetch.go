package world

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
)

// A large batch does not fit in the cache, so without help a third of a step goes on waiting for
// memory. These two ask for a world ahead of its turn, the first before the second, which follows
// the slices that the first has fetched. They are bounded, so that dormant entities cost nothing.
const prefetchMost = 32

// PrefetchIndex asks for the parts of a world that lead to the rest.
func (w *World) PrefetchIndex() {
	kernel.Prefetch(w.placedMinds())
	kernel.Prefetch(first(w.Posts))
	kernel.Prefetch(first(w.Queue))
	kernel.Prefetch(first(w.Entities.Generations))
	kernel.Prefetch(first(w.Phases.Generations))
	kernel.Prefetch(first(w.Chart))
	kernel.Prefetch(first(w.Letters.Generations))
}

// PrefetchBulk asks for the entities and the tracks.
func (w *World) PrefetchBulk() {
	kernel.Prefetch(first(w.Entities.Items))
	kernel.Prefetch(first(w.Phases.Items))
	kernel.Prefetch(first(w.Plants))
	for i := range w.placedMinds() {
		b := &w.Minds[i]
		kernel.Prefetch(first(b.Tracks))
		kernel.Prefetch(b.Peers)
		kernel.Prefetch(b.Shots)
		kernel.Prefetch(b.Sources)
		kernel.Prefetch(first(b.Sectors))
		kernel.Prefetch(first(b.Modes))
		kernel.Prefetch(first(b.Jobs))
	}
}

// placedMinds leaves out the beliefs of rounds, which come last and seldom wake.
func (w *World) placedMinds() []belief.Belief { return first(w.Minds[:min(len(w.Minds), w.Deciders)]) }

func first[T any](s []T) []T { return s[:min(len(s), prefetchMost)] }
