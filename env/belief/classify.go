package belief

import (
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/scenarios"
)

// Evidence sums a track's measurements of each feature: its log brightness in each channel, and
// then how readily it warms. An object's features are drawn once, so further looks sharpen these
// means, and are not fresh evidence of its class.
//
// A look measures brightness + gain × readiness, where the gain follows from the heat that beams
// should have left. Readiness is the slope of that regression, taken one look at a time.
type Evidence [maxFeatures]feature

type feature struct {
	Mean, Precision float32
	Gain            float32 // the mean of its looks'
}

const maxFeatures = scenarios.MaxChannels + 1

func (f *feature) add(value, gain, weight float32) {
	f.Precision += weight
	share := weight / f.Precision
	f.Mean, f.Gain = f.Mean+(value-f.Mean)*share, f.Gain+(gain-f.Gain)*share
}

// merge keeps the sharper evidence of each feature, since the two may share looks.
func (e *Evidence) merge(other *Evidence) {
	for i := range e {
		if other[i].Precision > e[i].Precision {
			e[i] = other[i]
		}
	}
}

// weigh adds a detection's brightness to a track's evidence, at the range that the track now has.
func (m *Model) weigh(t *Track, r *Report, d *Detection, sensor *scenarios.Sensor) {
	line, receiver := t.R.Sub(r.Observer.R), sensor.Receiver(r.Sky)
	range2, channel := line.Norm2(), sensor.Derived.Channel
	snr, glint2 := receiver.SNR(d.Counts), sensor.Glint*sensor.Glint
	variance := glint2 + 1/(snr*snr) + 1e-4
	if sensor.Active == nil {
		variance += 4 * line.Dot(t.RR.Mul(line)) / (range2 * range2) // brightness goes as range²
	}
	// Glint keeps the mean brightness, so it lowers the mean logarithm by half its variance.
	brightness, usual := float32(math.Log(d.Counts/sensor.Counts(1, math.Sqrt(range2)))+glint2/2), &t.Evidence[channel]
	gain, weight := float32(m.warming.slope[channel]*m.Warmth(t, t.Epoch)), float32(1/variance)
	if usual.Precision > 0 {
		const flicker = 0.25 // the variance of real changes, against which a look's noise is weighed
		excess := brightness - usual.Mean
		t.Flare += (excess - t.Flare) * float32(flicker/(flicker+variance))
		if lever := gain - usual.Gain; lever*lever > 1e-8 {
			t.Evidence[len(m.Channels)].add(excess/lever, 0, lever*lever*weight*usual.Precision/(weight+usual.Precision))
		}
	}
	usual.add(brightness, gain, weight)
}

// Warm notes that a beam brings a fluence, in J/m², to a track at a time.
func (m *Model) Warm(t *Track, fluence, at float64) {
	t.Warming, t.Warmed = float32(m.Warmth(t, max(at, t.Warmed))+math.Log1p(fluence*m.warming.response)), at
}

// Warmth returns by what share the beams known to have reached a track would by now have raised the
// temperature of the class that warms most readily.
func (m *Model) Warmth(t *Track, now float64) float64 {
	if t.Warming == 0 || now < t.Warmed {
		return 0
	}
	// (1 + x/8)⁻⁸ is nearer to exp(−x) than the cooling itself is, and much quicker.
	decay := 1 + (now-t.Warmed)/(8*m.warming.cooling)
	decay *= decay
	decay *= decay
	return float64(t.Warming) / (decay * decay)
}

// brightness returns a track's log brightness in a channel: as measured, or else as its likely classes would show.
func (m *Model) brightness(t *Track, channel int) (mean float32) {
	if e := t.Evidence[channel]; e.Precision > 0 {
		return e.Mean
	}
	for class := range m.looks {
		mean += t.Odds[class] * m.looks[class].features[channel].mean
	}
	return mean
}

// Hostile returns the probability that a track is of a hostile class.
func (m *Model) Hostile(t *Track) (p float64) {
	for i := range m.Classes {
		if m.Classes[i].Hostile {
			p += float64(t.Odds[i])
		}
	}
	return min(p, 1) // the odds are rounded
}

// OddsOf returns the probability that a track is of one of the given archetypes.
func (m *Model) OddsOf(t *Track, archetypes doctrine.Set) (p float64) {
	for i := range m.Classes {
		if archetypes.Has(m.Classes[i].Archetype.Index) {
			p += float64(t.Odds[i])
		}
	}
	return min(p, 1) // the odds are rounded
}

// misfit returns the squared distance of some evidence from a prior, in deviations. Their gap has
// variance n.variance + 1/precision; without the factor 1/precision, which all priors share, that is one over sharpness.
func (n normal) misfit(e feature) (distance, sharpness float32) {
	sharpness = 1 / (1 + e.Precision*n.variance)
	return (e.Mean - n.mean) * (e.Mean - n.mean) * e.Precision * sharpness, sharpness
}

// classify applies Bayes' rule, taking the features as independent given the class.
func (m *Model) classify(t *Track) {
	var distance, weight [scenarios.MaxClasses]float32
	classes, evidence, response := m.looks, t.Evidence[:len(m.Channels)], t.Evidence[len(m.Channels)]
	nearest, total := float32(math.MaxFloat32), float32(0)
	for class := range classes {
		c, d, density := &classes[class], float32(0), float32(1)
		readiness := c.features[len(evidence)]
		if response.Precision > 0 {
			d, density = readiness.misfit(response)
			readiness = normal{response.Mean + (readiness.mean-response.Mean)*density, readiness.variance * density}
		}
		for channel, e := range evidence {
			look := c.features[channel]
			misfit, sharpness := normal{look.mean + e.Gain*readiness.mean, look.variance + e.Gain*e.Gain*readiness.variance}.misfit(e)
			d, density = d+misfit, density*sharpness
		}
		distance[class], weight[class] = d, c.prior*float32(math.Sqrt(float64(density)))
		if d < nearest {
			nearest = d
		}
	}
	for class := range classes {
		if excess := distance[class] - nearest; excess > 40 { // the odds would be lost in a float32
			weight[class] = 0
		} else if excess > 0 {
			weight[class] *= float32(math.Exp(float64(-excess / 2)))
		}
		total += weight[class]
	}
	for class := range classes {
		t.Odds[class] = weight[class] / total
	}
}
