// Package command is the chain of authority: it judges and carries out orders, wakes controllers,
// and puts what arrives by radio into beliefs.
package command

import (
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/council"
	"github.com/solarwar/solarwar/env/internal/intel"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Execute carries out an order unless an interlock refuses it, and returns the verdict. The act is
// judged as its maker believes it to be, except against the shared budget, where the truth counts.
func Execute(w *world.World, e *world.Entity, o *control.Order) doctrine.Verdict {
	v := w.View(e)
	terms, _ := v.Terms()
	act, tally := o.Act, &w.Tallies[e.Side]
	act.SideSpent = tally.Spent
	verdict := terms.Judge(&act)
	if w.Sink != nil {
		w.NoteDetail(world.Ordered, e, world.Tag{}, 0, world.Decision{Order: *o, Policy: v.Mandate.Current, Verdict: verdict})
	}
	if verdict.Refused == doctrine.Open {
		v.Acts++
		v.Spent, v.Mandate.Spent, tally.Spent = v.Spent.Plus(act.Cost), v.Mandate.Spent.Plus(act.Cost), tally.Spent.Plus(act.Cost)
		if len(w.Realms) > 0 && o.Kind != control.Grant {
			w.Realms[e.Side].Escalation = max(w.Realms[e.Side].Escalation, act.Escalation)
		}
		carryOut(w, e, v, o)
	}
	return verdict
}

func carryOut(w *world.World, e *world.Entity, v *belief.View, o *control.Order) {
	switch o.Kind {
	case control.Launch:
		launch(w, e, v, o)
	case control.Grant:
		grant(w, e, v, o.Policy, o.Recipient)
	case control.Enact:
		enact(w, e, v, o)
	case control.Hurl:
		hurl(w, e, o)
	case control.Inspect, control.Seize:
		council.Contact(w, e, o.Spot, o.Kind == control.Seize)
	case control.Rephase:
		rephase(w, e, o.Part)
	case control.Look:
		gaze := &v.Plant.Gaze
		gaze.Track, gaze.Slot, gaze.Sector, gaze.Looking = o.Track, o.Slot, int16(o.Sector), true
		w.Schedule(w.Now+o.Duration, world.Exposure, e, o.Part)
	case control.Shine:
		claim(w, e, v, o, belief.Shot{Round: scenarios.None, Energy: float32(control.Delivery(v, o))})
		power.Begin(w, e, belief.Beaming, o, v.Archetype().Components[o.Part].Beam.Slice)
	case control.Burn:
		power.Begin(w, e, belief.Burning, o, v.Archetype().Components[o.Part].Engine.Slice)
	case control.Stow:
		power.Suspend(w, e, o.Part, o.Duration, world.Resumption)
	case control.Mend:
		e.Repairing = true
		power.Suspend(w, e, o.Part, o.Duration, world.Mending)
	case control.Pronounce:
		v.Tracks[o.Slot].Verdict = o.Finding.Number
		intel.Pronounce(w, e, &v.Tracks[o.Slot], o.Finding)
	}
}

// grant signs a policy with the recipient's key, as last heard of, and sends it.
func grant(w *world.World, e *world.Entity, v *belief.View, policy *doctrine.Policy, to int) {
	key := v.Mandate.Key
	if seat := slices.Index(w.Sides[e.Side].Seats, to); v.Staff != nil && seat != scenarios.None {
		key.Epoch = v.Staff.Fellows[seat].Epoch
	}
	v.Grants++
	letter := messaging.Write(w, e, world.PolicyTopic)
	letter.Policy = policy.Issue(w.Now, e.Post, int16(to), v.Grants, key)
	messaging.Send(w, e, letter, to)
}

// claim completes a shot from its order, remembers it, and tells the entity's peers.
func claim(w *world.World, e *world.Entity, v *belief.View, o *control.Order, shot belief.Shot) belief.Shot {
	shot.Arrival, shot.Track, shot.Slot, shot.Site, shot.By = o.Arrival, o.Track, o.Slot, o.Site, e.Post
	v.Remember(shot)
	if peers := w.Placed(e).Peers; !e.Round && len(peers) > 0 {
		letter := messaging.Write(w, e, world.ClaimTopic)
		if letter.Shot, letter.Status = shot, status(v); o.Slot != scenarios.None {
			letter.Track = v.Tracks[o.Slot].Share()
		}
		messaging.Send(w, e, letter, peers...)
	}
	return shot
}

func launch(w *world.World, e *world.Entity, v *belief.View, o *control.Order) {
	round := combat.Launch(w, e, o.Part, control.Throw(v, o))
	w.Note(world.Launched, e, round.Tag(), o.Arrival)
	combat.Arm(w, round, o.Arrival)
	shot := claim(w, e, v, o, belief.Shot{Round: round.Archetype})
	if w.ArchetypeOf(round).Controller == nil {
		return
	}
	var target belief.Shared
	if o.Slot != scenarios.None {
		target = v.Tracks[o.Slot].Share()
	}
	mandate := v.Mandate
	w.Educate(round, RoundMind).Mandate = mandate
	hearShot(w, w.View(round), shot, &target)
	w.Schedule(w.Now, world.Wake, round, 0)
}

// RoundMind is the size of a guided round's belief: the one track that it is handed at launch.
var RoundMind = belief.Size{Slots: 1, Shots: 1, Sources: 1}
