package world

import (
	"unsafe"

	"github.com/solarwar/solarwar/env/internal/kernel"
)

// A large batch does not fit in the cache, so without help a third of a step goes on waiting for
// memory. These two ask for a world ahead of its turn, the first before the second, which follows
// the slices that the first has fetched. They are bounded, so that dormant entities cost nothing.
const prefetchMost = 32

// PrefetchIndex asks for the parts of a world that lead to the rest.
func (s *State) PrefetchIndex() {
	kernel.Prefetch(first(s.Minds))
	kernel.Prefetch(first(s.Posts))
	kernel.Prefetch(first(s.Queue))
	kernel.Prefetch(first(s.Entities.Generations))
	kernel.Prefetch(first(s.Phases.Generations))
	kernel.Prefetch(first(s.Chart))
	kernel.Prefetch(first(s.Letters.Generations))
}

// PrefetchBulk asks for the entities and the tracks.
func (s *State) PrefetchBulk() {
	kernel.Prefetch(first(s.Entities.Items))
	kernel.Prefetch(first(s.Phases.Items))
	kernel.Prefetch(first(s.Plants))
	kernel.Prefetch(first(s.Deliveries.Items))
	kernel.Prefetch(first(s.Sightings.Items))
	for i := range first(s.Letters.Items) {
		kernel.PrefetchHead(&s.Letters.Items[i], unsafe.Offsetof(Letter{}.Shot))
	}
	for i := range first(s.Minds) {
		b := &s.Minds[i]
		kernel.Prefetch(first(b.Tracks))
		kernel.Prefetch(b.Peers)
		kernel.Prefetch(b.Shots)
		kernel.Prefetch(b.Sources)
		kernel.Prefetch(first(b.Sectors))
		kernel.Prefetch(first(b.Modes))
		kernel.Prefetch(first(b.Jobs))
	}
}

func first[T any](s []T) []T { return s[:min(len(s), prefetchMost)] }
