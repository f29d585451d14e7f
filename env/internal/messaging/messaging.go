// Package messaging carries letters between entities at the speed of light, and loses some.
package messaging

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Write starts a letter, for the caller to fill in and then [Send] or [Release].
func Write(w *world.World, from *world.Entity, topic world.Topic) *world.Letter {
	handle, letter := w.Letters.Reuse()
	letter.Handle, letter.Holders, letter.Topic, letter.From, letter.Annex = handle, 1, topic, from.Tag(), kernel.Handle{}
	letter.Waiting = 0
	sent := &from.Sent[min(topic, world.NoteTopic)]
	*sent++
	letter.ID = from.Key.With(world.Posting).With(rng.Key(topic)<<32 | rng.Key(*sent))
	return letter
}

// Report starts a letter that holds a report, and the detections in the world's scratch.
func Report(w *world.World, from *world.Entity, report *belief.Report) *world.Letter {
	letter := Write(w, from, world.ReportTopic)
	letter.Report = *report
	for i := len(w.Detections) - 1; i >= 0; i-- {
		handle, sighting := w.Sightings.New()
		sighting.Detection, sighting.Origin, sighting.Next = w.Detections[i], w.Origins[i], letter.Annex
		letter.Annex = handle
	}
	return letter
}

// Unpack puts a report's detections into the world's scratch.
func Unpack(w *world.World, letter *world.Letter) {
	w.Detections, w.Origins = w.Detections[:0], w.Origins[:0]
	for s := w.Sightings.Get(letter.Annex); s != nil && len(w.Origins) < len(w.Sightings.Items); s = w.Sightings.Get(s.Next) {
		w.Detections, w.Origins = append(w.Detections, s.Detection), append(w.Origins, s.Origin)
	}
}

// Send transmits a letter to each post, and releases it. The sender never learns whether it arrived.
func Send(w *world.World, from *world.Entity, letter *world.Letter, posts ...int) {
	defer Release(w, letter.Handle)
	a := w.ArchetypeOf(from)
	if from.Online(a.Radio) == 0 || len(posts) == 0 {
		return
	}
	w.Coast(from)
	letter.Sent, letter.Origin = w.Now, from.Arc.R
	n, relayed := w.Sides[from.Side].Networks, uint32(0)
	for _, post := range posts {
		if !from.Round && n.In(scenarios.Communications, int(from.Post)) && n.In(scenarios.Communications, post) {
			relayed |= 1 << n.Nodes[post]
		} else if to := w.Alive(w.Posts[post]); to != nil && !carry(w, letter, to, a.Components[a.Radio].Radio.Range) {
			dropped(w, from, to, letter)
		}
	}
	if relayed != 0 {
		queue(w, from, letter, relayed)
	}
}

func dropped(w *world.World, from, to *world.Entity, letter *world.Letter) {
	if w.Sink != nil {
		w.NoteDetail(world.Dropped, from, to.Tag(), 0, letter.Topic)
	}
}

// carry starts a delivery, unless the copy is lost, or the recipient is out of range or out of sight.
func carry(w *world.World, letter *world.Letter, to *world.Entity, reach float64) bool {
	if letter.ID.With(to.Lineage).Float() < w.Loss[letter.From.Side] {
		return false
	}
	delay, meeting, _ := to.Arc.Arrival(w.Mu, w.Light, letter.Sent, letter.Origin)
	if delay*w.Light > reach || w.Blocked(letter.Origin, meeting.Sub(letter.Origin), 1) {
		return false
	}
	handle, d := address(w, letter, to)
	expect(w, handle, d, letter.Sent+delay)
	return true
}

// Keep has an entity put a letter aside until a given time.
func Keep(w *world.World, e *world.Entity, letter *world.Letter, until float64) {
	handle, d := address(w, letter, e)
	d.Due, d.Kept = until, true
	w.Enqueue(kernel.Event{Time: until, ID: d.ID, Kind: world.Reopening, Subject: handle})
}

func address(w *world.World, letter *world.Letter, to *world.Entity) (kernel.Handle, *world.Delivery) {
	handle, d := w.Deliveries.New()
	d.ID, d.Letter, d.To = letter.ID.With(to.Lineage), letter.Handle, to.Handle
	letter.Holders++
	return handle, d
}

// expect schedules a delivery for the instant at which the letter's wavefront meets the recipient.
func expect(w *world.World, handle kernel.Handle, d *world.Delivery, meeting float64) {
	d.Due = max(w.Now, meeting)
	w.Enqueue(kernel.Event{Time: d.Due, ID: d.ID, Kind: world.Arrival, Subject: handle})
}

// Retime aims again at an entity whose course has changed.
func Retime(w *world.World, e *world.Entity) {
	for handle, d := range w.Deliveries.All() {
		if d.To == e.Handle && !d.Kept && !d.Relayed {
			letter := w.Letters.Get(d.Letter)
			delay, _, _ := e.Arc.Arrival(w.Mu, w.Light, letter.Sent, letter.Origin)
			expect(w, handle, d, letter.Sent+delay)
		}
	}
}

// Collect completes a delivery. It returns the letter, which the caller must [Release], or nil if
// the delivery has been retimed; and the recipient, or nil if that is gone.
func Collect(w *world.World, handle kernel.Handle) (*world.Letter, *world.Entity) {
	d := w.Deliveries.Get(handle)
	if d == nil || d.Due != w.Now {
		return nil, nil
	}
	w.Deliveries.Free(handle)
	return w.Letters.Get(d.Letter), w.Alive(d.To)
}

// Release gives up one hold on a letter, and frees it after the last.
func Release(w *world.World, handle kernel.Handle) {
	letter := w.Letters.Get(handle)
	if letter.Holders--; letter.Holders > 0 {
		return
	}
	for next := letter.Annex; letter.Topic == world.ReportTopic && w.Sightings.Get(next) != nil; next = w.Sightings.Items[next.Index].Next {
		w.Sightings.Free(next)
	}
	if w.ParcelOf(letter) != nil {
		w.Parcels.Free(letter.Annex)
	}
	w.Letters.Free(handle)
}
