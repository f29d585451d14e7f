package orbit

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Elements describe an ellipse and a place on it. Angles are in radians.
type Elements struct {
	SemiMajorAxis float64 // m
	Eccentricity  float64
	Inclination   float64
	Node          float64 // longitude of the ascending node
	Periapsis     float64 // argument of periapsis
	TrueAnomaly   float64
}

// Arc returns the conic that has these elements at the given epoch.
func (e Elements) Arc(mu, epoch float64) Arc {
	sinNode, cosNode := math.Sincos(e.Node)
	sinTilt, cosTilt := math.Sincos(e.Inclination)
	node := vec.V{X: cosNode, Y: sinNode}
	crest := vec.V{X: -sinNode * cosTilt, Y: cosNode * cosTilt, Z: sinTilt}

	sinLat, cosLat := math.Sincos(e.Periapsis + e.TrueAnomaly)
	out := node.Scale(cosLat).Plus(sinLat, crest)
	ahead := node.Scale(-sinLat).Plus(cosLat, crest)

	sin, cos := math.Sincos(e.TrueAnomaly)
	p := e.SemiMajorAxis * (1 - e.Eccentricity*e.Eccentricity)
	speed, squeeze := math.Sqrt(mu/p), 1+e.Eccentricity*cos
	return Arc{epoch, out.Scale(p / squeeze), out.Scale(speed*e.Eccentricity*sin).Plus(speed*squeeze, ahead)}
}

// Axes are the local directions of an orbit: away from the centre, along the motion, and normal to the plane.
type Axes struct{ Radial, Along, Normal vec.V }

// Axes returns the local directions at the arc's epoch.
func (a *Arc) Axes() Axes {
	radial, normal := a.R.Unit(), a.R.Cross(a.V).Unit()
	return Axes{radial, normal.Cross(radial), normal}
}

// Inertial turns local components into an inertial vector.
func (x *Axes) Inertial(local vec.V) vec.V {
	return x.Radial.Scale(local.X).Plus(local.Y, x.Along).Plus(local.Z, x.Normal)
}

// Local turns an inertial vector into local components.
func (x *Axes) Local(v vec.V) vec.V {
	return vec.V{X: x.Radial.Dot(v), Y: x.Along.Dot(v), Z: x.Normal.Dot(v)}
}
