package control

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// shine holds a beam on the target, a period at a time. One that is not widened must first be
// locked on by an active sensor, and then again for each period.
func (s *shift) shine() float64 {
	const tries = 4
	if s.Spot == 0 {
		lidar := s.lidar()
		if lidar == scenarios.None || !s.echo(lidar) || s.Misses == tries {
			return failed
		}
		if !s.locked() {
			s.Misses++
			return s.v.Now + s.v.Archetype().Components[lidar].Sensor.Exposure
		}
	}
	next := s.again()
	if next == finished {
		return finished
	}
	o, c := s.order(Shine), &s.v.Archetype().Components[s.part]
	o.onTrack(s.v, 0)
	o.Spot, o.Burns, o.Duration, o.Throttle = s.Spot, s.Burns, s.Every, s.v.Afford(s.part, 1, s.Every)
	line, _ := s.v.Here().Relative(&s.v.Tracks[0].Arc)
	o.along(s.v, line, 0)
	if !o.warm(s.v, o.Throttle*c.Waste()*s.Every) || o.Throttle == 0 || !Visible(s.v, line) || !s.u.Obey(o) {
		return failed
	}
	return next
}

// locked reports whether the target should stay within the spot for a period.
func (s *shift) locked() bool {
	t, a := &s.v.Tracks[0], s.v.Archetype()
	line, _ := s.v.Here().Relative(&t.Arc)
	divergence, _ := a.Components[s.part].Beam.Focus(s.v.Self.Online(a.Clock) > 0)
	return t.SpreadAcross(s.v.Model.Noise(t), s.v.Now+s.Every/2, line.Unit()) <= divergence*divergence*line.Norm2()
}

// throw sends a volley at the target. A unit with an engine first burns until its launcher can do the rest.
func (s *shift) throw() float64 {
	s.Goal = s.v.Tracks[0].Arc
	speed := s.v.Archetype().Components[s.part].Launcher.Speed
	if s.v.Archetype().Engine == scenarios.None {
		return outcome(s.throwAt(speed))
	}
	if s.Stage == 0 {
		if s.Stage++; !s.set(false) {
			return failed
		}
	}
	if velocity, ok := s.aim(s.Until); ok && velocity.Norm() <= speed {
		return outcome(s.hurl(velocity, s.Until))
	}
	if s.Slices == 0 || !s.permits(s.order(Hurl)) {
		return failed
	}
	return s.steer(false)
}

// throwAt sends a volley at the goal by about the quickest course that a speed allows.
func (s *shift) throwAt(speed float64) bool {
	const short = 0.98 // of the speed, so that the search ends on the right side of it
	flight := Flight(s.v.Model.Mu, &s.v.Here().Arc, &s.Goal, short*speed)
	for range 8 {
		velocity, ok := s.aim(s.v.Now + flight)
		share := velocity.Norm() / speed
		if !ok || s.v.Now+flight > 2*s.v.Model.Duration {
			return false
		}
		if share <= 1 && share > 2*short-1 {
			return s.v.Now+flight < s.v.Model.Duration && s.hurl(velocity, s.v.Now+flight)
		}
		flight *= share / short
	}
	return false
}

// aim returns the velocity, relative to the unit, that would meet the goal at a time. It goes the short
// way round, which for a fast round may be against the unit's orbit.
func (s *shift) aim(arrival float64) (vec.V, bool) {
	here, mu := s.v.Here(), s.v.Model.Mu
	meeting, _ := s.Goal.At(mu, arrival)
	heading := orbit.Arc{Epoch: s.v.Now, R: here.R, V: meeting.Sub(here.R).Scale(1 / (arrival - s.v.Now))}
	velocity, ok := heading.Transfer(mu, meeting, arrival-s.v.Now)
	return velocity.Sub(here.V), ok
}

// hurl launches a volley, if the unit has one, can power it, and may.
func (s *shift) hurl(velocity vec.V, arrival float64) bool {
	o := s.order(Hurl)
	o.Offset, o.Arrival = velocity, arrival
	return s.loaded(&o) && s.u.Obey(o)
}

func (s *shift) loaded(o *Order) bool {
	l, rounds := s.v.Archetype().Components[o.Part].Launcher, int(s.v.Self.Parts[o.Part].Rounds)
	if rounds == 0 || s.v.Self.Online(o.Part) == 0 || !s.u.HasRoom() {
		return false
	}
	drawn, waste := s.v.Self.LaunchCost(l, l.Volley(rounds), o.Offset.Norm())
	return drawn <= s.v.Plant.Free(s.v.Self, s.v.Now) && o.warm(s.v, waste)
}

// approach comes alongside the target, and inspects or seizes whatever is there.
func (s *shift) approach(reach float64) float64 {
	kind := Inspect
	if s.Goal = s.v.Tracks[0].Arc; s.Purpose == belief.Seizing {
		kind = Seize
	}
	o := s.order(kind)
	if !s.permits(o) {
		return failed
	}
	if next := s.travel(reach / 2); next != arrived {
		return next
	}
	o.Spot = reach
	return outcome(s.u.Obey(o))
}

// guard gets within reach of a site, and stays on alert for the mission's time.
func (s *shift) guard() float64 {
	if s.Alert {
		return finished
	}
	s.Goal = *s.v.Site(int(s.Site))
	reach := s.v.Archetype().Components[s.part].Guard.Reach
	if offset, _ := s.v.Here().Relative(&s.Goal); offset.Norm() > reach/2 || s.Slices > 0 {
		if next := s.travel(reach / 2); next != arrived {
			return next
		}
	}
	s.Alert = true
	return s.v.Now + s.For
}
