package ephemeris_test

import (
	"math"
	"testing"

	"github.com/solarwar/solarwar/internal/ephemeris"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
)

func TestThePlanetsAgreeWithTheReference(t *testing.T) {
	fixture.Reference(t, "ephemeris", func(in struct {
		Date float64 `json:"jd_tdb"`
	},
	) fixture.Outputs {
		out := fixture.Outputs{"earth_moon": ephemeris.Arc("earth", in.Date).R.Array()}
		for _, name := range ephemeris.Names() {
			out[name] = ephemeris.Arc(name, in.Date).R.Array()
		}
		return out
	})
}

func TestTheMoonIsBeforeTheSunAtEclipses(t *testing.T) {
	for name, date := range map[string]float64{"11 August 1999": 2451401.961, "21 August 2017": 2457987.268, "8 April 2024": 2460409.262} {
		sun := ephemeris.Arc("earth", date).R.Unit().Scale(-1)
		if apart := math.Acos(ephemeris.Lunar(date).Unit().Dot(sun)) * 180 / math.Pi; apart > 2 {
			t.Errorf("on %s they are %.1f° apart", name, apart)
		}
	}
}

func TestCeresIsAtPerihelionInDecember2022(t *testing.T) {
	arc := ephemeris.Arc("ceres", 2459920.5)
	if r, climb := arc.R.Norm()/physics.AU, arc.V.Dot(arc.R.Unit()); math.Abs(r-2.55) > 0.005 || math.Abs(climb) > 100 {
		t.Errorf("it is at %.3f AU, and climbs at %.0f m/s", r, climb)
	}
}
