package control

import (
	"errors"
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
)

// Fire launches a round at a confirmed track. It has a target for each slot.
type Fire struct{ Weapon }

// Bind finds the launcher.
func (f *Fire) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errors.New("the side keeps no tracks; give it tracking")
	}
	if err := f.bindToSeats(m, "fire"); err != nil {
		return err
	}
	for slot := range m.Slots {
		f.choices = append(f.choices, fmt.Sprintf("fire %s at track %d", f.Launcher.RoundID, slot))
	}
	return nil
}

func describeTrack(v *belief.View, terms *doctrine.Terms, slot int, o *Order) *orbit.Arc {
	t, a := &v.Tracks[slot], &o.Act
	if !t.Confirmed {
		return nil
	}
	o.Slot = slot
	a.ClassOdds = float64(slices.Max(t.Odds[:len(v.Model.Classes)]))
	a.HostileOdds, a.ProtectedOdds = v.Model.Hostile(t), v.Model.OddsOf(t, terms.Protected)
	a.TrackAge, a.AssociationRisk = v.Now-t.Epoch, float64(t.Entropy)
	return &t.Arc
}
