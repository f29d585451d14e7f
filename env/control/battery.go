package control

import (
	"errors"
	"math"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// Battery throws a volley at a charted site when its commander calls a raid, and tells it how many rounds it holds.
type Battery struct{ launcher int }

// Bind finds the launcher.
func (b *Battery) Bind(m Mount) error {
	if b.launcher = slices.IndexFunc(m.Archetype.Components, func(c scenarios.Component) bool { return aGun.fits(c.Technology) }); b.launcher == scenarios.None {
		return errors.New("needs " + aWeapon)
	}
	return nil
}

// Period implements [Controller].
func (*Battery) Period() float64 { return 0 }

// Reacts implements [Reactive].
func (*Battery) Reacts() {}

// Wake implements [Controller].
func (b *Battery) Wake(u Unit) float64 {
	s := newShift(u)
	if s.part = b.launcher; s.Purpose == belief.Throwing && s.v.Now >= s.Until {
		s.Goal, s.Verb = *s.v.Site(int(s.Site)), int16(slices.Index(verbNames, "raid"))
		s.throwAt(s.v.Archetype().Components[s.part].Launcher.Speed)
	}
	s.Purpose = belief.Resting
	if held := float64(s.v.Self.Parts[s.part].Rounds); held != s.Amount {
		u.Tell(belief.Note{About: belief.Arming, Amount: held - s.Amount})
		s.Amount = held
	}
	return math.Inf(1)
}
