package belief

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/scenarios"
)

// The capabilities that a whole hull can lose. Losing one is a mission kill.
const (
	Weapons = iota
	Sensing
	Propulsion
	Communication
	Timing
	Command
)

// Capabilities names each of them.
var Capabilities = [...]string{"weapons", "sensing", "propulsion", "communication", "timing", "command"}

// Lost returns the capabilities that the archetype has, and this entity no longer does.
func (s *Self) Lost(a *scenarios.Archetype) doctrine.Set {
	var built, left doctrine.Set
	for i := range a.Components {
		var capability int
		switch c := a.Components[i].Technology; {
		case c.Launcher != nil, c.Beam != nil:
			capability = Weapons
		case c.Sensor != nil:
			capability = Sensing
		case c.Engine != nil, c.Sail != nil:
			capability = Propulsion
		case c.Radio != nil:
			capability = Communication
		case c.Clock != nil:
			capability = Timing
		case c.Computer != nil:
			capability = Command
		default:
			continue
		}
		if built |= 1 << capability; s.Works(i) && (i != a.Engine || s.Propellant > 0) {
			left |= 1 << capability
		}
	}
	return built &^ left
}
