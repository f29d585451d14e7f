package belief

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/reuse"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// gate is the squared Mahalanobis distance beyond which a detection cannot belong to a track.
// A true detection of four dimensions falls outside it five times in a million.
const gate = 30

// pair is a detection that passed a track's gate, and what the track would become.
type pair struct {
	slot, detection int
	measurement     Measurement
	updated         track.Estimate
	fit             track.Fit
	chosen          bool
	probability     float64 // that the pairing is right, among its rivals
	entropy         float64
	weight          float64
}

// coarse is the error, as a share of the distances involved, with which a track is first placed.
const coarse = 1e-4

// candidates tests a track against every detection: first by a bound on the gate that costs a few
// multiplications, and then by the filter itself.
func (k *Tracker) candidates(v *View, slot int, r *Report, detections []Detection, sensor *scenarios.Sensor) {
	t, m := &v.Tracks[slot], v.Model
	offset, velocity, share := k.frame.Near(&t.Arc, min(coarse, sensor.Derived.Chord/100))
	delay, velocity := offset.Norm()*m.slowness, velocity.Add(k.frame.V)
	line := offset.Plus(-delay, velocity)
	if k.bySlot[slot].line = line; len(detections) == 0 {
		return
	}
	distance := line.Norm()

	// The line is good to first order in v/c, and leaves out the fall during the light time.
	beta2 := velocity.Norm2() * m.slowness * m.slowness
	slack := 2*distance*(share+beta2) + k.frame.Radius*(share*share+k.frame.Tide*delay*delay)
	spread := gate*k.spread(m, t, r.Observer.Epoch-delay) + 8*slack*slack
	alongBound := math.Inf(1)
	if a := sensor.Active; a != nil {
		alongBound = spread + gate*a.RangeError*a.RangeError
	}
	for i := range detections {
		d := &detections[i]
		aside := line.Plus(-distance, d.Direction).Norm2() - gate*d.Variance*distance*distance
		if off := d.Range - distance; off*off > alongBound || aside > spread ||
			sensor.Active == nil && aside > gate*k.across(m, t, r.Observer.Epoch-delay, line.Scale(1/distance))+8*slack*slack {
			continue
		}
		// An error of the light time moves the target by only v/c of the error of its place.
		if sensor.Active == nil && slack*slack*beta2 > 1e-6*d.Variance*distance*distance {
			delay, _ = k.frame.Sight(&t.Arc, m.Light)
		}
		k.pairs = slices.Grow(k.pairs, 1)[:len(k.pairs)+1]
		p := &k.pairs[len(k.pairs)-1]
		p.slot, p.detection, p.measurement, p.updated = slot, i, m.measure(r, d, delay), t.Estimate
		p.chosen, p.probability, p.entropy = true, 1, 0
		if p.fit = m.apply(&p.updated, &p.measurement); !(p.fit.Distance <= gate) {
			k.pairs = k.pairs[:len(k.pairs)-1]
		}
	}
}

// spread bounds a track's mean squared position error at a time, in m².
func (k *Tracker) spread(m *Model, t *Track, at float64) float64 {
	stretch := 1 + 2*k.frame.Tide*(at-t.Epoch)*(at-t.Epoch) // more than tides can do in a radian of orbit
	return t.Spread(m.worstNoise, at) * stretch * stretch
}

// across is spread without the part along a line of sight, which for a track of bearings is nearly all of it.
func (k *Tracker) across(m *Model, t *Track, at float64, direction vec.V) float64 {
	turn := 2 * k.frame.Tide * (at - t.Epoch) * (at - t.Epoch) // of the long axis, by tides
	return 2 * (t.SpreadAcross(m.worstNoise, at, direction) + turn*turn*t.Spread(m.worstNoise, at))
}

// choose settles the pairs that share a track or a detection, by the assignment of greatest
// likelihood. A track may also go without, leaving its detection to be something new.
func (k *Tracker) choose(v *View, sensor *scenarios.Sensor) {
	for i := range k.pairs {
		k.bySlot[k.pairs[i].slot].pairs++
		k.byDetection[k.pairs[i].detection].pairs++
	}
	contested, rows, columns := k.contested[:0], 0, 0
	for i := range k.pairs {
		p := &k.pairs[i]
		if slot, detection := &k.bySlot[p.slot], &k.byDetection[p.detection]; slot.pairs > 1 || detection.pairs > 1 {
			contested = append(contested, p)
			slot.number(&rows)
			detection.number(&columns)
		}
	}
	if k.contested = contested; len(contested) == 0 {
		return
	}

	width := columns + rows // a spare column for each track that goes without
	k.cost = reuse.Filled(k.cost, rows*width, math.Inf(1))
	for row := range rows {
		k.cost[row*width+columns+row] = 0
	}
	volume := math.Log(v.Model.measurementVolume(sensor))
	for _, p := range contested {
		slot, detection := &k.bySlot[p.slot], &k.byDetection[p.detection]
		logRatio := p.fit.LogLikelihood() + volume
		k.cost[(slot.index-1)*width+detection.index-1] = -logRatio
		p.weight = math.Exp(logRatio)
	}
	columnOf, _ := k.assigner.Solve(k.cost, rows, width)
	for _, p := range contested {
		p.chosen = columnOf[k.bySlot[p.slot].index-1] == k.byDetection[p.detection].index-1
	}
	for _, p := range contested {
		if p.chosen {
			p.doubt(contested)
		}
	}
}

// doubt weighs a chosen pair against the pairs that share its track or its detection.
func (p *pair) doubt(contested []*pair) {
	total, sum := 0.0, 0.0
	for _, rival := range contested {
		if (rival.slot == p.slot || rival.detection == p.detection) && rival.weight > 0 {
			total += rival.weight
			sum += rival.weight * math.Log(rival.weight)
		}
	}
	p.probability, p.entropy = p.weight/total, max(0, math.Log(total)-sum/total)
}

// tally counts the pairs that a track or a detection is in, and numbers the contested ones from 1.
type tally struct {
	pairs, index int
	paired       bool
	line         vec.V // of sight to a track
}

func (t *tally) number(count *int) {
	if t.index == 0 {
		*count++
		t.index = *count
	}
}

// measurementVolume is the size of the space over which a new object's detection could fall.
func (m *Model) measurementVolume(s *scenarios.Sensor) float64 {
	if s.Active == nil {
		return s.Derived.SolidAngle
	}
	return s.Derived.SolidAngle * s.Range * s.Range * s.Range / 3 * 4 * m.Speed
}
