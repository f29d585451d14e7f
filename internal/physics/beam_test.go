package physics_test

import (
	"math"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
)

func TestReferenceBeam(t *testing.T) {
	type beam struct {
		Kind                      string
		Wavelength, Range, Offset float64
		Aperture                  float64      `json:"aperture_diameter"`
		Spot                      physics.Spot `json:"rms_radius"`
		Disc                      float64      `json:"disc_radius"`
	}
	fixture.Reference(t, "beam", func(in beam) fixture.Outputs {
		if in.Kind == "airy" {
			return fixture.Outputs{"first_minimum_radius": physics.Diffraction(in.Wavelength, in.Aperture) * in.Range}
		}
		return fixture.Outputs{"fraction": in.Spot.On(in.Disc, in.Offset)}
	})
}

func TestTheSeriesAndTheRimAgreeWhereTheyMeet(t *testing.T) {
	const w = physics.Spot(1)
	for offset := 4.0; offset < 16; offset += 0.37 {
		if series, rim := w.On(10, offset), w.On(10+1e-12, offset); math.Abs(rim/series-1) > 1e-8 {
			t.Errorf("at %v: %v and %v", offset, series, rim)
		}
	}
	if small, want := w.On(1e-4, 2), w.Density(2)*math.Pi*1e-8; math.Abs(small/want-1) > 1e-6 {
		t.Errorf("a small disc takes %v, and the density gives %v", small, want)
	}
}
