package scenarios

import (
	"math"

	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

// Sensor looks along its entity's facing, once every period, or wherever it is cued to.
type Sensor struct {
	Aperture   float64 `yaml:"aperture" unit:"m" range:"(0,)"`
	Efficiency float64 `yaml:"efficiency" range:"(0,1]"`
	Exposure   float64 `yaml:"exposure" unit:"s" range:"(0,)"`
	Period     float64 `yaml:"period,optional" unit:"s" range:"(0,)"`
	Latency    float64 `yaml:"latency,optional" unit:"s"`
	HalfAngle  float64 `yaml:"half_angle" unit:"rad" range:"[1e-7,3.1416]" default:"180 deg"`
	Range      float64 `yaml:"range" unit:"m" range:"(0,)"`
	Background float64 `yaml:"background,optional" unit:"Hz"`
	Dark       float64 `yaml:"dark_current,optional" unit:"Hz"`
	ReadNoise  float64 `yaml:"read_noise,optional"`
	FalseAlarm float64 `yaml:"false_alarm_probability" range:"(0,0.01]"`
	Cells      float64 `yaml:"cells" range:"[1,)"`
	Jitter     float64 `yaml:"jitter" unit:"rad" range:"(0,0.1]"`
	Glint      float64 `yaml:"glint,optional" range:"[0,3]"`
	Glare      float64 `yaml:"glare,optional" unit:"Hz"` // stray sunlight at 1 AU, looking a radian from the Sun
	Dazzle     *struct {
		Fluence  float64 `yaml:"fluence" unit:"J/m^2" range:"(0,)"`
		Recovery float64 `yaml:"recovery" unit:"s" range:"(0,)"`
	} `yaml:"dazzle"`
	Passive *struct {
		Band          physics.Band `yaml:"band" unit:"m" range:"(0,)"`
		ExpectedRange float64      `yaml:"expected_range,optional" unit:"m" range:"(0,)"`
		RangeSpread   float64      `yaml:"range_spread" range:"(0,0.5]" default:"0.5"` // as a share of the expected range
		Zodiacal      bool         `yaml:"zodiacal,optional"`
		Residual      float64      `yaml:"host_residual,optional" range:"[0,1]" json:",omitzero"` // the share of a host's light that subtraction leaves as noise
	} `yaml:"passive"`
	Active *struct {
		Wavelength   float64 `yaml:"wavelength" unit:"m" range:"(0,)"`
		Power        float64 `yaml:"power" unit:"W" range:"(0,)"`
		RangeError   float64 `yaml:"range_error" unit:"m" range:"(0,)"`
		DopplerError float64 `yaml:"doppler_error" unit:"m/s" range:"(0,)"`
	} `yaml:"active"`

	Derived SensorFigures `json:"-"`
}

// SensorFigures follow from a sensor's parameters.
type SensorFigures struct {
	Receiver    physics.Receiver
	Channel     int
	Threshold   float64 // of the signal-to-noise ratio
	FalseAlarms float64 // expected in one look
	Resolution  float64 // λ/D, rad
	Chord       float64 // between two unit vectors a half-angle apart
	SolidAngle  float64 // sr
	Beam        float64 // photons/(s sr) that an active sensor sends
	Draw        float64 // J that an active sensor sends in one look

	zodiacal []float64 // counts per exposure, at the distances that the constants below give
}

// The table of zodiacal light runs from about 0.03 AU to 1,000 AU, evenly in the logarithm of the distance.
const nearestOctave, octaves, perOctave = 32, 15, 16

func (s *Sensor) derive(channel int) {
	sin := math.Sin(s.HalfAngle / 2)
	d := SensorFigures{
		Receiver: physics.Receiver{
			Aperture: s.Aperture, Efficiency: s.Efficiency, Exposure: s.Exposure,
			Background: s.Background * s.Exposure, Dark: s.Dark * s.Exposure, ReadNoise: s.ReadNoise,
		},
		Channel:     channel,
		Threshold:   physics.Threshold(s.FalseAlarm),
		FalseAlarms: s.FalseAlarm * s.Cells,
		Chord:       2 * sin,
		SolidAngle:  4 * math.Pi * sin * sin,
	}
	if a := s.Active; a != nil {
		d.Resolution, d.Beam, d.Draw = a.Wavelength/s.Aperture, physics.Beam(a.Power, a.Wavelength, d.SolidAngle), a.Power*s.Exposure
	} else {
		d.Resolution = (s.Passive.Band[0] + s.Passive.Band[1]) / 2 / s.Aperture
	}
	if s.Passive != nil && s.Passive.Zodiacal {
		spot := max(2.4*d.Resolution, s.Jitter) // the diameter of the sky that a point's light shares
		for i := range octaves*perOctave + 1 {
			radiance := s.Passive.Band.Zodiacal(math.Exp2(nearestOctave + float64(i)/perOctave))
			d.zodiacal = append(d.zodiacal, d.Receiver.Counts(radiance*math.Pi/4*spot*spot, 1))
		}
	}
	s.Derived = d
}

// StartsTracks reports whether the sensor's detections say enough about range to start a track.
func (s *Sensor) StartsTracks() bool { return s.Active != nil || s.Passive.ExpectedRange > 0 }

// Sky returns the counts that the sky adds to one exposure, from a place and in a direction.
// Stray light from the central body goes as the inverse squares of its distance and of its angle.
func (s *Sensor) Sky(from, boresight vec.V) (counts float64) {
	table := s.Derived.zodiacal
	if table == nil && s.Glare == 0 {
		return 0
	}
	distance := from.Norm()
	if table != nil {
		i, part := math.Modf(max(0, min(octaves*perOctave-1e-9, (math.Log2(distance)-nearestOctave)*perOctave)))
		counts = table[int(i)] + part*(table[int(i)+1]-table[int(i)])
	}
	aside := boresight.Scale(distance).Add(from).Norm2() // the chord stands in for the angle
	return counts + s.Glare*s.Exposure*physics.AU*physics.AU/max(aside, 1)
}

// Receiver returns the sensor's receiver under a sky of so many counts.
func (s *Sensor) Receiver(sky float64) physics.Receiver {
	r := s.Derived.Receiver
	r.Background += sky
	return r
}

// Covers reports whether a line of sight, of the given length, lies within the sensor's field and range.
func (s *Sensor) Covers(boresight, line vec.V, distance float64) bool {
	return distance > 0 && distance <= s.Range && s.MayCover(boresight, line, distance, 0)
}

// MayCover reports whether a line of sight ends within some slack, in m, of the sensor's field.
func (s *Sensor) MayCover(boresight, line vec.V, distance, slack float64) bool {
	most := distance*s.Derived.Chord*(1+1e-15) + (2+s.Derived.Chord)*slack
	return line.Plus(-distance, boresight).Norm2() <= most*most
}

// Counts returns the mean signal from a brightness in the sensor's channel, at a distance in m.
// It is proportional to the brightness, so it also turns counts back into one.
func (s *Sensor) Counts(brightness, distance float64) float64 {
	if s.Active != nil {
		brightness = physics.Echo(s.Derived.Beam, brightness, distance)
	}
	return s.Derived.Receiver.Counts(brightness, distance)
}
