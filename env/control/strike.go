package control

import (
	"errors"

	"github.com/solarwar/solarwar/env/belief"
)

// Strike launches a round at a charted site. It has a target for each site of another side.
type Strike struct {
	Weapon
	Sites []int // in the chart, by target
}

// Bind finds the launcher and the sites.
func (s *Strike) Bind(m *belief.Model) error {
	if err := s.bindToSeats(m, "strike", aWeapon, s.fits); err != nil {
		return err
	}
	for site, e := range m.Charted() {
		if e.Side != m.Side {
			s.Sites = append(s.Sites, site)
			s.offer("strike %s with %s", e.ID, s.Launcher.RoundID)
		}
	}
	if len(s.Sites) == 0 {
		return errors.New("no other side has a charted entity")
	}
	return nil
}

func (s *Strike) complete(v *belief.View, target int, o *Order) bool {
	site, a := s.Sites[target], &o.Act
	o.Site, a.Aimed, a.ClassOdds, a.HostileOdds, a.ProtectedOdds = int16(site), true, 1, 1, 0 // the chart leaves no doubt
	a.TrackAge, a.AssociationRisk = 0, 0
	if o.terms.Protected.Has(int(v.Chart[site].Archetype)) {
		a.ProtectedOdds = 1
	}
	return s.reach(v, v.Site(site), o)
}
