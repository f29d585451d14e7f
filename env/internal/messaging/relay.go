package messaging

import (
	"cmp"
	"math"
	"math/bits"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Between the nodes of a communications layer, a letter waits its turn at its sender's transmitter, and
// then takes the quickest open path. A more urgent one interrupts it.

// weigh returns a letter's urgency, of which zero is the greatest, and its size in bits.
func weigh(w *world.World, letter *world.Letter) (class uint8, bits float32) {
	const emergency, track, policy, status, science, talk = 0, 1, 2, 3, 4, 5
	switch letter.Topic {
	case world.PolicyTopic:
		return policy, 1e5
	case world.StatusTopic:
		return status, 1e5
	case world.NoteTopic:
		switch w.ParcelOf(letter).Note.About {
		case belief.Request, belief.Claim:
			return emergency, 1e4
		case belief.Disclosure:
			return science, 1e8
		default:
			return talk, 1e5
		}
	default:
		return track, 1e6
	}
}

// queue has a node keep a letter until it has transmitted it to some other nodes.
func queue(w *world.World, from *world.Entity, letter *world.Letter, nodes uint32) {
	letter.Waiting, letter.Holders = nodes, letter.Holders+1
	letter.Class, letter.Bits = weigh(w, letter)
	if sending := w.Letters.Get(w.EstateOf(from).OnAir); sending == nil || letter.Class < sending.Class {
		if sending != nil {
			sending.Bits -= float32((w.Now - w.EstateOf(from).Since) * w.Sides[from.Side].Networks.BitRate)
		}
		air(w, from, letter)
	}
}

func air(w *world.World, from *world.Entity, letter *world.Letter) {
	estate := w.EstateOf(from)
	estate.OnAir, estate.Since, estate.Until = letter.Handle, w.Now, w.Now+max(0, float64(letter.Bits))/w.Sides[from.Side].Networks.BitRate
	w.Schedule(estate.Until, world.Transmission, from, 0)
}

// Transmit sends on the letter that a node has finished, and takes up the most urgent of the rest, oldest first.
func Transmit(w *world.World, from *world.Entity) {
	estate := w.EstateOf(from)
	letter := w.Letters.Get(estate.OnAir)
	if letter == nil || estate.Until != w.Now {
		return
	}
	route(w, from, letter)
	letter.Waiting, estate.OnAir = 0, kernel.Handle{}
	Release(w, letter.Handle)

	var next *world.Letter
	for _, l := range w.Letters.All() {
		if l.Waiting != 0 && l.From.Lineage == from.Lineage &&
			(next == nil || cmp.Or(cmp.Compare(l.Class, next.Class), cmp.Compare(l.Sent, next.Sent), cmp.Compare(l.ID, next.ID)) < 0) {
			next = l
		}
	}
	if next != nil {
		air(w, from, next)
	}
}

func route(w *world.World, from *world.Entity, letter *world.Letter) {
	n := w.Sides[from.Side].Networks
	w.Coast(from)
	letter.Sent, letter.Origin = w.Now, from.Arc.R
	var paths [scenarios.MaxNodes]float64
	measure(w, from, &paths)
	for nodes := letter.Waiting; nodes != 0; nodes &= nodes - 1 {
		node := bits.TrailingZeros32(nodes)
		to := w.Alive(w.Posts[n.Posts[node]])
		switch {
		case to == nil:
		case math.IsInf(paths[node], 1) || letter.ID.With(to.Lineage).Float() < w.Loss[from.Side]:
			dropped(w, from, to, letter)
		default:
			direct, _, _ := to.Arc.Arrival(w.Mu, w.Light, w.Now, letter.Origin)
			handle, d := address(w, letter, to)
			d.Relayed = true
			expect(w, handle, d, w.Now+max(direct, paths[node]/w.Light))
		}
	}
}

// measure fills in the length of the shortest open path to each node, by the chart, in m.
func measure(w *world.World, from *world.Entity, paths *[scenarios.MaxNodes]float64) {
	n := w.Sides[from.Side].Networks
	layer := &n.Layers[scenarios.Communications]
	var places [scenarios.MaxNodes]vec.V
	for nodes := layer.Members; nodes != 0; nodes &= nodes - 1 {
		node := bits.TrailingZeros32(nodes)
		places[node], _ = w.Chart[w.Sites[n.Posts[node]]].Arc.At(w.Mu, w.Now)
		paths[node] = math.Inf(1)
	}
	paths[n.Nodes[from.Post]] = 0
	for shortened := true; shortened; {
		shortened = false
		for links := w.Realms[from.Side].Service.Open[scenarios.Communications]; links != 0; links &= links - 1 {
			link := &layer.Links[bits.TrailingZeros64(links)]
			near, far := link.A, link.B
			if paths[far] < paths[near] {
				near, far = far, near
			}
			if length := paths[near] + places[far].Sub(places[near]).Norm(); length < paths[far] {
				paths[far], shortened = length, true
			}
		}
	}
}
