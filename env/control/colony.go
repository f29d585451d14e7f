package control

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Colony runs a factory on a host. It builds up its own components evenly, then those of its maturity,
// and then makes and releases the brood that its posture names.
type Colony struct {
	Skittish
	Grows    []string `yaml:"grows"`
	Matures  []string `yaml:"matures"`
	Cover    string   `yaml:"cover,optional"`
	Throttle float64  `yaml:"throttle" range:"(0,1]" default:"1"` // until it is told otherwise
	HidesFor float64  `yaml:"hides_for,optional" unit:"s"`

	grows, matures []int
	cover          int
}

// Skittish is what a controller does about being lit.
type Skittish struct {
	Flinch float64 `yaml:"flinches_at" unit:"J/m^2" range:"(0,)" default:"1e30 J/m^2"`
}

// flinches reports whether a warning that the unit has not yet acted on was fierce enough to hide from. It tells its commander of its first.
func (k *Skittish) flinches(s *shift) bool {
	w := &s.v.Warning
	if w.Count == s.Lit {
		return false
	}
	if s.Lit == 0 {
		s.u.Tell(belief.Note{About: belief.Exposure})
	}
	s.Lit = w.Count
	return w.Fluence >= k.Flinch
}

// Bind finds the components.
func (c *Colony) Bind(m Mount) (err error) {
	a := m.Archetype
	if a.Works == scenarios.None {
		return errors.New("needs works")
	}
	parts := func(ids ...string) (found []int) {
		for _, id := range ids {
			part := a.Part(id)
			if found = append(found, part); part == scenarios.None || a.Components[part].Recipe == nil {
				err = fmt.Errorf("%s is not a component of %s with a recipe", id, a.ID)
			}
		}
		return found
	}
	if c.grows, c.matures, c.cover = parts(c.Grows...), parts(c.Matures...), scenarios.None; c.Cover != "" {
		c.cover = parts(c.Cover)[0]
	}
	return err
}

// Period implements [Controller].
func (*Colony) Period() float64 { return 0 }

// Reacts implements [Reactive].
func (*Colony) Reacts() {}

// Wake implements [Controller].
func (c *Colony) Wake(u Unit) float64 {
	s := newShift(u)
	posture := &s.v.Estate.Posture
	if c.flinches(&s) {
		s.Until = max(s.Until, s.v.Now+c.HidesFor)
	}
	throttle, next := cmp.Or(float64(posture.Throttle), c.Throttle), math.Inf(1)
	switch {
	case s.v.Now < s.Until:
		throttle, next = 0, s.Until
	case posture.Dormant:
		throttle = 0
	default:
		c.release(&s)
	}
	u.Make(c.next(s.v), throttle)
	return next
}

// release lets go of whatever has been made and tested, but for settlers that are no longer wanted.
func (c *Colony) release(s *shift) {
	for part := range s.v.Archetype().Components {
		l := s.v.Archetype().Components[part].Launcher
		if l == nil || l.Round.Becomes != nil && s.v.Estate.Posture.Brood == 0 {
			continue
		}
		for s.v.Self.Parts[part].Rounds > 0 {
			o := Order{}
			o.begin(Hurl, scenarios.None)
			if o.Part, o.Offset = part, rng.Gaussian(s.u.Dice(rng.Key(part)<<32|rng.Key(s.v.Self.Parts[part].Uses))).Unit().Scale(l.Speed); !s.loaded(&o) {
				break
			}
			s.u.Do(o)
		}
	}
}

// next returns the component to work on, or scenarios.None.
func (c *Colony) next(v *belief.View) int {
	a, e := v.Archetype(), v.Estate
	wantsCover := e.Posture.Cover == belief.Always || e.Posture.Cover == belief.OnceLit && v.Warning.Count > 0
	if c.cover != scenarios.None && wantsCover && e.Shade == 0 && v.Self.Parts[c.cover].Uses == 0 && e.CanMake(a, v.Self, c.cover) {
		return c.cover
	}
	least := scenarios.None
	for _, part := range c.grows {
		if e.CanMake(a, v.Self, part) && (least == scenarios.None || v.Self.Share(a, part) < v.Self.Share(a, least)) {
			least = part
		}
	}
	for i := 0; i < len(c.matures) && least == scenarios.None; i++ {
		if e.CanMake(a, v.Self, c.matures[i]) {
			least = c.matures[i]
		}
	}
	if least == scenarios.None && e.Posture.Brood > 0 {
		if brood := a.Part(v.Model.Technologies[e.Posture.Brood-1].ID); e.CanMake(a, v.Self, brood) {
			return brood
		}
	}
	return least
}
