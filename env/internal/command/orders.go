// Package command is the chain of authority: it judges and carries out orders, wakes controllers,
// and puts what arrives by radio into beliefs.
package command

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// Execute carries out an order unless an interlock refuses it, and returns the verdict. The act is
// judged as its maker believes it to be, except against the shared budget, where the truth counts.
func Execute(w *world.World, e *world.Entity, o *control.Order) doctrine.Verdict {
	v := w.View(e)
	terms, _ := v.Terms()
	act := o.Act
	act.SharedRounds = float64(w.Tallies[e.Side].Launched + 1)
	verdict := terms.Judge(&act)
	if w.Sink != nil {
		decision := world.Decision{Order: *o, Policy: v.Mandate.Current, Verdict: verdict}
		if o.Kind == control.Launch && o.Slot != scenarios.None {
			decision.Track = v.Tracks[o.Slot].ID
		}
		w.NoteDetail(world.Ordered, e, world.Tag{}, 0, decision)
	}
	switch {
	case verdict.Refused != doctrine.Open:
	case o.Kind == control.Launch:
		launch(w, e, o)
	case o.Kind == control.Grant:
		v.Grants++
		letter := messaging.Write(w, e, world.PolicyTopic)
		letter.Policy = o.Policy.Issue(w.Now, e.Post, int16(o.Recipient), v.Grants, v.Mandate.Key)
		messaging.Send(w, e, letter, o.Recipient)
	}
	return verdict
}

func launch(w *world.World, e *world.Entity, o *control.Order) {
	v := w.View(e)
	round := combat.Launch(w, e, o.Part, control.Aim(v, o))
	w.Note(world.Launched, e, round.Tag(), o.Arrival)
	combat.Arm(w, round, o.Arrival)

	shot := belief.Shot{Arrival: o.Arrival, Slot: int16(o.Slot), Site: int16(o.Site), By: e.Post, Round: round.Archetype}
	v.Rounds, v.Mandate.Spent = v.Rounds+1, o.Act.Spent
	var target belief.Shared
	if o.Slot != scenarios.None {
		shot.Track, target = v.Tracks[o.Slot].ID, v.Tracks[o.Slot].Share()
	}
	v.Remember(shot)
	if !e.Round {
		claim := messaging.Write(w, e, world.ClaimTopic)
		claim.Shot, claim.Track, claim.Status = shot, target, status(v)
		messaging.Send(w, e, claim, w.Placed(e).Peers...)
	}

	if w.ArchetypeOf(round).Controller != nil {
		mandate := v.Mandate
		w.Educate(round, RoundMind).Mandate = mandate
		hearShot(w, w.View(round), shot, &target)
		w.Schedule(w.Now, world.Wake, round, 0)
	}
}

// RoundMind is the size of a guided round's belief: the one track that it is handed at launch.
var RoundMind = belief.Size{Slots: 1, Shots: 1, Sources: 1}
