package belief

import (
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/scenarios"
)

// Shared is a track as one decider describes it to another. It has no name: the recipient must
// work out which of its own tracks is meant.
type Shared struct {
	track.Estimate
	Evidence Evidence
	Field    Field
	Seen     float64
}

// Share describes the track.
func (t *Track) Share() Shared { return Shared{t.Estimate, t.Evidence, t.Field, t.Seen} }

// sharedGate is [gate] for six dimensions.
const sharedGate = 35

// Adopt fuses a shared track with the one of the decider's that it matches best, or starts a track
// from it. The two may rest on the same reports, so they are fused by covariance intersection.
// It returns the slot, or scenarios.None if there is no room.
func (k *Tracker) Adopt(v *View, s *Shared) int {
	slot, ours, theirs := k.match(v, s)
	if slot != scenarios.None {
		ours.Intersect(&theirs)
	} else if ours, slot = s.Estimate, v.vacate(); slot == scenarios.None {
		return slot
	}
	t := &v.Tracks[slot]
	if s.Seen > t.Seen {
		t.Seen, t.Misses = s.Seen, 0
	}
	t.Estimate, t.Hits = ours, max(t.Hits, uint16(v.Model.ConfirmAfter))
	t.Replays = 0 // an older report may already be in the shared track, and must not count twice
	t.Field = s.Field
	t.Evidence.merge(&s.Evidence)
	v.restart(slot)
	k.assess(v, slot)
	return slot
}

// Brief gives the decider a track at the start, which it takes on trust.
func (k *Tracker) Brief(v *View, e *track.Estimate) {
	if slot := v.vacate(); slot != scenarios.None {
		t := &v.Tracks[slot]
		t.Estimate, t.Hits, t.Witnesses = *e, uint16(v.Model.ConfirmAfter), firsthand
		v.restart(slot)
		k.focus(v, &e.Arc)
		k.assess(v, slot)
	}
}

// Match returns the slot of the track that a shared one is most like, or scenarios.None if it is like none.
func (k *Tracker) Match(v *View, s *Shared) int {
	slot, _, _ := k.match(v, s)
	return slot
}

// match also returns the two estimates at one epoch.
func (k *Tracker) match(v *View, s *Shared) (slot int, ours, theirs track.Estimate) {
	slot, nearest := scenarios.None, float64(sharedGate)
	k.focus(v, &s.Arc)
	for i := range v.Tracks {
		t := &v.Tracks[i]
		if t.ID == 0 || t.Field != s.Field {
			continue
		}
		offset, _ := k.frame.Relative(&t.Arc)
		if offset.Norm2() > sharedGate*(k.spread(v.Model, t, s.Epoch)+s.RR.Trace()) {
			continue
		}
		a, b := v.Predicted(t, max(t.Epoch, s.Epoch)), s.Estimate
		v.Model.predict(&b, v.Model.Noise(t), v.Self.Arc.R, a.Epoch)
		if distance := a.Separation(&b); distance < nearest {
			slot, nearest, ours, theirs = i, distance, a, b
		}
	}
	return slot, ours, theirs
}
