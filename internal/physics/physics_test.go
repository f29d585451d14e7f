package physics_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
)

func Example() {
	fmt.Printf("a gigawatt at 600 K needs %.3g m² of radiator\n", 1e9/physics.Radiated(0.9, 600))
	fmt.Printf("100 t at 10 km/s carry %.3g J\n", physics.Kinetic(1e5, 1e4))
	fmt.Printf("3 kg of 10 burnt at 3 km/s give %.0f m/s\n", physics.DeltaV(3000, 10, 3))
	// Output:
	// a gigawatt at 600 K needs 1.51e+05 m² of radiator
	// 100 t at 10 km/s carry 5e+12 J
	// 3 kg of 10 burnt at 3 km/s give 1070 m/s
}

type photometry struct {
	Temperature, Emissivity, Range, Efficiency, Exposure float64

	Band       physics.Band
	Area       float64 `json:"projected_area"`
	Aperture   float64 `json:"aperture_diameter"`
	Background float64 `json:"background_counts"`
	Dark       float64 `json:"dark_counts"`
	ReadNoise  float64 `json:"read_noise"`
	FalseAlarm float64 `json:"false_alarm_probability"`
}

func TestReferencePhotometry(t *testing.T) {
	fixture.Reference(t, "photometry", func(in photometry) fixture.Outputs {
		receiver := physics.Receiver{
			Aperture: in.Aperture, Efficiency: in.Efficiency, Exposure: in.Exposure,
			Background: in.Background, Dark: in.Dark, ReadNoise: in.ReadNoise,
		}
		counts := receiver.Counts(physics.Intensity(in.Band.Radiance(in.Temperature), in.Emissivity, in.Area), in.Range)
		snr, threshold := receiver.SNR(counts), physics.Threshold(in.FalseAlarm)
		return fixture.Outputs{
			"signal_counts": counts, "snr": snr, "threshold": threshold,
			"detection_probability": physics.DetectionProbability(snr, threshold),
		}
	})
}

func TestRadianceMatchesQuadratureAcrossTheSpectrum(t *testing.T) {
	const temperature, slices = 300.0, 20000
	for blue := 2e-6; blue < 1; blue *= 3 {
		band, want := physics.Band{blue, 2 * blue}, 0.0
		for i := range slices {
			l := blue * (1 + (float64(i)+0.5)/slices)
			want += 2 * physics.C / math.Pow(l, 4) / math.Expm1(physics.Planck*physics.C/(l*physics.Boltzmann*temperature)) * blue / slices
		}
		if got := band.Radiance(temperature); math.Abs(got/want-1) > 1e-7 {
			t.Errorf("%v: got %v, want %v", band, got, want)
		}
	}
}

func TestAnEchoFollowsTheRadarEquation(t *testing.T) {
	const power, wavelength, gain, crossSection, distance = 1e6, 0.03, 1e4, 2.0, 1e6
	receiver := physics.Receiver{Aperture: 10, Efficiency: 1, Exposure: 1}
	counts := receiver.Counts(physics.Echo(physics.Beam(power, wavelength, 4*math.Pi/gain), crossSection, distance), distance)
	got := counts * physics.Planck * physics.C / wavelength
	want := power * gain * crossSection * (math.Pi * 25) / (16 * math.Pi * math.Pi * math.Pow(distance, 4))
	if math.Abs(got/want-1) > 1e-12 {
		t.Errorf("received %v W, want %v W", got, want)
	}
}

func TestInversesUndoTheirLaws(t *testing.T) {
	if got := physics.Propellant(3000, 10, physics.DeltaV(3000, 10, 3)); math.Abs(got-3) > 1e-12 {
		t.Errorf("propellant = %v, want 3", got)
	}
	if got := physics.Equilibrium(7, physics.Radiated(7, 450)); math.Abs(got-450) > 1e-10 {
		t.Errorf("equilibrium = %v, want 450", got)
	}
}
