package observe

import (
	"math/bits"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// brood gives a seat's posture, what it has heard from those that it has spawned, and what its mole has done.
type brood struct {
	names
	broods []int // the technologies whose rounds can be made
}

func (b *brood) Bind(m *belief.Model) error {
	if m.Polity == nil {
		return errNoPolity
	}
	b.add("brood", "throttle", "cover", "far", "boarding", "dormant", "founded", "lost", "lit", "rounds", "lookouts", "unharmed_for")
	b.add("mole", "keys", "usurped", "working", "lost")
	for _, t := range m.Technologies {
		if t.Launcher != nil && t.Recipe != nil && t.Launcher.Round.Fuze == scenarios.None {
			b.broods = append(b.broods, t.Index)
			b.add("brood.makes", t.ID)
		}
	}
	return nil
}

func (b *brood) Write(v *belief.View, out []float32) {
	s, p := v.Staff, pen(out)
	posture, known, mole := &s.Posture, &s.Brood, &s.Intrigue
	p.put(posture.Throttle, float32(posture.Cover)/2, flag(posture.Far), flag(posture.Board > 0), flag(posture.Dormant),
		squash(float32(known.Founded), 8), squash(float32(known.Lost), 4), squash(float32(known.Lit), 4), squash(float32(known.Rounds), 24),
		squash(float32(known.Lookouts), 4), age(v, known.LastHarmed))
	p.put(float32(bits.OnesCount8(mole.Keys))/4, float32(bits.OnesCount8(mole.Usurped))/4, flag(v.Now < mole.Working), flag(mole.Lost))
	for _, technology := range b.broods {
		p.put(flag(int(posture.Brood) == technology+1))
	}
}
