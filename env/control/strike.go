package control

import (
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
)

// Strike launches a round at a charted site. It has a target for each site of another side.
type Strike struct {
	Weapon
	Sites   []int // in the chart, by target
	choices []string
}

// Bind finds the launcher and the sites.
func (s *Strike) Bind(m *belief.Model) error {
	if err := s.bindToSeats(m, "strike"); err != nil {
		return err
	}
	for site, e := range m.Charted() {
		if e.Side != m.Side {
			s.Sites = append(s.Sites, site)
			s.choices = append(s.choices, fmt.Sprintf("strike %s with %s", e.ID, s.Launcher.RoundID))
		}
	}
	if len(s.Sites) == 0 {
		return errors.New("no other side has a charted entity")
	}
	return nil
}

// Choices implements [Verb].
func (s *Strike) Choices() []string { return s.choices }

// Offer implements [Verb].
func (s *Strike) Offer(v *belief.View, possible, permitted []uint8) {
	var o Order
	if !s.prepare(v, &o) {
		return
	}
	here := v.Here()
	terms, _ := v.Terms()
	for target := range s.Sites {
		if s.aim(v, &here, terms, target, &o) {
			mark(terms, &o, &possible[target], &permitted[target])
		}
	}
}

// Plan implements [Verb].
func (s *Strike) Plan(v *belief.View, target int, o *Order) bool {
	here := v.Here()
	terms, _ := v.Terms()
	return s.prepare(v, o) && s.aim(v, &here, terms, target, o)
}

func (s *Strike) aim(v *belief.View, here *orbit.Frame, terms *doctrine.Terms, target int, o *Order) bool {
	o.Site = s.Sites[target]
	site := &v.Chart[o.Site]
	o.Act.ClassOdds, o.Act.HostileOdds, o.Act.ProtectedOdds = 1, 1, 0 // the chart leaves no doubt
	if terms.Protected.Has(int(site.Archetype)) {
		o.Act.ProtectedOdds = 1
	}
	return s.reach(v, here, &site.Arc, o)
}
