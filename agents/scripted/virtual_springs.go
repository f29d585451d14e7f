package scripted

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/vec"
)

// virtualSprings ties each seat to its peers by damped springs of one length, which pull four of
// them into a square. It slides along the edge of a hazard, and keeps the propellant to stop.
type virtualSprings struct {
	Common
	pilot
	Length   float64 `yaml:"length" unit:"m" range:"(0,)"`
	Response float64 `yaml:"response" unit:"s" range:"(0,)"`  // in which it would close a spring's stretch
	Cruise   float64 `yaml:"cruise" range:"(0,1]"`            // its top speed, as a share of the change of speed that it may use
	Deadband float64 `yaml:"deadband" default:"1"`            // the error of velocity that it ignores, in burns
	Brake    float64 `yaml:"brake" range:"[0,1]" default:"1"` // the share of its drift that it keeps the propellant to stop
	Reserve  float64 `yaml:"reserve" default:"2"`             // the burns that it keeps, beyond those to stop, for getting out of the way
}

func (s *virtualSprings) decide(b *ballot) {
	v, here := b.view, b.view.Here()
	engine := s.thrust.is.Technology.Engine
	perKilogram := engine.ExhaustSpeed / v.Self.Mass
	left, kick := s.fuel(b)*perKilogram, s.burn()*perKilogram
	if left < kick {
		return
	}

	var want, drift vec.V // velocities relative to the group: the one that the springs ask for, and its own
	for i := range v.Peers {
		offset, velocity := here.Relative(&v.Peers[i].Arc)
		want = want.Plus((offset.Norm()-s.Length)/s.Response, offset.Unit())
		drift = drift.Plus(-1/float64(1+len(v.Peers)), velocity)
	}
	if top := s.Cruise * (left + v.Spent.Propellant*perKilogram); want.Norm() > top {
		want = want.Unit().Scale(top)
	}
	want = s.skirt(b, want, drift)

	axes := here.Axes()
	change, stop := axes.Local(want.Sub(drift)), axes.Local(drift)
	if s.Brake*(math.Abs(stop.X)+math.Abs(stop.Y)+math.Abs(stop.Z))+s.Reserve*kick >= left {
		change = stop.Scale(-1)
	}
	away := axes.Local(s.escape(b))
	for target, direction := range s.thrust.is.Directions {
		b.weigh(&s.thrust.Verb, target, because("the springs pull this way", change.Dot(direction)/kick),
			because("propellant", -s.Deadband), because("a site is too near", 100*away.Dot(direction)))
	}
}

// skirt takes from a wanted velocity as much as would close on a hazard's berth within the response time.
func (s *virtualSprings) skirt(b *ballot, want, drift vec.V) vec.V {
	for site := range b.view.Chart {
		if berth := s.berth(b, site); berth > 0 {
			offset, velocity := b.view.Here().Relative(b.view.Site(site))
			toward := offset.Unit()
			want = want.Plus(-max(0, want.Sub(drift).Sub(velocity).Dot(toward)-(offset.Norm()-berth)/s.Response), toward)
		}
	}
	return want
}

// outlook is how sharp its tracks would end, in decades against the middle of the side's appraisal,
// if their errors went on falling as one over the time.
func (s *virtualSprings) outlook(v *belief.View) float64 {
	const head = 0.15 // the share of the episode that the first estimates are worth
	sum, tracks, ahead := 0.0, 0.0, (1+head)/(v.Now/v.Model.Duration+head)
	for slot := range v.Tracks {
		if t, a := &v.Tracks[slot], v.Model.Appraisal; t.Confirmed && a != nil {
			sum, tracks = sum+math.Log10(ahead*math.Sqrt(a.Coarse*a.Fine)/v.Error(t)), tracks+1
		}
	}
	return sum / max(1, tracks)
}
