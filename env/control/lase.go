package control

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Lase turns a beam on a confirmed track. It has a target for each slot, or with a lead five: the
// track itself, and points that far to its east, west, north and south.
type Lase struct {
	Emitter
	Lead float64 `yaml:"lead,optional" unit:"m"`

	Points int // to a slot
}

var leads = [...]struct {
	name   string
	offset vec.V
}{{"", vec.V{}}, {" east of", vec.V{X: 1}}, {" west of", vec.V{X: -1}}, {" north of", vec.V{Y: 1}}, {" south of", vec.V{Y: -1}}}

// Bind finds the beam.
func (l *Lase) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	if l.Points = 1; l.Lead > 0 {
		l.Points = len(leads)
	}
	for slot := range m.Slots {
		for _, lead := range leads[:l.Points] {
			l.offer("lase%s track %d%s", lead.name, slot, l.suffix())
		}
	}
	return l.bindToSeats(m, "lase")
}

// Point returns how far east and north of a track one of its aim points is, in m.
func (l *Lase) Point(i int) vec.V { return leads[i].offset.Scale(l.Lead) }

func (l *Lase) complete(v *belief.View, target int, o *Order) bool {
	slot := target / l.Points
	o.Offset, o.Act.Escalation = l.Point(target%l.Points), int32(l.Technology.Beam.Escalation)
	if int(o.Slot) == slot {
		return true // the rest is as for the point before
	}
	if t := o.atTrack(v, slot); t != nil && l.toward(v, &t.Arc, o) {
		return true
	}
	o.Slot = scenarios.None
	return false
}
