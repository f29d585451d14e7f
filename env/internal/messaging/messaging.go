// package messaging carries letters between entities at the speed of light, and loses some.
package messaging

import (
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
)

// Draft returns the world's scratch letter, for the caller to fill in and [Send].
func Draft(w *world.World, topic world.Topic) *world.Letter {
	w.Letter = world.Letter{Topic: topic}
	return &w.Letter
}

// Send transmits the draft to each post. A report takes the detections in the world's scratch with
// it. The sender never learns whether a letter arrived.
func Send(w *world.World, from *world.Entity, posts ...int) {
	if !from.Works(w.ArchetypeOf(from).Radio) {
		return
	}
	draft := &w.Letter
	draft.From, draft.Sent = from.Tag(), w.Now
	draft.Origin, _ = from.Arc.At(w.Mu, w.Now)
	from.Sent[draft.Topic]++
	occasion := from.Key.With(world.Posting).With(rng.Key(draft.Topic)<<32 | rng.Key(from.Sent[draft.Topic]))

	for _, post := range posts {
		to := w.Alive(w.Posts[post])
		switch {
		case to == nil:
		case occasion.With(to.Lineage).Float() < w.Loss[from.Side]:
			if w.Sink != nil {
				w.NoteDetail(world.Dropped, from, to.Tag(), 0, draft.Topic)
			}
		default:
			handle, letter := w.Letters.New()
			*letter = *draft
			letter.ID, letter.To = occasion.With(to.Lineage), to.Handle
			if letter.Topic == world.ReportTopic {
				letter.Sightings = pack(w)
			}
			aim(w, handle, letter, to)
		}
	}
}

// aim schedules a letter for the instant at which its wavefront meets the recipient.
func aim(w *world.World, handle kernel.Handle, letter *world.Letter, to *world.Entity) {
	delay, _, _ := to.Arc.Arrival(w.Mu, letter.Sent, letter.Origin)
	letter.Due = max(w.Now, letter.Sent+delay)
	w.Enqueue(kernel.Event{Time: letter.Due, ID: letter.ID, Kind: world.Arrival, Subject: handle})
}

// Retime aims again at an entity whose course has changed.
func Retime(w *world.World, e *world.Entity) {
	for handle, letter := range w.Letters.All() {
		if letter.To == e.Handle && letter.From != (world.Tag{}) { // a held report has no sender yet
			aim(w, handle, letter, e)
		}
	}
}

// Collect moves a letter that is due into the world's scratch, and returns its recipient: nil if
// the letter has been retimed, or there is nobody to hear it.
func Collect(w *world.World, handle kernel.Handle) *world.Entity {
	letter := w.Letters.Get(handle)
	if letter == nil || letter.Due != w.Now {
		return nil
	}
	w.Letter = *letter
	w.Letters.Free(handle)
	if letter.Topic == world.ReportTopic {
		unpack(w, letter.Sightings)
	}
	return w.Alive(letter.To)
}

// Hold keeps a report, and the detections in the world's scratch, until its sensor has processed it.
func Hold(w *world.World, e *world.Entity, until float64) {
	handle, letter := w.Letters.New()
	*letter = w.Letter
	letter.To, letter.Due, letter.Sightings = e.Handle, until, pack(w)
	id := e.Key.With(rng.Key(letter.Report.Source)<<32 | rng.Key(letter.Report.Serial))
	w.Enqueue(kernel.Event{Time: until, ID: id, Kind: world.ReportReady, Subject: handle})
}

// pack copies the detections in the world's scratch into a list.
func pack(w *world.World) (first kernel.Handle) {
	for i := len(w.Detections) - 1; i >= 0; i-- {
		handle, sighting := w.Sightings.New()
		*sighting, first = world.Sighting{Detection: w.Detections[i], Origin: w.Origins[i], Next: first}, handle
	}
	return first
}

func unpack(w *world.World, handle kernel.Handle) {
	w.Detections, w.Origins = w.Detections[:0], w.Origins[:0]
	for s := w.Sightings.Get(handle); s != nil; s = w.Sightings.Get(handle) {
		w.Detections, w.Origins = append(w.Detections, s.Detection), append(w.Origins, s.Origin)
		w.Sightings.Free(handle)
		handle = s.Next
	}
}
