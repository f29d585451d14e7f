package engine

import (
	"cmp"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/intel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// brief tells each decider what it knows at the start: how its peers stand, and the cued tracks.
func (m *Model) brief(w *world.World) {
	for side := range m.Sides {
		cues := m.cues(w, int16(side))
		for _, e := range w.Entities.All() {
			if int(e.Side) != side || e.Mind == scenarios.None {
				continue
			}
			v := w.View(e)
			for i, post := range w.Placed(e).Peers {
				v.Peers[i] = belief.Peer{Post: int16(post), Status: belief.Status{Policy: doctrine.Hold}}
				if peer := w.Alive(w.Posts[post]); peer != nil {
					v.Peers[i].Status = peer.Status(w.ArchetypeOf(peer), 0)
					v.Peers[i].Policy = int16(w.Placed(peer).Policy)
				}
			}
			for i := range cues {
				w.Tracker.Brief(v, &cues[i])
			}
		}
		if t := m.Sides[side].Tracking; t != nil && t.Appraisal != nil {
			intel.Appraise(w, side)
		}
	}
}

// cues draws a side's first estimates. They are older than any light that its sensors will see,
// and in order of position, so that their slots say nothing of what they are.
func (m *Model) cues(w *world.World, side int16) []track.Estimate {
	cues := w.Cues[:0]
	for _, e := range w.Entities.All() {
		cue := w.Placed(e).Cued
		if cue == nil || e.Side == side || m.Sides[side].Tracking == nil {
			continue
		}
		r, arc := w.Roll(e, world.Cueing, rng.Key(side)), e.Arc.Moved(w.Mu, -w.Horizon)
		arc.R, arc.V = arc.R.Plus(cue.Error, rng.Gaussian(r)), arc.V.Plus(cue.SpeedError, rng.Gaussian(r))
		cues = append(cues, track.Estimate{Arc: arc, RR: vec.Spheroid(vec.V{}, 0, cue.Error*cue.Error), VV: vec.Spheroid(vec.V{}, 0, cue.SpeedError*cue.SpeedError)})
	}
	slices.SortFunc(cues, func(a, b track.Estimate) int { return cmp.Compare(a.R.Z, b.R.Z) })
	w.Cues = cues
	return cues
}
