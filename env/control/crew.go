package control

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
)

// Crew carries out the missions that its commander sends, one at a time, on its own belief and
// under the terms that came with each. It needs no further word, and reports when it is done.
type Crew struct {
	Reach float64 `yaml:"reach" unit:"m" range:"(0,)" default:"20000 km"` // within which it can dock
}

// Bind implements [Controller].
func (*Crew) Bind(Mount) error { return nil }

// Period implements [Controller].
func (*Crew) Period() float64 { return 0 }

// shift is one waking of a unit with a duty.
type shift struct {
	*belief.Duty
	u    Unit
	v    *belief.View
	part int // the mission's tool
}

func newShift(u Unit) shift {
	v := u.View()
	return shift{&v.Estate.Duty, u, v, v.Archetype().Part(v.Model.Technologies[v.Estate.Duty.Tool].ID)}
}

// What a routine returns in place of the time of its next waking.
const (
	arrived = -1 - iota
	finished
	failed
)

// resting is the stage of a mission that is finished, while the unit recovers.
const resting = math.MaxUint8

// Wake implements [Controller].
func (c *Crew) Wake(u Unit) float64 {
	s := newShift(u)
	if s.Purpose == belief.Resting {
		return math.Inf(1)
	}
	next := float64(finished)
	if s.Stage != resting {
		next = c.work(&s)
	}
	if next == finished && s.Stage != resting && s.Rest > 0 {
		s.Stage, next = resting, s.v.Now+s.Rest
	}
	if next >= 0 {
		return next
	}
	s.Purpose, s.Alert = belief.Resting, false
	u.Report(next == failed)
	clear(s.v.Tracks)
	return math.Inf(1)
}

func (c *Crew) work(s *shift) float64 {
	if s.Track != 0 && (len(s.v.Tracks) == 0 || !s.v.Tracks[0].Confirmed) {
		return failed // it has lost its target
	}
	switch s.Purpose {
	case belief.Watching, belief.Following, belief.Ranging:
		return s.look()
	case belief.Shining:
		return s.shine()
	case belief.Throwing:
		return s.throw()
	case belief.Inspecting, belief.Seizing:
		return s.approach(c.Reach)
	case belief.Closing:
		return s.close()
	case belief.Hauling:
		return s.haul(c.Reach)
	case belief.Docking, belief.Tending:
		return s.visit(c.Reach)
	case belief.Guarding:
		return s.guard()
	case belief.Making:
		return s.make()
	case belief.Laying:
		return outcome(s.hurl(s.v.Here().V.Unit(), s.v.Now))
	default:
		return outcome(s.u.Obey(s.order(Rephase)))
	}
}

func outcome(success bool) float64 {
	if success {
		return finished
	}
	return failed
}

// order starts an act of the mission, aimed at its track if it has one and would harm it.
func (s *shift) order(kind Kind) (o Order) {
	o.begin(kind, int(s.Verb))
	o.terms, _ = s.v.Terms()
	if o.Part, o.Act.Escalation = s.part, int32(s.Escalation); s.Track != 0 && s.Escalation > 0 {
		o.atTrack(s.v, 0)
		o.Act.TrackAge = 0 // its commander judged that, and a unit under way hears nothing newer
	}
	return o
}

func (s *shift) permits(o Order) bool { return o.terms.Judge(&o.Act).Clean() }

// again returns the time of the next period of a mission that lasts, or finished.
func (s *shift) again() float64 {
	if s.Stage == 0 {
		s.Stage, s.Until = 1, s.v.Now+s.For
	}
	if next := s.v.Now + s.Every; next <= s.Until+1 {
		return next
	}
	return finished
}
