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
	Seen     float64
}

// Share describes the track.
func (t *Track) Share() Shared { return Shared{t.Estimate, t.Evidence, t.Seen} }

// sharedGate is [gate] for six dimensions.
const sharedGate = 35

// Adopt fuses a shared track with the one of the decider's that it matches best, or starts a track
// from it. The two may rest on the same reports, so they are fused by covariance intersection.
// It returns the slot, or scenarios.None if there is no room.
func (k *Tracker) Adopt(v *View, s *Shared) int {
	slot, nearest := scenarios.None, float64(sharedGate)
	var ours, theirs track.Estimate
	k.focus(v, &s.Arc)
	for i := range v.Tracks {
		t := &v.Tracks[i]
		if t.ID == 0 {
			continue
		}
		offset, _ := k.frame.Relative(&t.Arc)
		if offset.Norm2() > sharedGate*(k.spread(v.Model, t, s.Epoch)+s.RR.Trace()) {
			continue
		}
		a, b := t.Estimate, s.Estimate
		a.Predict(v.Model.Dynamics, max(t.Epoch, s.Epoch))
		b.Predict(v.Model.Dynamics, a.Epoch)
		if distance := a.Separation(&b); distance < nearest {
			slot, nearest, ours, theirs = i, distance, a, b
		}
	}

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
	t.Evidence.merge(&s.Evidence)
	k.assess(v, t)
	return slot
}
