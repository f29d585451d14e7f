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
type Fire struct {
	Weapon
	slots int
}

// Bind finds the launcher.
func (f *Fire) Bind(m *belief.Model) error {
	if f.slots = m.Slots; f.slots == 0 {
		return errors.New("the side keeps no tracks; give it tracking")
	}
	return f.bindToSeats(m, "fire")
}

// Choices implements [Verb].
func (f *Fire) Choices() (names []string) {
	for slot := range f.slots {
		names = append(names, fmt.Sprintf("fire %s at track %d", f.Launcher.RoundID, slot))
	}
	return names
}

// Offer implements [Verb].
func (f *Fire) Offer(v *belief.View, possible, permitted []uint8) {
	var o Order
	if !f.prepare(v, &o) {
		return
	}
	here := v.Here()
	terms, _ := v.Terms()
	for slot := range v.Tracks {
		if f.aim(v, &here, terms, slot, &o) {
			mark(terms, &o, &possible[slot], &permitted[slot])
		}
	}
}

// Plan implements [Verb].
func (f *Fire) Plan(v *belief.View, slot int, o *Order) bool {
	here := v.Here()
	terms, _ := v.Terms()
	return f.prepare(v, o) && f.aim(v, &here, terms, slot, o)
}

func (f *Fire) aim(v *belief.View, here *orbit.Frame, terms *doctrine.Terms, slot int, o *Order) bool {
	t := &v.Tracks[slot]
	if !t.Confirmed || !f.reach(v, here, &t.Arc, o) {
		return false
	}
	o.Slot = slot
	a := &o.Act
	a.ClassOdds = float64(slices.Max(t.Odds[:len(v.Model.Classes)]))
	a.HostileOdds, a.ProtectedOdds = v.Model.Hostile(t), v.Model.OddsOf(t, terms.Protected)
	a.TrackAge, a.AssociationRisk = v.Now-t.Epoch, float64(t.Entropy)
	return true
}
