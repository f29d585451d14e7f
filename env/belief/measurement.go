package belief

import (
	"math"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Report describes one look by one sensor. Its detections travel beside it.
type Report struct {
	Observer   orbit.Arc // its epoch is when the look ended
	Boresight  vec.V
	Source     uint32 // names the sensor within its side
	Serial     uint32 // counts that sensor's looks from 1
	Technology int16
	Post       int16
	Field      Field                         // that it was stacked on, and so the only place where it can see anything
	Sector     int16                         // that it surveyed, or scenarios.None
	Sky        float64                       // counts that the sky added to its noise
	Chances    [scenarios.MaxClasses]float32 // that it would find an object of each class in that sector
}

// Detection is a blip. It says nothing of what made it, and may be noise.
type Detection struct {
	Direction vec.V   // a unit vector from the observer
	Variance  float64 // of the direction on each axis, rad²
	Range     float64 // measured, m; zero from a passive sensor
	RangeRate float64 // measured, m/s
	Counts    float64
}

// Measurement is a detection in the form that the filter takes.
type Measurement struct {
	Time                float64 // when the light left the target, s
	Observer, Direction vec.V
	Variance            float64
	Range, Speed        float64 // Speed is the target's own, along Direction
	Technology          int16
	Presumed            float32 // for a bearing into a field, the range that its time rests on, m
}

// measure converts a detection. delay is the light time to its presumed source, used if it has no range.
func (m *Model) measure(r *Report, d *Detection, delay float64) Measurement {
	if d.Range > 0 {
		delay = d.Range * m.slowness
	}
	var presumed float32
	if r.Field != Nowhere {
		presumed = float32(delay * m.Light)
	}
	return Measurement{
		r.Observer.Epoch - delay, r.Observer.R, d.Direction, d.Variance,
		d.Range, d.RangeRate + d.Direction.Dot(r.Observer.V), r.Technology, presumed,
	}
}

// apply predicts an estimate to a measurement's time and updates it.
func (m *Model) apply(e *track.Estimate, z *Measurement) track.Fit {
	m.predict(e, m.worstNoise, z.Observer, z.Time)
	return m.update(e, z)
}

// sigmaPoints lie √3 deviations out, where they match a Gaussian's fourth moment.
var sigmaPoints = track.Unscented{Alpha: 1, Beta: 2, Kappa: -3}

func (m *Model) update(e *track.Estimate, z *Measurement) track.Fit {
	sensor := m.Technologies[z.Technology].Sensor
	if sensor.Active == nil && z.Presumed > 0 {
		return e.UpdateSightline(z.Observer, z.Direction, z.Variance, float64(z.Presumed), m.Light)
	}
	if sensor.Active == nil {
		bent, late := m.curvature(e, z.Observer)
		// Where the bend is far below the noise the two filters agree, and the extended one is quicker.
		if m.unscented && bent > z.Variance/100 {
			return sigmaPoints.UpdateBearing(e, z.Observer, z.Direction, track.Isotropic(z.Direction, z.Variance+bent+late))
		}
		return e.UpdateBearing(z.Observer, z.Direction, track.Isotropic(z.Direction, z.Variance+bent+late))
	}
	noise := z.positionNoise(z.Range, sensor.Active.RangeError)
	return e.UpdatePosition(z.Observer.Plus(z.Range, z.Direction), &noise).And(z.applySpeed(e, sensor))
}

// curvature returns the variances, in rad², of what a linearised bearing leaves out while the range
// is vague: the error along the line of sight, times the error across it and times the motion
// during the misjudged light time.
func (m *Model) curvature(e *track.Estimate, observer vec.V) (bent, late float64) {
	d := e.R.Sub(observer)
	inverse2 := 1 / d.Norm2()
	along := d.Dot(e.RR.Mul(d)) * inverse2
	vague := along * inverse2
	return vague * math.Abs(e.RR.Trace()-along) * inverse2, vague * e.V.Norm2() * m.slowness * m.slowness
}

// positionNoise is the covariance of the point that a direction and a distance give.
func (z *Measurement) positionNoise(distance, rangeError float64) vec.Sym {
	sag := distance * z.Variance // a patch of a sphere is not flat
	return vec.Spheroid(z.Direction, rangeError*rangeError+sag*sag, distance*sag)
}

func (z *Measurement) applySpeed(e *track.Estimate, sensor *scenarios.Sensor) track.Fit {
	// An error in the direction mixes some of the crossing speed into the measured one.
	doppler := sensor.Active.DopplerError
	return e.UpdateSpeed(z.Direction, z.Speed, doppler*doppler+z.Variance*e.V.Across(z.Direction).Norm2())
}

// first returns the estimate that one detection gives. A bearing is placed in the field that was
// looked at, or else at the sensor's expected range.
func (v *View) first(r *Report, d *Detection, sensor *scenarios.Sensor) track.Estimate {
	m, velocity := v.Model, r.Observer.V
	var distance, rangeError float64
	if sensor.Active == nil {
		distance, rangeError = sensor.Passive.ExpectedRange, sensor.Passive.ExpectedRange*sensor.Passive.RangeSpread
	}
	if r.Field != Nowhere {
		field := r.Field.In(m.Scenario)
		var centre vec.V
		centre, velocity = v.Chart[field.Site].Arc.At(m.Mu, r.Observer.Epoch)
		distance, rangeError = max(field.Spread, centre.Sub(r.Observer.R).Dot(d.Direction)), field.SpreadAt(r.Observer.Epoch)
	}
	if sensor.Active != nil {
		distance, rangeError = d.Range, sensor.Active.RangeError
	}
	z, speed2 := m.measure(r, d, distance*m.slowness), m.Speed*m.Speed
	// Misjudging the range misjudges when the light left, and so where the target had got to.
	drift := rangeError * m.slowness
	z.Variance += drift * drift * (velocity.Norm2() + speed2) / (distance * distance)
	e := track.Estimate{
		Arc: orbit.Arc{Epoch: z.Time, R: z.Observer.Plus(distance, z.Direction), V: velocity},
		RR:  z.positionNoise(distance, rangeError),
		VV:  vec.Sym{XX: speed2, YY: speed2, ZZ: speed2},
	}
	if sensor.Active != nil {
		z.applySpeed(&e, sensor)
	}
	return e
}
