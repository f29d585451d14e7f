package belief

import "github.com/solarwar/solarwar/scenarios"

// Signs is what has been seen of a party's intent. Each counts once, however many have seen it.
type Signs uint8

// The signs.
const (
	Attacked Signs = 1 << iota
	Intruded
	Refused
	Accepted
	LookedArmed // on inspection
	LookedUnarmed
)

// SignNames names each of the [Signs].
var SignNames = [...]string{"attacked", "intruded", "refused", "accepted", "looked_armed", "looked_unarmed"}

// likelihood returns how many times likelier some signs are from a hostile seat than from a peaceful one.
func (s Signs) likelihood(m *scenarios.Motivation) float64 {
	const offence = 50 // a peaceful seat cannot attack or intrude, but it may have been provoked since the start
	ratios := [len(SignNames)]float64{offence, offence, 1, 1, m.Inspection / (1 - m.Inspection), (1 - m.Inspection) / m.Inspection}
	if a := m.Accepts; a != nil {
		ratios[2], ratios[3] = (1-a[1])/(1-a[0]), a[1]/a[0]
	}
	ratio := 1.0
	for i := range ratios {
		if s>>i&1 != 0 {
			ratio *= ratios[i]
		}
	}
	return ratio
}

// Learn adds signs of each party, and applies Bayes' rule to the motives of each side that has them.
func (v *View) Learn(signs [scenarios.MaxParties]Signs) {
	s, parties, peace := v.Staff, v.Model.Polity.Parties, 1.0
	for party := range parties {
		if signs[party]&^s.Signs[party] != 0 {
			s.Signs[party], s.News = s.Signs[party]|signs[party], s.News+1
		}
	}
	for first := 0; first < len(parties); first++ {
		side := &v.Model.Sides[v.Model.Entities[parties[first]].Side]
		if motives := side.Polity.Motives; motives != nil {
			seats := len(side.Seats)
			peace *= weighMotives(motives, s.Signs[first:][:seats], s.Hostility[first:][:seats])
			first += seats - 1
		}
	}
	s.AnyHostile = float32(1 - peace)
}

// weighMotives fills in the odds that each of a side's seats is hostile, and returns the odds that none is.
func weighMotives(m *scenarios.Motivation, signs []Signs, hostility []float32) (peace float64) {
	var hostile [scenarios.MaxParties]float64
	total := 0.0
	for _, option := range m.Options {
		weight := option.Weight
		for seat := range signs {
			if option.Hostile>>seat&1 != 0 {
				weight *= signs[seat].likelihood(m)
			}
		}
		for seat := range signs {
			hostile[seat] += weight * float64(option.Hostile>>seat&1)
		}
		if total += weight; option.Hostile == 0 {
			peace += weight
		}
	}
	for seat := range signs {
		hostility[seat] = float32(hostile[seat] / total)
	}
	return peace / total
}
