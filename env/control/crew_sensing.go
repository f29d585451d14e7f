package control

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// look takes a look at the end of each period. A passive sensor's go to the commander as they are;
// an active one's sharpen the unit's own track, which goes with its report.
func (s *shift) look() float64 {
	switch {
	case s.v.Self.Online(s.part) == 0:
		return failed
	case s.Stage == 0:
	case s.Purpose == belief.Watching:
		line, _ := s.v.Here().Relative(s.v.Site(s.Field.In(s.v.Model.Scenario).Site))
		s.u.Scout(s.part, line.Unit())
	case s.Purpose == belief.Following:
		s.u.Scout(s.part, s.sight())
	case !s.echo(s.lidar()):
		return failed
	}
	return s.again()
}

func (s *shift) sight() vec.V {
	_, line := s.v.Here().Sight(&s.v.Tracks[0].Arc, s.v.Model.Light)
	return line.Unit()
}

// lidar returns the narrowest of the unit's active sensors whose field should hold the target, or else the widest, or scenarios.None.
func (s *shift) lidar() int {
	const deviations = 2.5
	t, components := &s.v.Tracks[0], s.v.Archetype().Components
	line, _ := s.v.Here().Relative(&t.Arc)
	needed, best, least := deviations*math.Sqrt(t.SpreadAcross(s.v.Model.Noise(t), s.v.Now, line.Unit())/line.Norm2()), scenarios.None, math.Inf(1)
	for part := range components {
		if !aLidar.fits(components[part].Technology) || s.v.Self.Online(part) == 0 {
			continue
		}
		misfit := components[part].Sensor.HalfAngle - needed
		if misfit < 0 {
			misfit = math.Pi - misfit
		}
		if misfit < least {
			best, least = part, misfit
		}
	}
	return best
}

// echo looks at the target with an active sensor, and reports whether it was there.
func (s *shift) echo(lidar int) bool {
	s.u.Look(lidar, s.sight())
	return s.v.Tracks[0].Seen == s.v.Now
}

// close thrusts towards a field for the mission's time, with no more than half of the Δv that it may spend.
func (s *shift) close() float64 {
	if s.Stage > 0 {
		return finished
	}
	s.Stage++
	line, _ := s.v.Here().Relative(s.v.Site(s.Field.In(s.v.Model.Scenario).Site))
	return s.burn(line.Unit().Scale((1-s.Thrift)*s.v.Self.DeltaV(s.v.Archetype())/2), s.For)
}
