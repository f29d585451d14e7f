package control

import (
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
)

// Strike launches a round at a charted site. It has a target for each site of another side.
type Strike struct{ Weapon }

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

func describeSite(v *belief.View, terms *doctrine.Terms, index int, o *Order) *orbit.Arc {
	site := &v.Chart[index]
	o.Site, o.Act.ClassOdds, o.Act.HostileOdds, o.Act.ProtectedOdds = index, 1, 1, 0 // the chart leaves no doubt
	if terms.Protected.Has(int(site.Archetype)) {
		o.Act.ProtectedOdds = 1
	}
	return &site.Arc
}
