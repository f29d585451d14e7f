package world

import (
	"math"
	"math/rand/v2"

	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/internal/rng"
)

// The kinds of event, in the order that they take at equal times: physics, then perception, then thought.
const (
	Installation kernel.Kind = iota
	Orbiting
	Dispersal
	Demise
	FuzeCheck
	Landing
	TaskStep
	StoreLimit
	Basking
	ThermalStep
	Pelting
	Wearing
	Fracture
	Mending
	Resumption
	JobStep
	Completion
	Suffocation
	Theft
	Takeover
	Supplying
	Sampling
	Review
	Transmission
	Retime
	Scan
	Exposure
	Arrival
	Reopening
	PolicyExpiry
	TrackExpiry
	Beacon
	Wake
	Appraisal
	Census
	Forget
)

// Subsystems keep an entity's streams of draws apart.
const (
	Placing rng.Key = iota + 1
	Building
	Phasing
	Sensing
	Posting
	Launching
	Burning
	Fuzing
	Striking
	Scheduling
	Ageing
	Shining
	Demanding
	Forecasting
	Cueing
	Starting
	Splitting
	Making
	Guarding
	Choosing
	Provoking
	Stealing
)

// Roll returns one of an entity's streams. count says which occasion this is.
func (w *World) Roll(e *Entity, subsystem, count rng.Key) *rand.Rand {
	return w.Dice.At(e.Key.With(subsystem).With(count))
}

// After returns the time after a delay. It is later than now even where the clock cannot resolve that delay.
func (w *World) After(delay float64) float64 {
	if t := w.Now + delay; t > w.Now {
		return t
	}
	return math.Nextafter(w.Now, math.Inf(1))
}

// Schedule queues an event for an entity.
func (w *World) Schedule(t float64, kind kernel.Kind, e *Entity, part int) {
	e.Events++
	w.Enqueue(kernel.Event{Time: t, ID: e.Key.With(Scheduling<<32 | rng.Key(e.Events)), Kind: kind, Subject: e.Handle, Part: uint8(part)})
}

// Enqueue queues an event as caused by the one being handled, unless the episode will be over by then.
func (w *World) Enqueue(event kernel.Event) {
	if event.Cause = w.Event; event.Time <= w.Duration {
		w.Queue.Push(event)
	}
}
