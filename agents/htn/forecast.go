package htn

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/indicator"
	"github.com/solarwar/solarwar/scenarios"
)

// omens is how many figures of a belief a forecast weighs.
const omens = 10

// Omens returns the figures of a seat's belief that its forecast is a logistic function of.
func Omens(v *belief.View) [omens]float64 {
	s, t := v.Staff, v.Now/v.Model.Duration
	if v.Model.Polity.Motives != nil {
		hostile, rivals, colonies := indicator.Of(s.Hostile), 0.0, 0.0
		for seat := range v.Model.Sides[v.Model.Side].Seats {
			rivals += indicator.Of(seat != v.Number() && s.Fellows[seat].Hostile)
		}
		for _, n := range s.Brood.Colonies {
			colonies += float64(n)
		}
		agreed, _ := s.Pacts[0].Agreed()
		grown, lost := colonies/(colonies+4), float64(s.Brood.Lost)/float64(s.Brood.Lost+4)
		return [...]float64{1, t, hostile, rivals, grown, grown * hostile, lost, indicator.Of(agreed != belief.NoTerms), hostile * t, hostile * rivals}
	}
	var hostility, attacked, power, found float64
	parties, seats := float64(len(v.Model.Polity.Parties)), float64(len(v.Model.Sides[v.Model.Side].Seats))
	for party := range v.Model.Polity.Parties {
		hostility += float64(s.Hostility[party]) / parties
		attacked += indicator.Of(s.Signs[party]&(belief.Attacked|belief.Intruded) != 0) / parties
	}
	for seat := range int(seats) {
		power += float64(s.Fellows[seat].Served[scenarios.Power]) / seats
		for _, n := range s.Fellows[seat].Found {
			found += float64(n)
		}
	}
	found /= found + 8
	return [...]float64{1, t, hostility, hostility * t, attacked, 1 - power, 1 - float64(s.Cohesion), found, found * t, found * hostility}
}

func (p *planner) forecast(weights []float64) float32 {
	figures := Omens(p.View)
	return float32(1 / (1 + math.Exp(-floats.Dot(weights, figures[:]))))
}
