package belief

import (
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/scenarios"
)

// Self is what an entity knows exactly: its own orbit, stores and components.
type Self struct {
	Side, Archetype, Post int16
	Reloading             uint8 // a bit for each component

	Arc        orbit.Arc
	Mass       float64 // kg, with everything aboard
	Propellant float64 // kg
	Energy     float64 // J
	Heat       Store   // J
	Parts      [scenarios.MaxComponents]Part
}

// Store is an amount that changes at a steady rate between events.
type Store struct{ Value, Rate, Since float64 }

// At returns the amount at time t.
func (s *Store) At(t float64) float64 { return s.Value + s.Rate*(t-s.Since) }

// Part is the condition of one of the archetype's components.
type Part struct {
	Working int16  // units
	Rounds  int16  // in a launcher's magazine
	Uses    uint32 // looks, launches or burns so far
}

// Works reports whether the component exists and has a working unit.
func (s *Self) Works(component int) bool {
	return component != scenarios.None && s.Parts[component].Working > 0
}

// Rounds returns the rounds in all magazines.
func (s *Self) Rounds() (n int) {
	for i := range s.Parts {
		n += int(s.Parts[i].Rounds)
	}
	return n
}

// HeatMargin returns the heat, in J, that would bring the entity to its greatest temperature.
func (s *Self) HeatMargin(a *scenarios.Archetype, now float64) float64 {
	return a.HeatCapacity()*a.MaxTemperature - s.Heat.At(now)
}

// DeltaV returns the change of speed, in m/s, that the remaining propellant can give.
func (s *Self) DeltaV(a *scenarios.Archetype) float64 {
	if !s.Works(a.Engine) {
		return 0
	}
	return physics.DeltaV(a.Components[a.Engine].Engine.ExhaustSpeed, s.Mass, s.Propellant)
}

// LaunchCost returns the stored energy that one launch draws, and the part of it that stays
// aboard as heat, in J. The work goes into the round's motion and the launcher's recoil.
func (s *Self) LaunchCost(l *scenarios.Launcher) (drawn, waste float64) {
	round := l.Round.Stowed.Mass
	rest := s.Mass - round
	work := physics.ImpactEnergy(round, rest, l.Speed*s.Mass/rest)
	return work / l.Efficiency, work/l.Efficiency - work
}
