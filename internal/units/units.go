// Package units reads quantities such as "23 km/s" into SI, checking their dimensions, and prints them back.
package units

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	quantityPattern = regexp.MustCompile(`^([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*(.*)$`)
	factorPattern   = regexp.MustCompile(`^([*/]?)([A-Za-z%]+)(?:\^?(-?\d))?`)
	operatorPattern = regexp.MustCompile(`\s*([*/^])\s*`)
	typography      = strings.NewReplacer(
		"µ", "u", "μ", "u", "²", "^2", "³", "^3", "·", "*", "×", "*", "−", "-", "°C", "degC", "°F", "degF", "°", "deg",
		"\u00a0", " ", "\u2009", " ", "\u202f", " ")
)

// Parse returns a quantity in the SI unit want, such as "m/s". An empty want asks for a plain
// number, which may be a percentage.
func Parse(text, want string) (float64, error) {
	match := split(text)
	if match == nil {
		return 0, fmt.Errorf("%q is not a number", text)
	}
	value, err := strconv.ParseFloat(match[1], 64)
	symbols := match[2]
	switch {
	case err != nil:
		return 0, fmt.Errorf("%q is too large", text)
	case strings.HasPrefix(symbols, ","):
		return 0, fmt.Errorf("the comma in %q could mark decimals or thousands; write a point or nothing", text)
	case symbols != "" && strings.ContainsAny(symbols[:1], "0123456789_'."):
		return 0, fmt.Errorf("%q is not a number; write its digits without separators", text)
	case symbols == "" && want != "":
		return 0, fmt.Errorf("%q has no unit; write, for example, \"%s %s\"", text, match[1], want)
	}

	got, err := parseUnit(symbols)
	if err != nil {
		return 0, fmt.Errorf("%q: %w", text, err)
	}
	wanted, err := parseUnit(want)
	if err != nil {
		return 0, err
	}
	if got.dimension != wanted.dimension {
		return 0, fmt.Errorf("%q is %s, but %s is needed", text, got.kind(symbols), wanted.kind(want))
	}
	return got.convert(value), nil
}

// split matches a quantity's number and its symbols, or returns nil.
func split(text string) []string {
	return quantityPattern.FindStringSubmatch(strings.TrimSpace(typography.Replace(text)))
}

// Symbols returns the unit that a quantity is written in, if any.
func Symbols(text string) string {
	if match := split(text); match != nil {
		return match[2]
	}
	return ""
}

// In is [Parse] for any unit: "5 min" in "s" is 300, and "90 s" in "min" is 1.5.
func In(text, symbols string) (float64, error) {
	si, err := Parse(text, symbols)
	if err != nil {
		return 0, err
	}
	u, err := parseUnit(symbols)
	return si / u.convert(1), err
}

// convert scales by a power of ten in decimal, so that "1.1 km" and "1100 m" are the same float.
func (u unit) convert(value float64) float64 {
	digits, exponent, _ := strings.Cut(strconv.FormatFloat(value, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	value, _ = strconv.ParseFloat(digits+"e"+strconv.Itoa(power+u.decade), 64) // out of range gives ±Inf
	return value * u.scale
}

// parseUnit reads a product such as "kg*m/s^2". A slash divides by the next factor alone.
func parseUnit(text string) (unit, error) {
	product := unit{scale: 1}
	rest := strings.Join(strings.Fields(operatorPattern.ReplaceAllString(text, "$1")), "*")
	for rest != "" {
		match := factorPattern.FindStringSubmatch(rest)
		if match == nil {
			return product, errors.New("write units like km/s, m^2 or J/kg/K")
		}
		rest = rest[len(match[0]):]
		factor, err := lookUp(match[2])
		if err != nil {
			return product, err
		}
		power := 1
		if match[3] != "" {
			power, _ = strconv.Atoi(match[3])
		}
		if match[1] == "/" {
			power = -power
		}
		product.scale *= math.Pow(factor.scale, float64(power))
		product.decade += factor.decade * power
		for i := range product.dimension {
			product.dimension[i] += factor.dimension[i] * power
		}
	}
	return product, nil
}

// Suffix returns the ending that marks a key as holding a bare SI number: "_m_s" for "m/s".
func Suffix(si string) string {
	return "_" + strings.NewReplacer("/", "_", "^", "").Replace(si)
}

// Format prints an SI value to three figures in the handiest unit. It knows s, m, m/s, kg and J.
func Format(value float64, si string) string {
	symbol, shown := si, value
	for _, larger := range ladders[si] {
		u, _ := parseUnit(larger.symbol)
		if x := value / u.convert(1); math.Abs(x) >= larger.from {
			symbol, shown = larger.symbol, x
		}
	}
	shown, _ = strconv.ParseFloat(strconv.FormatFloat(shown, 'g', 3, 64), 64)
	return strconv.FormatFloat(shown, 'g', -1, 64) + " " + symbol
}

var ladders = map[string][]struct {
	symbol string
	from   float64
}{
	"s":   {{"min", 5}, {"h", 1}, {"day", 2}},
	"m":   {{"km", 1}, {"AU", 0.005}},
	"m/s": {{"km/s", 1}},
	"kg":  {{"t", 1}},
	"J":   {{"kJ", 1}, {"MJ", 1}, {"GJ", 1}, {"TJ", 1}, {"PJ", 1}},
	"rad": {{"nrad", 1}, {"urad", 1}, {"mrad", 1}, {"deg", 0.5}},
}
