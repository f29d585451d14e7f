package world

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Sink is told of everything that happens. It must not change the world, and must copy what it keeps.
type Sink func(Record)

// Record is one happening.
type Record struct {
	Time   float64
	Event  rng.Key // the event during which it happened; zero during a seat's action
	Cause  rng.Key // the event that scheduled that one
	Kind   RecordKind
	Who    Tag
	Other  Tag
	Amount float64
	Detail any
}

// RecordKind says what happened. Package audit gives the meaning of a record's fields for each kind.
type RecordKind uint8

// The kinds of record.
const (
	Ordered RecordKind = iota
	Launched
	Burned
	Struck
	Missed
	Disabled
	Destroyed
	Overheated
	Dropped
	Heard
	Perceived
	Granted
	Expired
	Lit
	Warned
	Dazzled
	Cracked
	Mended
	Served
	Lapsed
	Declared
	Trespassed
	Made
	Spoiled
	Founded
	Stifled
	Intercepted
	Handled
	Supplied
	Perished
	Offered
	Provoked
	Inspected
	Captured
	Robbed
	Halted
)

// Decision is an act, the policy that its maker held, and the verdict on it.
type Decision struct {
	Order   control.Order
	Policy  doctrine.Policy
	Verdict doctrine.Verdict
}

// Perception is a report, with the truth behind each detection and the id of the track that took it.
type Perception struct {
	Report     belief.Report
	Detections []belief.Detection
	Origins    []Tag // zero for a false alarm
	Tracks     []uint32
}

// Spot is how a beam fell, in m: its RMS radius, and how far its axis passed from the entity.
type Spot struct{ Radius, Miss float64 }

// Mail is a letter that has arrived, and its parcel or nil.
type Mail struct {
	*Letter
	Parcel *Parcel
}

// Supply is what a node's networks met of its needs, and now meet.
type Supply struct{ Before, After [scenarios.NumLayers]float32 }

// NoteGood tells the sink, if there is one, of so many kg of cargo that an entity has given or taken.
func (w *World) NoteGood(who *Entity, good scenarios.Good, amount float64) {
	if w.Sink != nil {
		w.NoteDetail(Handled, who, Tag{}, amount, good)
	}
}

// NotePart tells the sink, if there is one, of something that befell a component.
func (w *World) NotePart(kind RecordKind, who *Entity, part int) {
	if w.Sink != nil {
		w.NoteDetail(kind, who, Tag{}, 0, w.ArchetypeOf(who).Components[part].ID)
	}
}

// Note tells the sink, if there is one.
func (w *World) Note(kind RecordKind, who *Entity, other Tag, amount float64) {
	if w.Sink != nil {
		w.NoteDetail(kind, who, other, amount, nil)
	}
}

// NoteDetail tells the sink, which the caller has checked for: making a detail may allocate.
func (w *World) NoteDetail(kind RecordKind, who *Entity, other Tag, amount float64, detail any) {
	w.Sink(Record{w.Now, w.Event, w.Cause, kind, who.Tag(), other, amount, detail})
}
