package control

import "github.com/solarwar/solarwar/env/belief"

// Fire launches a round at a confirmed track. It has a target for each slot.
type Fire struct{ Weapon }

// Bind finds the launcher.
func (f *Fire) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	if err := f.bindToSeats(m, "fire", aWeapon, f.fits); err != nil {
		return err
	}
	for slot := range m.Slots {
		f.offer("fire %s at track %d", f.Launcher.RoundID, slot)
	}
	return nil
}

func (f *Fire) complete(v *belief.View, slot int, o *Order) bool {
	t := o.atTrack(v, slot)
	return t != nil && f.reach(v, &t.Arc, o)
}
