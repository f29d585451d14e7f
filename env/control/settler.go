package control

import (
	"errors"
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Settler finds a host in its field, assays it, and becomes a colony there. One that is placed on a host sleeps first.
// It picks from the public catalogue, so it learns that a host is taken or barren only by going there.
type Settler struct {
	Skittish
	Sleeps float64 `yaml:"sleeps,optional" unit:"s"` // at most
	Assay  float64 `yaml:"assay" unit:"s" range:"[3600,)"`
	Tries  int     `yaml:"nearest_of" range:"[1,64]" default:"6"`
	Boards float64 `yaml:"boards_in" unit:"s" range:"(0,)" default:"5 days"`
	Reach  float64 `yaml:"reach" unit:"m" range:"(0,)" default:"20000 km"`
}

// A settler's stages.
const (
	waking = iota
	choosing
	hopping
	assaying
	closing
	boarding
	stranded
)

// Bind checks the archetype.
func (*Settler) Bind(m Mount) error {
	if a := m.Archetype; a.Becomes == nil || a.Engine == scenarios.None || a.Components[a.Engine].Engine.Thrust == 0 {
		return errors.New("needs an engine with a thrust, and an archetype that it becomes")
	}
	return nil
}

// Period implements [Controller].
func (*Settler) Period() float64 { return 0 }

// Reacts implements [Reactive].
func (*Settler) Reacts() {}

// Wake implements [Controller].
func (c *Settler) Wake(u Unit) float64 {
	s := newShift(u)
	switch anchored := s.v.Estate.Anchored; {
	case c.flinches(&s) && anchored:
		s.Stage = choosing
	case s.v.Now < s.Due:
		return s.Due
	case s.Stage == waking && anchored:
		s.Stage = assaying
		return s.v.Now + c.Assay + c.Sleeps*u.Dice(0).Float64()
	case s.Stage == waking:
		s.Stage = choosing
	}
	for {
		if next := c.advance(&s); next >= 0 {
			return next
		}
	}
}

// advance returns when to wake next, or a negative time to go on at once.
func (c *Settler) advance(s *shift) float64 {
	switch s.Stage {
	case choosing:
		s.u.Lift()
		s.Stage = c.choose(s)
		return arrived
	case hopping, closing:
		return c.fly(s)
	case assaying:
		if s.v.Estate.Posture.Dormant {
			return s.v.Now + c.Assay
		}
		if s.Stage = choosing; !s.u.Found() {
			return arrived
		}
	case boarding:
		s.Stage = stranded
		s.u.Board(int(s.Site), c.Reach)
	}
	return math.Inf(1)
}

func (c *Settler) fly(s *shift) float64 {
	switch next := s.travel(c.Reach); {
	case next == failed:
		s.Stage = stranded
	case next != arrived:
		return next
	case s.Stage == closing:
		s.Stage = boarding
		return s.v.Now + c.Boards
	case s.u.Land(int(s.Host)):
		s.Stage = assaying
		return s.v.Now + c.Assay
	default:
		s.Stage = choosing
	}
	return arrived
}

// choose sets a voyage to the site that it is to board or else to a host, and returns the stage that follows.
func (c *Settler) choose(s *shift) uint8 {
	posture := &s.v.Estate.Posture
	if s.Site = posture.Board - 1; posture.Board > 0 {
		if s.Goal = *s.v.Site(int(s.Site)); s.set(true) {
			return closing
		}
	}
	if s.v.Self.Field == belief.Nowhere {
		return stranded
	}
	s.Misses++
	tries, members := c.Tries, s.v.Self.Field.In(s.v.Model.Scenario).Members
	if posture.Far {
		tries = min(tries, 2)
	}
	nearest := math.Inf(1)
	for try := range tries {
		host := s.u.Dice(rng.Key(s.Misses)<<8 | rng.Key(try)).IntN(members)
		arc := s.u.Prospect(host)
		if offset, _ := s.v.Here().Relative(&arc); offset.Norm() < nearest && offset.Norm() > 2*c.Reach {
			nearest, s.Goal, s.Host = offset.Norm(), arc, int16(host)
		}
	}
	if nearest < math.Inf(1) && s.set(true) {
		return hopping
	}
	return stranded
}
