package physics

import "math"

// Band is a range of wavelengths, in m, shortest first.
type Band [2]float64

// Radiance returns the photons that a black body at a temperature in K emits within the band,
// in 1/(s m² sr). With x = hc/(λkT), Planck's law integrates to
//
//	L = 2c (kT/hc)³ ∫ x²/(eˣ − 1) dx
func (b Band) Radiance(temperature float64) float64 {
	k := Boltzmann * temperature / (Planck * C)
	red, blue := 1/(k*b[1]), 1/(k*b[0])
	var integral float64
	switch {
	case blue <= planckSplit:
		integral = planckHead(blue) - planckHead(red)
	case red >= planckSplit:
		integral = planckTail(red) - planckTail(blue)
	default:
		integral = planckTotal - planckHead(red) - planckTail(blue)
	}
	return 2 * C * k * k * k * integral
}

const (
	planckTotal = 2 * 1.2020569031595942854 // the integral over all x, 2ζ(3)
	planckSplit = 0.5                       // both series are good to 1e-12 here
)

// planckHead integrates x²/(eˣ − 1) from 0 to x by the Bernoulli series.
func planckHead(x float64) float64 {
	y := x * x
	return y * (0.5 - x/6 + y*(1./48+y*(-1./4320+y*(1./241920+y*(-1./12096000+y/574801920)))))
}

// planckTail integrates x²/(eˣ − 1) from x to infinity, as Σ e⁻ⁿˣ (x²/n + 2x/n² + 2/n³).
func planckTail(x float64) float64 {
	ratio := math.Exp(-x)
	sum, weight := 0.0, ratio
	for n := 1.0; weight > 1e-15*ratio; n++ {
		sum += weight * (x*x + (2*x+2/n)/n) / n
		weight *= ratio
	}
	return sum
}

// Intensity returns the photons per second and steradian that a Lambertian grey body sends
// towards an observer, from its radiance, its emissivity and its projected area in m².
func Intensity(radiance, emissivity, projectedArea float64) float64 {
	return radiance * emissivity * projectedArea
}

// Receiver is an aperture and the detector behind it, over one exposure.
type Receiver struct {
	Aperture   float64 // diameter, m
	Efficiency float64 // counts per photon
	Exposure   float64 // s
	Background float64 // counts per exposure
	Dark       float64 // counts per exposure
	ReadNoise  float64 // counts, RMS
}

// Counts returns the signal from a point source with an intensity in photons/(s sr), at a range in m:
//
//	N = I (π D²/4) η t / R²
func (r *Receiver) Counts(intensity, distance float64) float64 {
	return intensity * (math.Pi / 4 * r.Aperture * r.Aperture) * r.Efficiency * r.Exposure / (distance * distance)
}

// SNR returns the ratio of a signal to all noise, its own shot noise included:
//
//	N / √(N + background + dark + read²)
func (r *Receiver) SNR(counts float64) float64 {
	if counts <= 0 {
		return 0
	}
	return counts / math.Sqrt(counts+r.noise())
}

// CountsFor inverts [Receiver.SNR].
func (r *Receiver) CountsFor(snr float64) float64 {
	return snr * (snr/2 + math.Sqrt(snr*snr/4+r.noise()))
}

func (r *Receiver) noise() float64 { return r.Background + r.Dark + r.ReadNoise*r.ReadNoise }

// Beam returns the intensity, in photons/(s sr), of a power in W spread evenly over a solid angle in sr.
func Beam(power, wavelength, solidAngle float64) float64 {
	return power * wavelength / (Planck * C * solidAngle)
}

// Echo returns the intensity that a target with a radar cross-section in m² returns from a beam
// at a range in m. With [Receiver.Counts] it makes the radar equation's 1/R⁴.
func Echo(beam, crossSection, distance float64) float64 {
	return beam * crossSection / (4 * math.Pi * distance * distance)
}

// Threshold returns how many standard deviations noise exceeds with the given probability.
func Threshold(falseAlarmProbability float64) float64 {
	// math.Erfcinv subtracts its argument from 1, which loses the small probabilities that
	// matter here, so bisect on the tail itself.
	low, high := -40.0, 40.0
	for range 64 {
		if mid := (low + high) / 2; DetectionProbability(0, mid) > falseAlarmProbability {
			low = mid
		} else {
			high = mid
		}
	}
	return low
}

// DetectionProbability returns the chance that a unit-variance Gaussian statistic with mean snr
// exceeds the threshold.
func DetectionProbability(snr, threshold float64) float64 {
	return math.Erfc((threshold-snr)/math.Sqrt2) / 2
}
