package council

import (
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Start draws a side's mole and motive, and briefs its seats on their units and fellows.
func Start(w *world.World, side int) {
	s, realm := &w.Sides[side], &w.Realms[side]
	r := w.Dice.At(w.Key.With(rng.Name(s.ID)).With(world.Provoking))
	if realm.Mole = scenarios.None; s.Polity.Mole != nil {
		realm.Mole = int16(s.Polity.Mole.Among[r.IntN(len(s.Polity.Mole.Among))])
	}
	var hostile uint8
	if m := s.Polity.Motives; m != nil {
		realm.Motive = int16(pick(m.Options, r.Float64()))
		hostile = m.Options[realm.Motive].Hostile
	}
	for seat, post := range s.Seats {
		v := w.View(w.Alive(w.Posts[post]))
		staff := v.Staff
		staff.Cohesion, staff.Hostile = float32(s.Polity.Cohesion.Starts), hostile>>seat&1 != 0
		if staff.Recognised, realm.Houses[seat].Innocent = s.Polity.Motives != nil, !staff.Hostile; staff.Hostile {
			v.Assume(s.Polity.Motives.Policy)
		}
		v.Learn(staff.Signs)
		for unit, post := range v.Roster() {
			dispatch := Dispatch(w, w.Alive(w.Posts[post]))
			v.Hear(unit, &dispatch)
		}
	}
	for seat, post := range s.Seats {
		bulletin := w.View(w.Alive(w.Posts[post])).Report()
		for _, fellow := range s.Seats {
			w.StaffOf(w.Alive(w.Posts[fellow])).Fellows[seat] = bulletin
		}
	}
}

func pick(options []scenarios.Motive, draw float64) int {
	total := 0.0
	for i := range options {
		total += options[i].Weight
	}
	i := 0
	for draw *= total; i < len(options)-1 && draw >= options[i].Weight; i++ {
		draw -= options[i].Weight
	}
	return i
}
