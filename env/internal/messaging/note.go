package messaging

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Wrap starts a letter of one of a campaign's topics, and returns its parcel to fill in.
func Wrap(w *world.World, from *world.Entity, topic world.Topic) (*world.Letter, *world.Parcel) {
	letter := Write(w, from, topic)
	return letter, Enclose(w, letter)
}

// Enclose gives a letter a parcel.
func Enclose(w *world.World, letter *world.Letter) (parcel *world.Parcel) {
	letter.Annex, parcel = w.Parcels.Reuse()
	return parcel
}

// Note starts a letter that holds a note.
func Note(w *world.World, from *world.Entity, note belief.Note) *world.Letter {
	letter, parcel := Wrap(w, from, world.NoteTopic)
	parcel.Note = note
	return letter
}

// Broadcast sends a letter straight to each entity that is wanted, and releases it. It needs no radio,
// since the sender may be a wreck whose flash is the news.
func Broadcast(w *world.World, from *world.Entity, letter *world.Letter, wanted func(*world.Entity) bool) {
	w.Coast(from)
	letter.Sent, letter.Origin = w.Now, from.Arc.R
	for _, to := range w.Entities.All() {
		if !to.Gone && wanted(to) && !carry(w, letter, to, math.Inf(1)) {
			dropped(w, from, to, letter)
		}
	}
	Release(w, letter.Handle)
}

// Notify is [Broadcast] for a note to some posts.
func Notify(w *world.World, from *world.Entity, note belief.Note, posts ...int) {
	letter := Note(w, from, note)
	w.Coast(from)
	letter.Sent, letter.Origin = w.Now, from.Arc.R
	for _, post := range posts {
		if to := w.Alive(w.Posts[post]); to != nil && !carry(w, letter, to, math.Inf(1)) {
			dropped(w, from, to, letter)
		}
	}
	Release(w, letter.Handle)
}

// Witness tells the seat that answers for an entity of a sign of another's house, if that is a party of its side.
func Witness(w *world.World, at, of *world.Entity, sign belief.Signs) {
	polity := w.Sides[at.Side].Polity
	if polity == nil {
		return
	}
	party, hearer := slices.Index(polity.Parties, int(of.Commander)), int(at.Commander)
	if hearer == scenarios.None {
		hearer = w.Sides[at.Side].Seats[0]
	}
	if note := (belief.Note{About: belief.Disclosure}); party != scenarios.None {
		note.Signs[party] = sign
		Notify(w, at, note, hearer)
	}
}
