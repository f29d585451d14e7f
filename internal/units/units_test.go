package units_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/internal/units"
)

func Example() {
	distance, _ := units.Parse("2e4 km", "m")
	_, err := units.Parse("5 MJ", "W")
	fmt.Println(distance, "|", units.Format(distance, "m"), "|", err)
	// Output: 2e+07 | 20000 km | "5 MJ" is an energy, but a power is needed
}

func TestSpellingsOfOneQuantityAgree(t *testing.T) {
	for _, c := range []struct {
		si        string
		want      float64
		spellings string
	}{
		{"s", 15552000, "180 day|180 days|180d|180 Days|4320 h|1.5552e7 s"},
		{"m", 4 * 149597870700, "4 AU|4 au|4au"},
		{"m", 1100, "1.1 km|1100 m|+1.1e3m|1.1\u00a0km"},
		{"m", 8e-6, "8 um|8 µm|8 μm|8000 nm"},
		{"m^2", 3e6, "3 km^2|3 km²|3 km2|3e6 m*m|3e6 m m"},
		{"m/s", -23000, "-23 km/s|−23 km / s|-23 km s^-1"},
		{"J/kg/K", 900, "0.9 kJ/kg/K|0.9 J/g/K"},
		{"Hz", 14, "14 Hz|14 /s"},
		{"rad", math.Pi, "180 deg|180°|180 degrees"},
		{"", 0.07, "0.07|7%|7 %|.07"},
	} {
		for text := range strings.SplitSeq(c.spellings, "|") {
			if got, err := units.Parse(text, c.si); got != c.want || err != nil {
				t.Errorf("Parse(%q) = %v, %v; want %v", text, got, err, c.want)
			}
		}
	}
}

func TestMistakesNameTheirCause(t *testing.T) {
	for _, c := range [][3]string{
		{"5", "m", "no unit"},
		{"5 kg", "N", "a mass, but a force"},
		{"2 m^2", "rad", "an area, but an angle"},
		{"3 km", "", "a length, but a plain number"},
		{"20 °C", "K", "kelvin"},
		{"1,5 km", "m", "comma"},
		{"20 000 km", "m", "separators"},
		{"5 mW", "W", "MW"},
		{"5 KM", "m", "case matters"},
		{"1e999 m", "m", "too large"},
		{".nan", "", "not a number"},
		{"1 J/(kg K)", "J/kg/K", "write units like"},
	} {
		if _, err := units.Parse(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("Parse(%q, %q): got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
