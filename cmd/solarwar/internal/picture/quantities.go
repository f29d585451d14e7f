package picture

import (
	"cmp"
	"math"
	"slices"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/internal/vec"
)

// sample is what a quantity is measured from.
type sample struct {
	*pose
	chart  *chart
	lane   int // the object's place among those shown
	detail any // of the record, if it is of an event
}

// quantity is what an axis can show. It is NaN where it does not apply.
type quantity struct {
	label, unit string
	needs       need
	of          func(*sample) float64
	place       bool // two places make a map
	logarithmic bool // it gives the decimal logarithm, since the library misplaces the label of a logarithmic axis
}

// need is a set of the settings of a panel that a quantity is measured against.
type need uint8

const (
	origin need = 1 << iota
	observer
)

var quantities = map[string]quantity{
	"time":        {label: "time", unit: "s", of: func(s *sample) float64 { return s.Epoch }},
	"object":      {of: func(s *sample) float64 { return float64(-s.lane) }},
	"temperature": {label: "hull", unit: "K", of: func(s *sample) float64 { return s.temperature }},
	"miss":        {label: "miss", unit: "m", of: (*sample).miss},
	"error":       {label: "stated error of its track", unit: "m", needs: observer, of: (*sample).trackError, logarithmic: true},

	"x":      coordinate("x", 0, func(s *sample) float64 { return s.R.X }),
	"y":      coordinate("y", 0, func(s *sample) float64 { return s.R.Y }),
	"radial": coordinate("away from the Sun", origin, func(s *sample) float64 { return s.local().X }),
	"along":  coordinate("along the orbit", origin, func(s *sample) float64 { return s.local().Y }),
	"east":   coordinate("east", origin|observer, func(s *sample) float64 { return s.sky().X }),
	"north":  coordinate("north", origin|observer, func(s *sample) float64 { return s.sky().Y }),
}

func coordinate(label string, needs need, of func(*sample) float64) quantity {
	return quantity{label: label, unit: "m", needs: needs, of: of, place: true}
}

// local returns the offset from where the origin would be had it only coasted, in that orbit's axes.
func (s *sample) local() vec.V {
	centre := s.chart.coasted(s.Epoch)
	axes := centre.Axes()
	return axes.Local(s.R.Sub(centre.R))
}

// sky returns where the observer's line of sight crosses the plane that faces it through the origin.
func (s *sample) sky() vec.V {
	eye := s.chart.observer.at(s.Epoch).R
	ahead, line := s.chart.coasted(s.Epoch).R.Sub(eye), s.R.Sub(eye)
	east, north := ahead.Unit().Tangents()
	return vec.V{X: line.Dot(east), Y: line.Dot(north)}.Scale(ahead.Norm2() / line.Dot(ahead))
}

func (s *sample) miss() float64 {
	if spot, lit := s.detail.(audit.Spot); lit {
		return spot.Miss
	}
	return math.NaN()
}

// trackError returns the logarithm of the error of the observer's nearest track.
func (s *sample) trackError() float64 {
	tracks := s.chart.observer.at(s.Epoch).tracks
	if len(tracks) == 0 {
		return math.NaN()
	}
	return math.Log10(slices.MinFunc(tracks, func(a, b track) int { return cmp.Compare(a.place.Sub(s.R).Norm(), b.place.Sub(s.R).Norm()) }).error)
}
