package command

import (
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/council"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/sensing"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Hear puts a letter into its recipient's belief.
func Hear(w *world.World, e *world.Entity, letter *world.Letter) {
	if !w.Thinks(e) && letter.Topic != world.NoteTopic || e.Online(w.ArchetypeOf(e).Radio) == 0 {
		return
	}
	if w.Sink != nil {
		w.NoteDetail(world.Heard, e, letter.From, letter.Sent, world.Mail{Letter: letter, Parcel: w.ParcelOf(letter)})
	}
	if letter.Topic == world.NoteTopic {
		protects := w.ParcelOf(letter).Note.About == belief.Protection
		if council.Hear(w, e, letter); protects && w.Thinks(e) {
			relay(w, e)
		}
		return
	}
	v := w.View(e)
	if int(letter.From.Post) == w.Placed(e).Superior {
		v.Mandate.Heard = w.Now
	}
	switch letter.Topic {
	case world.StatusTopic:
		if hearStatus(v, letter); v.Staff != nil && letter.Annex != (kernel.Handle{}) {
			v.File(int(letter.From.Post), &w.ParcelOf(letter).Bulletin)
		}
	case world.MissionTopic, world.PostureTopic, world.TermsTopic:
		hearOrders(w, e, v, letter)
	case world.DispatchTopic:
		v.Hear(slices.Index(v.Roster(), int(letter.From.Post)), &w.ParcelOf(letter).Dispatch)
	case world.ReportTopic:
		messaging.Unpack(w, letter)
		sensing.Perceive(w, e, &letter.Report)
	case world.TrackTopic:
		known := v.Started
		if slot := w.Tracker.Adopt(v, &letter.Track); slot != scenarios.None && v.Staff != nil {
			v.Borrow(slot, known, w.Scenario.Entities[letter.From.Post].Seat)
		}
	case world.ClaimTopic:
		hearStatus(v, letter)
		if letter.Shot.Round != scenarios.None {
			v.Peer(letter.From.Post).Claims++
		}
		hearShot(w, v, letter.Shot, &letter.Track)
	case world.PolicyTopic:
		Consider(w, e, letter)
	case world.JobTopic:
		if job := &v.Jobs[w.Sites[letter.From.Post]]; letter.Job.Sent > job.Sent || letter.Job.Sent == job.Sent && !letter.Job.Forecast {
			*job = letter.Job
		}
	}
}

func hearStatus(v *belief.View, letter *world.Letter) {
	peer := v.Peer(letter.From.Post)
	if letter.Status.Sent > peer.Sent || letter.Status.Acts > peer.Acts {
		peer.Status = letter.Status
	}
}

// hearShot notes a shot. A track is named by the sender's estimate, which the hearer must associate.
func hearShot(w *world.World, v *belief.View, shot belief.Shot, target *belief.Shared) {
	if shot.Slot != scenarios.None {
		var slot int
		if shot.Round == scenarios.None {
			slot = w.Tracker.Match(v, target) // beams come too often to be worth fusing each time
		} else {
			slot = w.Tracker.Adopt(v, target)
		}
		if slot == scenarios.None {
			return
		}
		shot.Slot, shot.Track = int16(slot), v.Tracks[slot].ID
	}
	v.Remember(shot)
}

// Consider offers a policy to its recipient, which keeps one that is early until it is valid.
func Consider(w *world.World, e *world.Entity, letter *world.Letter) {
	p := &letter.Policy
	receipt := w.View(e).Mandate.Receive(p, e.Post, w.Now)
	if w.Sink != nil {
		w.NoteDetail(world.Granted, e, letter.From, 0, receipt)
	}
	switch {
	case receipt == doctrine.Early:
		messaging.Keep(w, e, letter, p.ValidFrom)
	case receipt == doctrine.Accepted && p.Expires > w.Now:
		w.Schedule(p.Expires, world.PolicyExpiry, e, 0)
	}
	if v := w.View(e); v.Staff != nil {
		if v.Stir(); receipt == doctrine.Accepted {
			v.Mandate.Current.Terms.Protected, v.Staff.Asks = p.Terms.Protected|v.Staff.Protected, false
			relay(w, e)
		}
		if p.Version == doctrine.Forged {
			council.Forged(w, e, letter.From, receipt)
		}
	}
}

// Beacon tells an entity's peers how it stands, and sends its confirmed tracks to those it shares with.
func Beacon(w *world.World, e *world.Entity) {
	v, placed := w.View(e), w.Placed(e)
	letter := messaging.Write(w, e, world.StatusTopic)
	if letter.Status = status(v); v.Staff != nil {
		v.Recall()
		messaging.Enclose(w, letter).Bulletin = v.Report()
	}
	messaging.Send(w, e, letter, placed.Peers...)
	for slot := 0; slot < len(v.Tracks) && len(placed.SharesWith) > 0; slot++ {
		if t := &v.Tracks[slot]; t.Confirmed {
			letter := messaging.Write(w, e, world.TrackTopic)
			letter.Track = t.Share()
			messaging.Send(w, e, letter, placed.SharesWith...)
		}
	}
}

func status(v *belief.View) belief.Status {
	s := v.Self.Status(v.Archetype(), v.Now)
	s.Acts, s.Spent, s.Policy = v.Acts, v.Spent, v.Mandate.Current.Template
	if _, standing := v.Terms(); standing != doctrine.InForce {
		s.Policy = doctrine.Hold
	}
	return s
}
