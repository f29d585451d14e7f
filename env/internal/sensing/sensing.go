// Package sensing turns the light that reaches a sensor into detections.
package sensing

import (
	"math"
	"math/rand/v2"
	"sort"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/beam"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Look takes one exposure, which ends now, and leaves its detections and their origins in the
// world's scratch. It fails if the sensor is offline or lacks the energy to transmit.
//
// The sensor's own side and everything on the chart are recognised, and left out.
func Look(w *world.World, e *world.Entity, part int, boresight vec.V) (report belief.Report, ok bool) {
	return LookInto(w, e, part, boresight, belief.Nowhere)
}

// LookInto is [Look] with its frames stacked on the motion of a field, so that it sees only what is of that field.
func LookInto(w *world.World, e *world.Entity, part int, boresight vec.V, field belief.Field) (report belief.Report, ok bool) {
	technology := w.ArchetypeOf(e).Components[part].Technology
	s := technology.Sensor
	if e.Online(part) == 0 || s.Active != nil && w.PlantOf(e).Free(&e.Self, w.Now) < s.Derived.Draw {
		return report, false
	}
	e.Parts[part].Uses++
	w.Coast(e)
	report = belief.Report{
		Observer: e.Arc, Boresight: boresight,
		Source: uint32(e.Lineage.With(rng.Key(part))), Serial: e.Parts[part].Uses, Technology: int16(technology.Index),
		Post: e.Post, Sector: scenarios.None, Field: field,
	}
	report.Sky = s.Sky(report.Observer.R, boresight)
	if field != belief.Nowhere && s.Passive != nil {
		centre, _ := w.Chart[field.In(w.Scenario).Site].Arc.At(w.Mu, w.Now)
		report.Sky += w.Knowledge[e.Side].Clutter(s, field, centre.Sub(e.Arc.R).Norm())
	}
	if s.Active != nil {
		power.Draw(w, e, s.Derived.Draw)
		if w.Ledger.Exported.Energy += s.Derived.Draw; w.Warners {
			beam.Sweep(w, e, part, &report)
		}
	}
	x := exposure{s, s.Receiver(report.Sky), &report, float64(e.Misalignment)}

	w.Detections, w.Origins = w.Detections[:0], w.Origins[:0]
	look := e.Key.With(world.Sensing).With(rng.Key(part)<<32 | rng.Key(report.Serial))
	for _, target := range w.Entities.All() {
		if target.HiddenFrom(e.Side) && (field == belief.Nowhere || target.Field == field) && !x.plainlyMisses(w, target) {
			x.detect(w, target, look)
		}
	}
	r := w.Dice.At(look)
	for range rng.Poisson(r, s.Derived.FalseAlarms) {
		add(w, x.falseAlarm(r), world.Tag{})
	}
	if len(w.Detections) > 1 {
		sort.Sort((*byDirection)(w.Scratch))
	}
	return report, true
}

// exposure is one look in progress.
type exposure struct {
	sensor       *scenarios.Sensor
	receiver     physics.Receiver
	report       *belief.Report
	misalignment float64
}

// plainlyMisses reports whether a target is well outside a narrow field, without solving for the light time.
func (x *exposure) plainlyMisses(w *world.World, target *world.Entity) bool {
	if x.sensor.Derived.Chord > 0.5 || target.Kicked > w.Now-w.Horizon {
		return false
	}
	position, slack := target.Arc.Roughly(w.Mu, w.Now)
	line := position.Sub(x.report.Observer.R)
	distance := line.Norm()
	return !x.sensor.MayCover(x.report.Boresight, line, distance, slack+2*distance*target.Arc.V.Norm()/w.Light)
}

// certain is the margin of signal-to-noise ratio above which the chance of a miss rounds to zero.
const certain = 8.5

func (x *exposure) detect(w *world.World, target *world.Entity, look rng.Key) {
	s, report := x.sensor, x.report
	phase, position, velocity := w.Seen(target, report.Observer.R)
	if phase == nil {
		return
	}
	line := position.Sub(report.Observer.R)
	distance := line.Norm()
	if !s.Covers(report.Boresight, line, distance) || w.Blocked(report.Observer.R, line, -1) {
		return
	}

	// Tumbling changes the brightness from look to look, and keeps its mean.
	r := w.Dice.At(look.With(target.Lineage))
	counts := s.Counts(float64(phase.Signature[s.Derived.Channel]), distance) * math.Exp(s.Glint*(r.NormFloat64()-s.Glint/2))
	snr, threshold := x.receiver.SNR(counts), s.Derived.Threshold
	if snr < threshold+certain && (snr == 0 || r.Float64() >= physics.DetectionProbability(snr, threshold)) {
		return
	}

	// The stated error follows from the measured signal, since the true one would betray the range.
	d := x.blip(counts * max(snr+r.NormFloat64(), threshold) / snr)
	direction := line.Scale(1 / distance)
	d.Direction = rng.Scatter(r, direction, math.Sqrt(d.Variance))
	if x.misalignment != 0 {
		_, north := direction.Tangents()
		d.Direction = d.Direction.Plus(x.misalignment, north).Unit()
	}
	if a := s.Active; a != nil {
		d.Range = math.Abs(distance + a.RangeError*r.NormFloat64())
		d.RangeRate = direction.Dot(velocity.Sub(report.Observer.V)) + a.DopplerError*r.NormFloat64()
	}
	if add(w, d, target.Tag()); target.Estate != 0 {
		w.EstateOf(target).Spotted = w.Now
	}
}

// blip starts a detection. A centroid is good to the resolution over the signal-to-noise ratio.
func (x *exposure) blip(counts float64) belief.Detection {
	s := x.sensor
	centroid := s.Derived.Resolution / x.receiver.SNR(counts)
	return belief.Detection{Counts: counts, Variance: s.Jitter*s.Jitter + centroid*centroid}
}

// falseAlarm draws a blip just above the threshold, anywhere in the sensor's field.
func (x *exposure) falseAlarm(r *rand.Rand) belief.Detection {
	s, boresight, threshold := x.sensor, x.report.Boresight, x.sensor.Derived.Threshold
	d := x.blip(x.receiver.CountsFor(threshold + r.ExpFloat64()/threshold))
	versine := r.Float64() * s.Derived.Chord * s.Derived.Chord / 2
	east, north := boresight.Tangents()
	sin, cos := math.Sincos(2 * math.Pi * r.Float64())
	d.Direction = boresight.Scale(1-versine).Plus(math.Sqrt(versine*(2-versine)), east.Scale(cos).Plus(sin, north))
	if s.Active != nil {
		const dopplerSpan = 3e4 // m/s, either way
		d.Range, d.RangeRate = s.Range*(1-r.Float64()), dopplerSpan*(2*r.Float64()-1)
	}
	return d
}

func add(w *world.World, d belief.Detection, origin world.Tag) {
	w.Detections, w.Origins = append(w.Detections, d), append(w.Origins, origin)
}

// byDirection orders detections by what was measured, so that their places tell nothing of their origins.
type byDirection world.Scratch

func (s *byDirection) Len() int { return len(s.Detections) }

func (s *byDirection) Less(i, j int) bool {
	return s.Detections[i].Direction.Z < s.Detections[j].Direction.Z
}

func (s *byDirection) Swap(i, j int) {
	s.Detections[i], s.Detections[j] = s.Detections[j], s.Detections[i]
	s.Origins[i], s.Origins[j] = s.Origins[j], s.Origins[i]
}

// Perceive gives an entity's tracker a report whose detections are in the world's scratch.
func Perceive(w *world.World, e *world.Entity, report *belief.Report) {
	if !w.Thinks(e) {
		return
	}
	w.Tracker.Ingest(w.View(e), report, w.Detections)
	if w.Sink != nil {
		w.NoteDetail(world.Perceived, e, world.Tag{}, 0, world.Perception{
			Report: *report, Detections: w.Detections, Origins: w.Origins, Tracks: w.Tracker.Joined,
		})
	}
}
