package belief

import (
	"math"

	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/reuse"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/scenarios"
)

// Tracker turns reports into tracks. It holds only working memory, so any number of beliefs can share one.
type Tracker struct {
	// Joined gives, for each detection of the last report, the id of the track that took it, or zero.
	Joined []uint32

	frame               orbit.Frame
	witness             uint16 // of the report in hand
	wards               []ward
	pairs               []pair
	contested           []*pair
	bySlot, byDetection []tally
	cost                []float64
	assigner            track.Assigner
}

// Reserve makes room for a tangle of n tracks, detections and pairs, so that a rare one allocates nothing.
func (k *Tracker) Reserve(n int) {
	k.Joined, k.pairs, k.contested = reuse.Zeroed(k.Joined, n), reuse.Zeroed(k.pairs, n), reuse.Zeroed(k.contested, n)
	k.wards = reuse.Zeroed(k.wards, n)
	k.bySlot, k.byDetection, k.cost = reuse.Zeroed(k.bySlot, n), reuse.Zeroed(k.byDetection, n), reuse.Zeroed(k.cost, n*n/4)
	k.assigner.Solve(k.cost, n/2, n/2)
}

// sureEnough is the probability of a pairing below which an unconfirmed track ignores a sensor that
// only refines. One that searches is always heeded, or objects in close company would never be confirmed.
const sureEnough = 0.99

// Ingest applies one report: gate, associate, update, drop, start.
func (k *Tracker) Ingest(v *View, r *Report, detections []Detection) {
	k.Joined, k.pairs = reuse.Zeroed(k.Joined, len(detections)), k.pairs[:0]
	if len(v.Tracks) == 0 {
		return
	}
	source, witness := v.source(r)
	if !source.fresh(r.Serial) {
		v.Duplicates++
		return
	}
	sensor := v.Model.Technologies[r.Technology].Sensor
	k.focus(v, &r.Observer)
	k.bySlot, k.byDetection = reuse.Zeroed(k.bySlot, len(v.Tracks)), reuse.Zeroed(k.byDetection, len(detections))
	for slot := range v.Tracks {
		if t := &v.Tracks[slot]; t.ID != 0 && t.Field == r.Field {
			k.candidates(v, slot, r, detections, sensor)
		}
	}
	if len(k.pairs) > 0 {
		k.choose(v, sensor)
	}
	if v.Model.Honesty < 1 && witness != firsthand && !k.vet(v, source, r, sensor) {
		return
	}
	if len(v.Sectors) > 0 && r.Sector != scenarios.None {
		v.survey(r)
	}

	k.witness = witness
	for i := range k.pairs {
		if p := &k.pairs[i]; p.chosen {
			k.bySlot[p.slot].paired, k.byDetection[p.detection].paired = true, true
			k.Joined[p.detection] = k.update(v, p, r, &detections[p.detection], sensor)
		}
	}
	for slot := range v.Tracks {
		if t := &v.Tracks[slot]; t.ID != 0 && t.Field == r.Field && !k.bySlot[slot].paired && r.Observer.Epoch > t.Seen && k.expected(slot, t, r, sensor) {
			if t.Misses++; int(t.Misses) >= v.Model.DropAfter {
				*t = Track{}
				v.Stir()
			}
		}
	}
	for i := 0; i < len(detections) && (sensor.StartsTracks() || r.Field != Nowhere); i++ {
		if !k.byDetection[i].paired {
			k.Joined[i] = k.start(v, r, &detections[i], sensor)
		}
	}
}

// expected reports whether a look should more likely than not have detected a track:
// it is in the field, and it has shown itself bright enough in this channel.
func (k *Tracker) expected(slot int, t *Track, r *Report, sensor *scenarios.Sensor) bool {
	evidence := t.Evidence[sensor.Derived.Channel]
	return evidence.Precision > 0 && k.wouldShow(slot, evidence.Mean, r, sensor)
}

// wouldShow reports whether a slot's track is in the field, and above the threshold at a log brightness.
func (k *Tracker) wouldShow(slot int, brightness float32, r *Report, sensor *scenarios.Sensor) bool {
	line := k.bySlot[slot].line
	distance := line.Norm()
	if !sensor.Covers(r.Boresight, line, distance) {
		return false
	}
	receiver := sensor.Receiver(r.Sky)
	return receiver.SNR(sensor.Counts(math.Exp(float64(brightness)), distance)) >= sensor.Derived.Threshold
}

func (k *Tracker) update(v *View, p *pair, r *Report, d *Detection, sensor *scenarios.Sensor) (id uint32) {
	t := &v.Tracks[p.slot]
	if !t.Confirmed && p.probability < sureEnough && !sensor.StartsTracks() && r.Field == Nowhere {
		return 0
	}
	if r.Observer.Epoch >= t.Seen {
		t.Seen, t.Misses = r.Observer.Epoch, 0
	}
	if !v.commit(p.slot, &p.measurement, &p.updated) {
		return 0
	}
	t.Hits = min(t.Hits, math.MaxUint16-1) + 1
	t.Entropy = (t.Entropy + float32(p.entropy)) / 2
	t.Witnesses |= k.witness
	v.Model.weigh(t, r, d, sensor)
	k.assess(v, p.slot)
	return t.ID
}

// Expire drops the tracks that have not been seen for too long, and returns when to ask again.
func (v *View) Expire() (next float64) {
	next = v.Now + v.Model.MaxAge
	for slot := range v.Tracks {
		t := &v.Tracks[slot]
		if stale := t.Seen + v.Model.MaxAge; stale <= v.Now {
			*t = Track{}
		} else if t.ID != 0 {
			next = min(next, stale)
		}
	}
	return next
}

func (k *Tracker) start(v *View, r *Report, d *Detection, sensor *scenarios.Sensor) (id uint32) {
	slot := v.vacate()
	if slot == scenarios.None {
		return 0
	}
	t := &v.Tracks[slot]
	t.Hits, t.Seen, t.Field, t.Estimate = 1, r.Observer.Epoch, r.Field, v.first(r, d, sensor)
	v.restart(slot)
	t.Witnesses |= k.witness
	v.Model.weigh(t, r, d, sensor)
	k.assess(v, slot)
	return t.ID
}

// vacate returns the first empty slot, with a new id in it. If all are taken it evicts a track that
// is dismissed, or has been missed and is unconfirmed or of one detection; and failing that returns scenarios.None.
func (v *View) vacate() int {
	slot := scenarios.None
	for i := range v.Tracks {
		t := &v.Tracks[i]
		if t.ID == 0 {
			slot = i
			break
		}
		if (!t.Confirmed || t.Hits == 1) && t.Misses > 0 || v.Docket(i).Marks&Dismissed != 0 {
			slot = i
		}
	}
	if slot == scenarios.None || v.Tracks[slot].ID != 0 {
		v.Evicted++
	}
	if slot != scenarios.None {
		v.Started++
		v.Tracks[slot], *v.Docket(slot) = Track{ID: v.Started}, Docket{}
	}
	return slot
}
