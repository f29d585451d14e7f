// Package kernel holds the engine's two data structures: a queue that puts events in a total
// order, and a pool that hands out handles. Both are plain slices, so they can be copied and saved.
package kernel

import "github.com/solarwar/solarwar/internal/rng"

// Kind says what an event does. Of two events at one time, the lower kind goes first.
type Kind uint8

// Event is something that will happen.
type Event struct {
	Time    float64 // s
	ID      rng.Key // breaks ties; made from who and what it concerns, never from a global count
	Cause   rng.Key // the event that scheduled it
	Subject Handle
	Kind    Kind
	Part    uint8 // which of the subject's components
}

func (e *Event) before(other *Event) bool {
	if e.Time != other.Time {
		return e.Time < other.Time
	}
	if e.Kind != other.Kind {
		return e.Kind < other.Kind
	}
	return e.ID < other.ID
}

// Queue is a binary heap of events, ordered by time, kind and id.
type Queue []Event

// Due reports whether an event is due at or before t.
func (q Queue) Due(t float64) bool { return len(q) > 0 && q[0].Time <= t }

// Push adds an event.
func (q *Queue) Push(e Event) {
	heap := append(*q, e)
	i := len(heap) - 1
	for ; i > 0 && e.before(&heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *q = e, heap
}

// Pop removes and returns the first event.
func (q *Queue) Pop() Event {
	heap, n := *q, len(*q)-1
	first, last := heap[0], &heap[n]
	i := 0
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && heap[child+1].before(&heap[child]) {
			child++
		}
		if !heap[child].before(last) {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *q = *last, heap[:n]
	return first
}
