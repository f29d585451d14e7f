package belief

import (
	"github.com/solarwar/solarwar/internal/track"
)

// commit adds a measurement to a slot's track. updated is the track's estimate with the measurement
// applied, which is the answer unless the measurement is older than the estimate. Then the
// measurements since the checkpoint are applied again in their true order.
// It reports false for a measurement that is older than the checkpoint.
//
// Without process noise the order makes no difference, so a tracker with no window needs none.
func (v *View) commit(slot int, z *Measurement, updated *track.Estimate) bool {
	t, depth := &v.Tracks[slot], len(v.Replay)/len(v.Tracks)
	late := z.Time < t.Epoch
	if late && depth == 0 && v.Model.worstNoise == 0 {
		updated.Predict(track.Dynamics{Mu: v.Model.Mu}, t.Epoch)
		late = false
	}
	if late && (t.Replays == 0 || z.Time < v.Checkpoints[slot].Epoch) {
		v.TooLate++
		return false
	}
	if len(v.Modes) > 0 {
		v.interact(slot, z)
		return true
	}
	if depth == 0 {
		t.Estimate = *updated
		return true
	}

	checkpoint, window := &v.Checkpoints[slot], v.Replay[slot*depth:][:t.Replays:depth]
	if !late && (len(window) == 0 || t.Epoch < z.Time-v.Model.Lateness) {
		*checkpoint, window = t.Estimate, window[:0] // nothing still to come can precede it
	}
	at := len(window)
	for at > 0 && window[at-1].Time > z.Time {
		at--
	}
	switch {
	case len(window) < depth:
		window = window[:len(window)+1]
		copy(window[at+1:], window[at:])
		window[at] = *z
	case at == 0:
		v.Model.apply(checkpoint, z)
	default:
		v.Model.apply(checkpoint, &window[0])
		copy(window, window[1:at])
		window[at-1] = *z
	}
	t.Replays = uint8(len(window))

	if !late {
		t.Estimate = *updated
		return true
	}
	t.Estimate = *checkpoint
	for i := range window {
		v.Model.apply(&t.Estimate, &window[i])
	}
	return true
}
