package command

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/sensing"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Hear puts the letter in the world's scratch into its recipient's belief.
func Hear(w *world.World, e *world.Entity) {
	if !w.Thinks(e) || !e.Works(w.ArchetypeOf(e).Radio) {
		return
	}
	letter := &w.Letter
	if w.Sink != nil {
		w.NoteDetail(world.Heard, e, letter.From, letter.Sent, letter)
	}
	v := w.View(e)
	if int(letter.From.Post) == w.Placed(e).Superior {
		v.Mandate.Heard = w.Now
	}
	switch letter.Topic {
	case world.StatusTopic:
		hearStatus(v, letter)
	case world.ReportTopic:
		sensing.Perceive(w, e, &letter.Report)
	case world.TrackTopic:
		v.Prune()
		v.Adopt(&letter.Track)
	case world.ClaimTopic:
		hearStatus(v, letter)
		v.Peer(letter.From.Post).Claims++
		hearClaim(v, letter)
	case world.PolicyTopic:
		hearPolicy(w, e, letter)
	}
}

func hearStatus(v *belief.View, letter *world.Letter) {
	peer := v.Peer(letter.From.Post)
	if letter.Status.Sent > peer.Sent || letter.Status.Spent > peer.Spent {
		peer.Status = letter.Status
	}
}

// hearClaim notes a shot. A track is named by the sender's estimate, which the hearer must associate.
func hearClaim(v *belief.View, letter *world.Letter) {
	shot := letter.Shot
	if shot.Slot != scenarios.None {
		slot := v.Adopt(&letter.Track)
		if slot == scenarios.None {
			return
		}
		shot.Slot, shot.Track = int16(slot), v.Tracks[slot].ID
	}
	v.Remember(shot)
}

func hearPolicy(w *world.World, e *world.Entity, letter *world.Letter) {
	p := &letter.Policy
	receipt := w.View(e).Mandate.Receive(p, e.Post, w.Now)
	if w.Sink != nil {
		w.NoteDetail(world.Granted, e, letter.From, 0, receipt)
	}
	if receipt == doctrine.Accepted {
		Diarise(w, e, p)
	}
}

// Diarise schedules a review for the start and the end of a policy.
func Diarise(w *world.World, e *world.Entity, p *doctrine.Policy) {
	for _, t := range [...]float64{p.ValidFrom, p.Expires} {
		if t > w.Now {
			w.Schedule(t, world.PolicyReview, e, 0)
		}
	}
}

// Review adopts a waiting policy, and notes the start or the end of the one that is held.
func Review(w *world.World, e *world.Entity) {
	v := w.View(e)
	v.Mandate.Review(w.Now)
	if p := &v.Mandate.Current; w.Sink != nil && (w.Now == p.ValidFrom || w.Now == p.Expires) {
		_, status := v.Terms()
		w.NoteDetail(world.Reviewed, e, world.Tag{}, 0, status)
	}
}

// Beacon tells an entity's peers how it stands, and sends its confirmed tracks to those it shares with.
func Beacon(w *world.World, e *world.Entity) {
	v, placed := w.View(e), w.Placed(e)
	v.Prune()
	messaging.Draft(w, world.StatusTopic).Status = status(v)
	messaging.Send(w, e, placed.Peers...)
	for slot := 0; slot < len(v.Tracks) && len(placed.SharesWith) > 0; slot++ {
		if t := &v.Tracks[slot]; t.Confirmed {
			messaging.Draft(w, world.TrackTopic).Track = t.Share()
			messaging.Send(w, e, placed.SharesWith...)
		}
	}
}

func status(v *belief.View) belief.Status {
	s := belief.Status{Sent: v.Now, Spent: v.Rounds, Left: uint32(v.Self.Rounds()), Policy: v.Mandate.Current.Template}
	if _, standing := v.Terms(); standing != doctrine.InForce {
		s.Policy = doctrine.Hold
	}
	return s
}
