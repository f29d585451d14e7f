package control

import (
	"errors"
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// breeding holds the measures by which a seat directs what it has spawned, and its side's mole.
var breeding = map[string]*measureKind{
	"set_throttle": posture("work at %s", atLevels, func(m *Measure, p belief.Posture, level int) belief.Posture {
		p.Throttle, p.Dormant = float32(m.Levels[level]), false
		return p
	}),
	"set_brood": posture("breed %s", orNone(among((*belief.Model).TechnologyNames)), func(_ *Measure, p belief.Posture, technology int) belief.Posture {
		p.Brood = int16(technology + 1)
		return p
	}),
	"set_cover": posture("wear cover %s", named(belief.Coverings[:]...), func(_ *Measure, p belief.Posture, covering int) belief.Posture {
		p.Cover = belief.Covering(covering)
		return p
	}),
	"set_hops": posture("hop %s", named("near", "far"), func(_ *Measure, p belief.Posture, far int) belief.Posture {
		p.Far = far == 1
		return p
	}),
	"board": posture("board %s", orNone(atSites), func(_ *Measure, p belief.Posture, site int) belief.Posture {
		p.Board = int16(site + 1)
		return p
	}),
	"withdraw": posture("withdraw into dormancy", nil, func(_ *Measure, p belief.Posture, _ int) belief.Posture {
		p.Dormant = true
		return p
	}),
	"raid": {
		belief.WeaponDesk, "raid %s", atSites,
		func(_ *Measure, v *belief.View, _ int) bool { return v.Staff.Brood.Rounds > 0 },
		func(m *Measure, o Office, site int) {
			o.Send(Spawn, belief.Note{About: belief.Raid, Subject: int16(site), Amount: float64(m.Escalation)}, nil)
		},
	},
	"sabotage": {
		belief.IntelligenceDesk, "sabotage %s", among((*belief.Model).EntityNames),
		func(_ *Measure, v *belief.View, post int) bool { return v.Peer(int16(post)) != nil },
		func(m *Measure, o Office, post int) {
			o.Send(Spawn, belief.Note{About: belief.Halt, Subject: int16(post), Amount: o.View().Now + m.For}, nil)
		},
	},
	"infiltrate": {
		belief.NetworkDesk, "steal the key of %s", atVictims,
		func(_ *Measure, v *belief.View, seat int) bool {
			i := &v.Staff.Intrigue
			return !i.Lost && i.Working <= v.Now && i.Keys>>seat&1 == 0
		},
		func(m *Measure, o Office, seat int) {
			o.View().Staff.Intrigue.Working = o.View().Now + m.For
			o.Send(Mole, belief.Note{About: belief.Steal, Subject: int16(seat)}, nil)
		},
	},
	"usurp": {
		belief.NetworkDesk, "usurp %s", atVictims,
		func(_ *Measure, v *belief.View, seat int) bool {
			i := &v.Staff.Intrigue
			return !i.Lost && (i.Keys&^i.Usurped)>>seat&1 != 0
		},
		func(_ *Measure, o Office, seat int) {
			o.View().Staff.Intrigue.Usurped |= 1 << seat
			o.Send(Mole, belief.Note{About: belief.Usurp, Subject: int16(seat)}, nil)
		},
	},
}

// posture makes a measure that is available wherever it would change the seat's posture.
func posture(phrase string, aims func(*Measure, *belief.Model) ([]string, error), change func(*Measure, belief.Posture, int) belief.Posture) *measureKind {
	return &measureKind{
		belief.LogisticsDesk, phrase, aims,
		func(m *Measure, v *belief.View, target int) bool {
			held := v.Staff.Posture
			return change(m, held, target) != held
		},
		func(m *Measure, o Office, target int) {
			s := o.View().Staff
			s.Posture = change(m, s.Posture, target)
			o.Instruct()
		},
	}
}

// atVictims aims at seats of the side in which this one has a mole.
func atVictims(m *Measure, k *belief.Model) (_ []string, err error) {
	victim := k.Infiltrated(k.Side)
	if victim == scenarios.None {
		return nil, errors.New("no other side has a mole for this one")
	}
	m.Targets, err = find(k.EntityNames(), "to", m.To)
	for i := 0; i < len(m.Targets) && err == nil; i++ {
		post := m.Targets[i]
		if m.Targets[i] = slices.Index(k.Sides[victim].Seats, post); m.Targets[i] == scenarios.None || !k.Sides[victim].Networks.In(scenarios.Communications, post) {
			err = fmt.Errorf("%s is not a seat in the communications layer of %s", m.To[i], k.Sides[victim].ID)
		}
	}
	return m.To, err
}
