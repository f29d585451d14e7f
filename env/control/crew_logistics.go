package control

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// visit docks at a site. A tender then mends a unit of it each period, for as long as any is broken.
func (s *shift) visit(reach float64) float64 {
	s.Goal = *s.v.Site(int(s.Site))
	if next := s.travel(reach / 2); next != arrived {
		return next
	}
	if s.Purpose == belief.Docking || s.Stage > 0 && !s.u.Tend(int(s.Site), reach) {
		return finished
	}
	s.Stage = 1
	return s.v.Now + s.Every
}

// haul loads at the mission's source unless it already has the amount, and unloads at its site.
func (s *shift) haul(reach float64) float64 {
	held := s.v.Estate.Hold.Of(s.Good)
	if s.Stage == 0 && s.From != scenarios.None && *held < s.Amount {
		s.Goal = *s.v.Site(int(s.From))
		if next := s.travel(reach / 2); next != arrived {
			return next
		}
		s.u.Load(int(s.From), s.Good, s.Amount-*held, reach)
	}
	if s.Stage, s.Goal = 1, *s.v.Site(int(s.Site)); *held == 0 {
		return failed
	}
	if next := s.travel(reach / 2); next != arrived {
		return next
	}
	return outcome(s.u.Load(int(s.Site), s.Good, -min(*held, s.Amount), reach))
}

// make has the unit's works make one more of a component, before anything else.
func (s *shift) make() float64 {
	work := &s.v.Estate.Work
	switch {
	case s.Stage > 0 && (!work.Busy || int(work.Part) != s.part || work.Done.Since == s.v.Now):
		return finished
	case s.Stage == 0 && !s.v.Estate.CanMake(s.v.Archetype(), s.v.Self, s.part):
		return failed
	}
	s.Stage = 1
	if s.u.Make(s.part, 1); work.Due > s.v.Model.Duration {
		return failed
	}
	return work.Due
}
