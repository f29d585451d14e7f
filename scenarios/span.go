package scenarios

import "github.com/solarwar/solarwar/internal/physics"

// Span estimates, from their priors, the greatest distance in m between two entities that keep their places.
func (s *Scenario) Span(a, b *Entity) float64 {
	rootA, offsetA := s.anchor(a)
	rootB, offsetB := s.anchor(b)
	if rootA == rootB {
		return offsetA + offsetB
	}
	return offsetA + offsetB + rootA.apoapsis() + rootB.apoapsis()
}

// anchor returns the entity with an orbit that another is placed from, and how far from it that one can get.
func (s *Scenario) anchor(e *Entity) (root *Entity, offset float64) {
	for ; ; e = &s.Entities[e.At.Near] {
		for axis := range 3 {
			low, high := e.At.Offset[axis].Bounds()
			slow, fast := e.At.Drift[axis].Bounds()
			offset += max(-low, high) + s.Duration*max(-slow, fast)
		}
		if e.At.Near == None {
			return e, offset
		}
	}
}

func (e *Entity) apoapsis() float64 {
	if e.At.Orbit == nil {
		return 3 * physics.AU // a body's or a field's, about
	}
	_, axis := e.At.Orbit.SemiMajorAxis.Bounds()
	_, eccentricity := e.At.Orbit.Eccentricity.Bounds()
	return axis * (1 + eccentricity)
}
