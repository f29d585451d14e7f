package belief

import (
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/scenarios"
)

// Self is what an entity knows exactly: its own orbit, stores and components.
type Self struct {
	Side, Archetype, Post int16
	Repairing             bool
	Field                 Field
	Offline               uint16 // a bit for each component that is reloading, dazzled, stowed or under repair

	Arc        orbit.Arc
	Mass       float64 // kg, with everything aboard
	Propellant float64 // kg
	Armour     float64 // kg
	Load       float64 // steady heat from its plant and its surroundings, W
	Energy     Store   // J
	Heat       Store   // J, in the hull
	Parts      [scenarios.MaxComponents]Part
}

// Store is an amount that changes at a steady rate between events.
type Store struct{ Value, Rate, Since float64 }

// At returns the amount at time t.
func (s *Store) At(t float64) float64 { return s.Value + s.Rate*(t-s.Since) }

// Settle counts the store from time t.
func (s *Store) Settle(t float64) { s.Value, s.Since = s.At(t), t }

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

// Online returns how many units of a component can be used now.
func (s *Self) Online(component int) int {
	if component == scenarios.None || s.Offline&(1<<component) != 0 {
		return 0
	}
	return int(s.Parts[component].Working)
}

// Made returns how much of a component there is: its working units or, of a launcher, its rounds.
func (s *Self) Made(a *scenarios.Archetype, part int) int {
	if a.Components[part].Launcher != nil {
		return int(s.Parts[part].Rounds)
	}
	return int(s.Parts[part].Working)
}

// Share returns the share of a component's units that work, or 1 for none.
func (s *Self) Share(a *scenarios.Archetype, part int) float64 {
	if part == scenarios.None {
		return 1
	}
	return float64(s.Parts[part].Working) / float64(a.Components[part].Units)
}

// Radiators returns emissivity times area for the radiators that are online, and for all that it could have, in m².
func (s *Self) Radiators(a *scenarios.Archetype) (online, whole float64) {
	for i := range a.Components {
		if c := &a.Components[i]; c.Radiator != nil {
			unit := c.Radiator.Emissivity * c.Radiator.Area
			online, whole = online+unit*float64(s.Online(i)), whole+unit*float64(c.Units)
		}
	}
	return online, whole
}

// Rounds returns the rounds in all magazines.
func (s *Self) Rounds() (n int) {
	for i := range s.Parts {
		n += int(s.Parts[i].Rounds)
	}
	return n
}

// HeatMargin returns the heat, in J, that would bring the hull to its greatest temperature.
func (s *Self) HeatMargin(a *scenarios.Archetype, now float64) float64 {
	return a.HeatCapacity()*a.MaxTemperature - s.Heat.At(now)
}

// Rocket returns the entity as its engine can move it. It has no propellant if that engine is broken.
func (s *Self) Rocket(a *scenarios.Archetype) physics.Rocket {
	if !s.Works(a.Engine) {
		return physics.Rocket{ExhaustSpeed: 1, Mass: s.Mass}
	}
	engine := a.Components[a.Engine].Engine
	return physics.Rocket{Thrust: engine.Thrust, ExhaustSpeed: engine.ExhaustSpeed, Mass: s.Mass, Propellant: s.Propellant}
}

// DeltaV returns the change of speed, in m/s, that the remaining propellant can give.
func (s *Self) DeltaV(a *scenarios.Archetype) float64 {
	r := s.Rocket(a)
	return physics.DeltaV(r.ExhaustSpeed, r.Mass, r.Propellant)
}

// LaunchCost returns the stored energy that a launch of so many rounds at a speed draws, and the part of it that stays
// aboard as heat, in J. The work goes into the round's motion and the launcher's recoil.
func (s *Self) LaunchCost(l *scenarios.Launcher, rounds int, speed float64) (drawn, waste float64) {
	round := float64(rounds) * l.Round.Stowed.Mass
	rest := s.Mass - round
	work := physics.ImpactEnergy(round, rest, speed*s.Mass/rest)
	return work / l.Efficiency, work/l.Efficiency - work
}

// Status returns the part of a beacon that follows from the hardware.
func (s *Self) Status(a *scenarios.Archetype, now float64) Status {
	return Status{Sent: now, Arc: s.Arc, Warmth: s.Warmth(a, now), Lost: uint8(s.Lost(a)), Left: uint16(s.Rounds())}
}

// Warmth returns the hull's temperature as a share of its greatest.
func (s *Self) Warmth(a *scenarios.Archetype, now float64) float32 {
	return float32(s.Heat.At(now) / (a.HeatCapacity() * a.MaxTemperature))
}
