package belief

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/scenarios"
)

// View is everything that a decider may use at one instant. It is read-only, and lasts until the world moves.
type View struct {
	*Belief
	Model  *Model
	Self   *Self
	Plant  *Plant
	Estate *Estate
	Staff  *Staff // nil but for a seat of a polity
	Chart  []Site
	Now    float64

	here    orbit.Frame
	located bool
	unfiled Docket
}

// Point makes the view one of a decider at an instant.
func (v *View) Point(b *Belief, m *Model, self *Self, plant *Plant, estate *Estate, staff *Staff, chart []Site, now float64) {
	v.Belief, v.Model, v.Self, v.Plant, v.Estate, v.Staff, v.Chart, v.Now, v.located = b, m, self, plant, estate, staff, chart, now, false
}

// Archetype returns the decider's own.
func (v *View) Archetype() *scenarios.Archetype { return &v.Model.Archetypes[v.Self.Archetype] }

// Here returns the decider's own frame, now.
func (v *View) Here() *orbit.Frame {
	if !v.located {
		v.here, v.located = v.Self.Arc.Frame(v.Model.Mu, v.Now), true
	}
	return &v.here
}

// Site returns the orbit of a charted site. Its epoch need not be now.
func (v *View) Site(i int) *orbit.Arc {
	if site := &v.Chart[i]; site.Latest.Epoch == v.Now {
		return &site.Latest
	}
	return &v.Chart[i].Arc
}

// Terms returns what binds the decider now, and why.
func (v *View) Terms() (*doctrine.Terms, doctrine.Status) {
	return v.Mandate.Terms(v.Now, v.Model.Templates)
}
