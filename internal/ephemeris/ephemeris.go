// Package ephemeris places the planets, the Moon and the largest asteroids by their mean elements,
// in the frame of the mean ecliptic and equinox of J2000.
package ephemeris

import (
	"maps"
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

// J2000 is the Julian date that the elements count from.
const J2000 = 2451545.0

// Moon names the one body that does not follow a conic about the Sun.
const Moon = "moon"

const (
	sunGM   = 1.32712440018e20 // m³/s²
	day     = 86400            // s
	century = 36525            // days
	degree  = math.Pi / 180
)

// elements are a value at J2000 and a rate per century for each of: the semi-major axis in AU, the
// eccentricity, and in degrees the inclination, the mean longitude, and the longitudes of periapsis and of the node.
type elements [2][6]float64

// The planets are Standish's fit for 1800 to 2050, in which "earth" is the barycentre of the Earth and
// the Moon. The asteroids are osculating elements at J2000, which Jupiter shifts by a degree or so in decades.
var bodies = map[string]elements{
	"mercury": {{0.38709927, 0.20563593, 7.00497902, 252.25032350, 77.45779628, 48.33076593}, {0.00000037, 0.00001906, -0.00594749, 149472.67411175, 0.16047689, -0.12534081}},
	"venus":   {{0.72333566, 0.00677672, 3.39467605, 181.97909950, 131.60246718, 76.67984255}, {0.00000390, -0.00004107, -0.00078890, 58517.81538729, 0.00268329, -0.27769418}},
	"earth":   {{1.00000261, 0.01671123, -0.00001531, 100.46457166, 102.93768193, 0}, {0.00000562, -0.00004392, -0.01294668, 35999.37244981, 0.32327364, 0}},
	"mars":    {{1.52371034, 0.09339410, 1.84969142, -4.55343205, -23.94362959, 49.55953891}, {0.00001847, 0.00007882, -0.00813131, 19140.30268499, 0.44441088, -0.29257343}},
	"jupiter": {{5.20288700, 0.04838624, 1.30439695, 34.39644051, 14.72847983, 100.47390909}, {-0.00011607, -0.00013253, -0.00183714, 3034.74612775, 0.21252668, 0.20469106}},
	"saturn":  {{9.53667594, 0.05386179, 2.48599187, 49.95424423, 92.59887831, 113.66242448}, {-0.00125060, -0.00050991, 0.00193609, 1222.49362201, -0.41897216, -0.28867794}},
	"uranus":  {{19.18916464, 0.04725744, 0.77263783, 313.23810451, 170.95427630, 74.01692503}, {-0.00196176, -0.00004397, -0.00242939, 428.48202785, 0.40805281, 0.04240589}},
	"neptune": {{30.06992276, 0.00859048, 1.77004347, -55.12002969, 44.96476227, 131.78422574}, {0.00026291, 0.00005105, 0.00035372, 218.45945325, -0.32241464, -0.00508664}},
	"ceres":   {{2.7665, 0.078, 10.58, 160.6, 154.4, 80.5}, {3: 7823.5}},
	"vesta":   {{2.3615, 0.090, 7.13, 234.6, 253.5, 104.0}, {3: 9920.2}},
}

var moon = elements{{384400e3 / physics.AU, 0.0549, 5.145, 218.316, 83.353, 125.045}, {3: 481267.881, 4069.014, -1934.136}}

// Names returns the bodies in order.
func Names() []string {
	return slices.Sorted(slices.Values(append(slices.Collect(maps.Keys(bodies)), Moon)))
}

// Arc returns a body's conic about the Sun at a Julian date, which is its epoch zero. The Moon's is the Earth's.
func Arc(name string, date float64) orbit.Arc {
	if name == Moon {
		name = "earth"
	}
	body := bodies[name]
	return body.arc(sunGM, date)
}

// Lunar returns the line from the barycentre of the Earth and the Moon to the Moon, in m. It leaves
// out the Sun's periodic disturbances, the largest of which is 1.3°.
func Lunar(date float64) vec.V {
	const earthsShare = 0.98785 // of their mass
	return moon.arc(1, date).R.Scale(earthsShare)
}

func (e *elements) arc(mu, date float64) orbit.Arc {
	var now [6]float64
	for i := range now {
		now[i] = e[0][i] + e[1][i]*(date-J2000)/century
	}
	axis, anomaly := now[0]*physics.AU, math.Remainder(now[3]-now[4], 360)*degree
	atPeriapsis := orbit.Elements{
		SemiMajorAxis: axis, Eccentricity: now[1], Inclination: now[2] * degree, Node: now[5] * degree, Periapsis: (now[4] - now[5]) * degree,
	}.Arc(mu, -anomaly*math.Sqrt(axis*axis*axis/mu))
	return atPeriapsis.Moved(mu, 0)
}

// Later returns the Julian date some seconds after another.
func Later(date, seconds float64) float64 { return date + seconds/day }
