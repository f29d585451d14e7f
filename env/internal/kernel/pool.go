package kernel

import (
	"iter"
	"slices"

	"github.com/solarwar/solarwar/internal/reuse"
)

// Handle refers to an item of a pool, and to nothing once that item is freed. The zero Handle refers to nothing.
type Handle struct{ Index, Generation uint32 }

// Pool stores items that come and go. Where an item lies must never decide anything.
type Pool[T any] struct {
	Items       []T
	Generations []uint32 // odd while the item is in use
	Vacant      []uint32
}

// Reset empties the pool, with room for n items.
func (p *Pool[T]) Reset(n int) {
	p.Items, p.Generations, p.Vacant = slices.Grow(p.Items[:0], n), slices.Grow(p.Generations[:0], n), slices.Grow(p.Vacant[:0], n)
}

// New returns a zeroed item. It may move the others, so pointers to them must be fetched again.
func (p *Pool[T]) New() (Handle, *T) {
	var zero T
	handle, item := p.Reuse()
	*item = zero
	return handle, item
}

// Reuse is [Pool.New] for an item that may hold what an earlier one did. It spares touching all of a large one.
func (p *Pool[T]) Reuse() (Handle, *T) {
	i := uint32(len(p.Items))
	if last := len(p.Vacant) - 1; last >= 0 {
		i, p.Vacant = p.Vacant[last], p.Vacant[:last]
	} else {
		var zero T
		p.Items, p.Generations = append(p.Items, zero), append(p.Generations, 0)
	}
	p.Generations[i]++
	return Handle{i, p.Generations[i]}, &p.Items[i]
}

// Get returns the item, or nil if it has been freed.
func (p *Pool[T]) Get(h Handle) *T {
	if h.Generation == 0 || p.Generations[h.Index] != h.Generation {
		return nil
	}
	return &p.Items[h.Index]
}

// Free gives up an item that is in use.
func (p *Pool[T]) Free(h Handle) {
	p.Generations[h.Index]++
	p.Vacant = append(p.Vacant, h.Index)
}

// Len returns how many items are in use.
func (p *Pool[T]) Len() int { return len(p.Items) - len(p.Vacant) }

// All yields the items in use.
func (p *Pool[T]) All() iter.Seq2[Handle, *T] {
	return func(yield func(Handle, *T) bool) {
		for i, generation := range p.Generations {
			if generation%2 == 1 && !yield(Handle{uint32(i), generation}, &p.Items[i]) {
				return
			}
		}
	}
}

// Sound reports whether the slices of a restored pool agree in length.
func (p *Pool[T]) Sound() bool {
	return len(p.Items) == len(p.Generations) && len(p.Vacant) <= len(p.Items)
}

// Columns returns pointers to the pool's slices, for saving and restoring.
func (p *Pool[T]) Columns() []any { return []any{&p.Items, &p.Generations, &p.Vacant} }

// CopyFrom makes the pool equal to another.
func (p *Pool[T]) CopyFrom(other *Pool[T]) {
	reuse.Copy(&p.Items, other.Items)
	reuse.Copy(&p.Generations, other.Generations)
	reuse.Copy(&p.Vacant, other.Vacant)
}
