package scripted

import (
	"errors"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
)

// ratioTesting stares at the contacts in turn, favouring those in doubt and those that are warm,
// heats a doubtful one when its turn comes, and declares by a sequential probability ratio test.
type ratioTesting struct {
	Common
	judge
	Watch   float64 `yaml:"watch" default:"4"`                        // the weight of a contact's warmth
	Revisit float64 `yaml:"revisit" default:"0.05"`                   // the weight of each decision since it was seen
	Doubt   float64 `yaml:"heat_above" range:"[0,0.5]" default:"0.1"` // the chance of being wrong
	Cooled  float64 `yaml:"cooled" default:"0.03"`                    // the warmth below which it heats again

	stare placed[*control.Stare]
	lase  placed[*control.Lase]
}

func (s *ratioTesting) Bind(seat *env.Seat) error {
	stares, lases := verbs[*control.Stare](seat, nil), verbs[*control.Lase](seat, nil)
	if len(stares) == 0 || len(lases) == 0 {
		return errors.New("needs a stare verb and a lase verb")
	}
	s.stare, s.lase = stares[0], lases[0]
	return s.bind(seat)
}

func (s *ratioTesting) decide(b *ballot) {
	v, seats := b.view, len(b.Seat.Side.Seats)
	affordable := b.ownShare(b.terms.Shared.Energy, v.Spent.Energy) >= s.lase.is.Cost()
	here := v.Here()
	for slot := range v.Tracks {
		t := &v.Tracks[slot]
		if !t.Confirmed {
			continue
		}
		s.declare(b, slot)
		odds, warmth := v.Model.OddsOf(t, s.findings[0].is.Archetypes), v.Model.Warmth(t, max(v.Now, t.Warmed))
		doubt, turn := min(odds, 1-odds), (slot+step(v))%seats == b.Seat.Number
		rota := 0.0
		if turn {
			rota = 0.1
		}
		b.weigh(&s.stare.Verb, slot, because("its class is in doubt", doubt), because("it is warm", s.Watch*warmth*doubt),
			because("it has not been seen lately", s.Revisit*(v.Now-t.Seen)/v.Model.Interval), because("it is this seat's turn", rota))

		line, _ := here.Relative(&t.Arc)
		spot := s.lase.is.Spot
		aimed := spot == 0 || t.SpreadAcross(v.Model.Noise(t), v.Now, line.Unit()) < spot*spot/2
		if turn && affordable && aimed && warmth < s.Cooled {
			b.weigh(&s.lase.Verb, slot*s.lase.is.Points, because("its class is in doubt", doubt), because("the beam gives us away", -s.Doubt))
		}
	}
}

// outlook is the bits that it should be earning on each contact.
func (s *ratioTesting) outlook(v *belief.View) float64 {
	contacts := 0.0
	for slot := range v.Tracks {
		if v.Tracks[slot].Confirmed {
			contacts++
		}
	}
	return 2*s.earned(v)/max(1, contacts) - 1
}
