package units

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/solarwar/solarwar/internal/physics"
)

// dimension holds the powers of length, mass, time, temperature and angle. Angle counts as a
// dimension so that a bare ratio is never taken for radians.
type dimension [5]int

var (
	ratio       = dimension{}
	length      = dimension{1}
	mass        = dimension{0, 1}
	duration    = dimension{0, 0, 1}
	temperature = dimension{0, 0, 0, 1}
	angle       = dimension{0, 0, 0, 0, 1}
	area        = dimension{2}
	speed       = dimension{1, 0, -1}
	rate        = dimension{0, 0, -1}
	force       = dimension{1, 1, -2}
	energy      = dimension{2, 1, -2}
	power       = dimension{2, 1, -3}
)

var kinds = map[dimension]string{
	ratio: "a plain number", length: "a length", mass: "a mass", duration: "a time", temperature: "a temperature",
	angle: "an angle", area: "an area", speed: "a speed", rate: "a rate", force: "a force", energy: "an energy", power: "a power",
}

// A unit is scale × 10^decade of the SI unit of its dimension.
type unit struct {
	scale     float64
	decade    int
	dimension dimension
}

func (u unit) kind(symbols string) string {
	if kind, ok := kinds[u.dimension]; ok {
		return kind
	}
	return "a quantity in " + symbols
}

// metric symbols take prefixes, so their case matters.
var metric = map[string]unit{
	"m": {1, 0, length}, "g": {1, -3, mass}, "s": {1, 0, duration}, "K": {1, 0, temperature}, "rad": {1, 0, angle},
	"Hz": {1, 0, rate}, "N": {1, 0, force}, "J": {1, 0, energy}, "W": {1, 0, power}, "Wh": {3600, 0, energy},
}

var prefixes = map[byte]int{'n': -9, 'u': -6, 'm': -3, 'c': -2, 'k': 3, 'M': 6, 'G': 9, 'T': 12, 'P': 15}

// named units take no prefix, and are read in any case, singular or plural.
var named = map[string]unit{
	"%": {1, -2, ratio}, "au": {physics.AU, 0, length}, "tonne": {1, 3, mass},
	"sec": {1, 0, duration}, "second": {1, 0, duration}, "min": {60, 0, duration}, "minute": {60, 0, duration},
	"hr": {3600, 0, duration}, "hour": {3600, 0, duration}, "day": {86400, 0, duration}, "week": {7 * 86400, 0, duration},
	"yr": {365.25 * 86400, 0, duration}, "year": {365.25 * 86400, 0, duration},
	"deg": {math.Pi / 180, 0, angle}, "degree": {math.Pi / 180, 0, angle}, "arcsec": {math.Pi / 648000, 0, angle},
}

var letters = map[string]unit{"t": named["tonne"], "h": named["hour"], "d": named["day"], "c": {physics.C, 0, speed}}

func lookUp(symbol string) (unit, error) {
	switch symbol {
	case "C", "degC", "F", "degF":
		return unit{}, errors.New("temperatures are absolute; give kelvin (K)")
	case "mW", "mJ", "mWh":
		return unit{}, fmt.Errorf("%s is too easily typed for M%[2]s; write M%[2]s, or e-3 %[2]s", symbol, symbol[1:])
	}
	if u, ok := metric[symbol]; ok {
		return u, nil
	}
	if u, ok := letters[symbol]; ok {
		return u, nil
	}
	if u, ok := metric[symbol[1:]]; ok && prefixes[symbol[0]] != 0 {
		u.decade += prefixes[symbol[0]]
		return u, nil
	}
	if u, ok := named[strings.TrimSuffix(strings.ToLower(symbol), "s")]; ok {
		return u, nil
	}
	return unit{}, fmt.Errorf("unknown unit %q (case matters in symbols such as km, MW and K)", symbol)
}
