package control

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// onTrack aims an order at a slot, and returns its track, or nil if that is not confirmed.
func (o *Order) onTrack(v *belief.View, slot int) *belief.Track {
	t := &v.Tracks[slot]
	if !t.Confirmed {
		return nil
	}
	o.Slot, o.Track = int16(slot), t.ID
	return t
}

// atTrack is onTrack for a weapon, whose order also says what is believed of its target.
func (o *Order) atTrack(v *belief.View, slot int) *belief.Track {
	t, a := o.onTrack(v, slot), &o.Act
	if t != nil {
		a.Aimed, a.ClassOdds = true, float64(slices.Max(t.Odds[:len(v.Model.Classes)]))
		a.HostileOdds, a.ProtectedOdds = v.Model.Hostile(t), v.Model.OddsOf(t, o.terms.Protected)
		a.TrackAge, a.AssociationRisk = v.Now-t.Epoch, float64(t.Entropy)
	}
	return t
}

// along says that an order sends light along a line, in a cone of a half-angle.
func (o *Order) along(v *belief.View, line vec.V, halfAngle float64) {
	if o.Act.Beamed = o.terms.Clearance > 0; o.Act.Beamed {
		o.Act.Clearance = Clearance(v, o.terms.Protected, line, vec.V{}, 0) - halfAngle
	}
}

// Clearance returns the least angle, in rad, between a moving line from the decider and any charted
// site of the protected archetypes, a short time from now.
func Clearance(v *belief.View, protected doctrine.Set, line, velocity vec.V, after float64) float64 {
	least, direction := 4.0, line.Plus(after, velocity).Unit()
	for i := range v.Chart {
		if protected.Has(int(v.Chart[i].Archetype)) {
			offset, drift := v.Here().Relative(v.Site(i))
			least = min(least, offset.Plus(after, drift).Unit().Sub(direction).Norm2())
		}
	}
	return math.Sqrt(least) // the chord stands in for the angle
}

// Visible reports whether the decider believes a line from it to be clear of the central body and of opaque sites.
func Visible(v *belief.View, line vec.V) bool {
	here := v.Here()
	if orbit.Hides(here.R.Scale(-1), v.Model.Surface, line) {
		return false
	}
	for _, site := range v.Model.Opaque {
		if centre, _ := here.Relative(v.Site(site)); orbit.Hides(centre, v.Model.Archetypes[v.Chart[site].Archetype].Radius, line) {
			return false
		}
	}
	return true
}

// Target returns the orbit that an aim is on, as now believed, or nil if its track has been dropped.
func Target(v *belief.View, aim *belief.Aim) *orbit.Arc {
	switch {
	case aim.Site != scenarios.None:
		return v.Site(int(aim.Site))
	case aim.Peer != scenarios.None:
		return &v.Peers[aim.Peer].Arc
	case v.Tracks[aim.Slot].ID == aim.Track:
		return &v.Tracks[aim.Slot].Arc
	}
	return nil
}

// Lead returns the line along which light must leave now to meet an aim's target, and reports false if there is none.
func Lead(v *belief.View, aim *belief.Aim) (line vec.V, ok bool) {
	target := Target(v, aim)
	if target == nil {
		return line, false
	}
	from := v.Here().R
	_, meeting, _ := target.Arrival(v.Model.Mu, v.Model.Light, v.Now, from)
	if line = meeting.Sub(from); aim.Offset != (vec.V{}) {
		east, north := line.Unit().Tangents()
		line = line.Plus(aim.Offset.X, east).Plus(aim.Offset.Y, north)
	}
	return line, true
}

// Throw returns the direction in which to throw the round of a launch order.
func Throw(v *belief.View, o *Order) vec.V {
	here := v.Here()
	meeting, _ := Target(v, &o.Aim).At(v.Model.Mu, o.Arrival)
	velocity, _ := here.Transfer(v.Model.Mu, meeting, o.Arrival-v.Now)
	return velocity.Sub(here.V).Unit()
}
