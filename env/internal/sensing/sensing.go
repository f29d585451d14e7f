// Package sensing turns the light that reaches a sensor into detections.
package sensing

import (
	"math"
	"math/rand/v2"
	"sort"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Look takes one exposure, which ends now, and leaves its detections and their origins in the
// world's scratch. It fails if the sensor is broken or lacks the energy to transmit.
//
// The sensor's own side and everything on the chart are recognised, and left out.
func Look(w *world.World, e *world.Entity, part int, boresight vec.V) (report belief.Report, ok bool) {
	technology := w.ArchetypeOf(e).Components[part].Technology
	s := technology.Sensor
	if !e.Works(part) || e.Energy < s.Derived.Draw {
		return report, false
	}
	e.Energy -= s.Derived.Draw
	w.Ledger.Exported.Energy += s.Derived.Draw
	e.Parts[part].Uses++
	report = belief.Report{
		Observer: e.Arc.Moved(w.Mu, w.Now), Boresight: boresight,
		Source: uint32(e.Lineage.With(rng.Key(part))), Serial: e.Parts[part].Uses, Technology: int32(technology.Index),
	}

	w.Detections, w.Origins = w.Detections[:0], w.Origins[:0]
	look := e.Key.With(world.Sensing).With(rng.Key(part)<<32 | rng.Key(report.Serial))
	for _, target := range w.Entities.All() {
		if target.Side != e.Side && !target.Charted {
			detect(w, s, &report, target, look)
		}
	}
	r := w.Dice.At(look)
	for range rng.Poisson(r, s.Derived.FalseAlarms) {
		add(w, falseAlarm(r, s, boresight), world.Tag{})
	}
	sort.Sort((*byDirection)(w.Scratch))
	return report, true
}

// certain is the margin of signal-to-noise ratio above which the chance of a miss rounds to zero.
const certain = 8.5

func detect(w *world.World, s *scenarios.Sensor, report *belief.Report, target *world.Entity, look rng.Key) {
	phase, position, velocity := w.Seen(target, report.Observer.R)
	if phase == nil {
		return
	}
	line := position.Sub(report.Observer.R)
	distance := line.Norm()
	if !s.Covers(report.Boresight, line, distance) {
		return
	}

	// Tumbling changes the brightness from look to look, and keeps its mean.
	r := w.Dice.At(look.With(target.Lineage))
	counts := s.Counts(float64(phase.Signature[s.Derived.Channel]), distance) * math.Exp(s.Glint*(r.NormFloat64()-s.Glint/2))
	snr, threshold := s.Derived.Receiver.SNR(counts), s.Derived.Threshold
	if snr < threshold+certain && (snr == 0 || r.Float64() >= physics.DetectionProbability(snr, threshold)) {
		return
	}

	// The stated error follows from the measured signal, since the true one would betray the range.
	d := blip(s, counts*max(snr+r.NormFloat64(), threshold)/snr)
	direction := line.Scale(1 / distance)
	d.Direction = rng.Scatter(r, direction, math.Sqrt(d.Variance))
	if a := s.Active; a != nil {
		d.Range = math.Abs(distance + a.RangeError*r.NormFloat64())
		d.RangeRate = direction.Dot(velocity.Sub(report.Observer.V)) + a.DopplerError*r.NormFloat64()
	}
	add(w, d, target.Tag())
}

// blip starts a detection. A centroid is good to the resolution over the signal-to-noise ratio.
func blip(s *scenarios.Sensor, counts float64) belief.Detection {
	centroid := s.Derived.Resolution / s.Derived.Receiver.SNR(counts)
	return belief.Detection{Counts: counts, Variance: s.Jitter*s.Jitter + centroid*centroid}
}

// falseAlarm draws a blip just above the threshold, anywhere in the sensor's field.
func falseAlarm(r *rand.Rand, s *scenarios.Sensor, boresight vec.V) belief.Detection {
	threshold := s.Derived.Threshold
	d := blip(s, s.Derived.Receiver.CountsFor(threshold+r.ExpFloat64()/threshold))
	cos := 1 - r.Float64()*(1-s.Derived.MinCosine)
	east, north := boresight.Tangents()
	y, x := math.Sincos(2 * math.Pi * r.Float64())
	d.Direction = boresight.Scale(cos).Plus(math.Sqrt(1-cos*cos), east.Scale(x).Plus(y, north))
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
