package belief

import (
	"math"

	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/internal/vec"
)

// Manoeuvring is a slot's pair of filters, on a side that expects its targets to burn.
type Manoeuvring struct {
	track.Modes
	Swerve vec.V // by which the latest measurement changed the velocity, m/s
	Trend  vec.V // the mean acceleration that its recent swerves show, m/s²
}

// Noise returns the unmodelled acceleration to expect of a track, in m²/s³.
func (m *Model) Noise(t *Track) float64 {
	if m.Manoeuvres == nil {
		return m.ProcessNoise
	}
	return m.ProcessNoise + float64(t.Restless)*m.Manoeuvres.Noise
}

// dynamics returns how an estimate, seen from a point, is taken to move under some noise.
func (m *Model) dynamics(noise float64, e *track.Estimate, from vec.V) track.Dynamics {
	d := track.Dynamics{Mu: m.Mu, Noise: noise}
	if m.Manoeuvres.Across {
		d.Rigid = e.R.Sub(from).Unit()
	}
	return d
}

// predict moves an estimate, seen from a point, to a time.
func (m *Model) predict(e *track.Estimate, noise float64, from vec.V, t float64) {
	if m.Manoeuvres == nil {
		e.Predict(track.Dynamics{Mu: m.Mu, Noise: noise}, t)
		return
	}
	e.Predict(m.dynamics(noise, e, from), t)
}

// switching solves the two-state Markov process over a time.
func (m *Model) switching(dt float64) track.Switching {
	start, stop := 1/m.Manoeuvres.Coast, 1/m.Manoeuvres.Burn
	mixed := -math.Expm1(-(start+stop)*dt) / (start + stop)
	return track.Switching{Start: start * mixed, Stop: stop * mixed}
}

// restart makes both of a slot's modes its track's estimate, at their long-run odds.
func (v *View) restart(slot int) {
	if len(v.Modes) > 0 {
		t, odds := &v.Tracks[slot], v.Model.switching(math.Inf(1)).Start
		v.Modes[slot] = Manoeuvring{Modes: track.Modes{Estimates: [2]track.Estimate{t.Estimate, t.Estimate}, Burning: odds}}
		t.Restless = float32(odds)
	}
}

// interact applies a measurement to both of a slot's modes, and makes their mixture the track.
func (v *View) interact(slot int, z *Measurement) {
	m, t, modes := v.Model, &v.Tracks[slot], &v.Modes[slot]
	coasting := m.dynamics(m.ProcessNoise, &t.Estimate, z.Observer)
	burning, switching := coasting, m.switching(z.Time-t.Epoch)
	burning.Noise = m.worstNoise
	modes.Predict([2]track.Dynamics{coasting, burning}, switching, z.Time)
	expected, dt := modes.Estimates[1].V, z.Time-t.Epoch
	modes.Weigh(m.update(&modes.Estimates[0], z), m.update(&modes.Estimates[1], z))
	t.Estimate = modes.Estimate()
	modes.Swerve, t.Restless = t.V.Sub(expected), float32(switching.After(modes.Burning))
	memory := m.Manoeuvres.Coast + m.Manoeuvres.Burn // one cycle
	modes.Trend = modes.Trend.Scale(memory).Add(modes.Swerve).Scale(1 / (memory + dt))
}
