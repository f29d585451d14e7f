package command

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/cohort"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/council"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/industry"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/power"
	"github.com/solarwar/solarwar/env/internal/sensing"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// These are the methods by which a unit reports, makes, moves and settles.

func (u *unit) Do(o control.Order) { carryOut(u.w, u.e, &u.view, &o) }

func (u *unit) Dice(stream rng.Key) *rand.Rand { return u.w.Roll(u.e, world.Choosing, stream) }

func (u *unit) HasRoom() bool { return u.w.HasRoom() }

func (u *unit) Scout(part int, toward vec.V) {
	if report, ok := sensing.LookInto(u.w, u.e, part, toward, u.view.Estate.Duty.Field); ok {
		messaging.Send(u.w, u.e, messaging.Report(u.w, u.e, &report), int(u.e.Commander))
	}
}

func (u *unit) Report(failed bool) {
	if tracks := u.view.Tracks; len(tracks) > 0 && tracks[0].Witnesses != 0 {
		letter := messaging.Write(u.w, u.e, world.TrackTopic)
		letter.Track = tracks[0].Share()
		messaging.Send(u.w, u.e, letter, int(u.e.Commander))
	}
	council.Report(u.w, u.e, failed)
}

func (u *unit) Tell(n belief.Note) { tell(u.w, u.e, n) }

func tell(w *world.World, e *world.Entity, n belief.Note) {
	if e.Commander != scenarios.None {
		messaging.Notify(w, e, n, int(e.Commander))
	}
}

func (u *unit) Make(part int, throttle float64) { industry.Make(u.w, u.e, part, throttle) }

func (u *unit) Load(site int, good scenarios.Good, amount, reach float64) bool {
	from, to := industry.Alongside(u.w, u.e, site, reach), u.e
	if from == nil {
		return false
	}
	if amount < 0 {
		from, to = to, from
	}
	return industry.Hand(u.w, from, to, good, math.Abs(amount)) > 0
}

func (u *unit) Tend(site int, reach float64) bool {
	other := industry.Alongside(u.w, u.e, site, reach)
	return other != nil && industry.Tend(u.w, u.e, other)
}

func (u *unit) Prospect(host int) orbit.Arc { return cohort.Orbit(u.w, u.e.Field, host) }

func (u *unit) Land(host int) bool {
	defer u.w.ViewInto(&u.view, u.e)
	return cohort.Land(u.w, u.e, host)
}

func (u *unit) Lift() { cohort.Lift(u.w, u.e) }

func (u *unit) Found() bool {
	colony := industry.Found(u.w, u.e)
	if colony != nil {
		tell(u.w, colony, belief.Note{About: belief.Founding, Field: colony.Field})
	}
	return colony != nil
}

func (u *unit) Board(site int, reach float64) {
	if other := industry.Alongside(u.w, u.e, site, reach); other != nil {
		council.Board(u.w, u.e, other)
	}
}

// hurl throws a volley with the velocity that its order gives. What it throws takes after the thrower.
func hurl(w *world.World, e *world.Entity, o *control.Order) {
	l := w.ArchetypeOf(e).Components[o.Part].Launcher
	round := combat.Throw(w, e, o.Part, o.Offset.Unit(), o.Offset.Norm())
	w.Note(world.Launched, e, round.Tag(), o.Arrival)
	house := w.HouseOf(e)
	switch a := l.Round; {
	case a.Fuze != scenarios.None:
		if combat.Arm(w, round, o.Arrival); house != nil {
			house.Offended = w.Now
		}
		return
	case a.Becomes != nil && house != nil:
		house.Spread = w.Now
	case a.Lookout != scenarios.None:
		tell(w, e, belief.Note{About: belief.Posting})
	case a.Hazardous() && len(w.Realms) > 0:
		w.Realms[e.Side].Debris++
	}
	if round.Field, round.Charted = e.Field, l.SetsDown || e.Charted; round.Estate == 0 {
		return
	}
	w.Inherit(round, e)
	if estate := w.EstateOf(round); l.SetsDown {
		estate.Wearer, estate.Anchored = e.Handle, true
		damage.Cover(w, e, round)
	} else {
		estate.Parent = e.Handle
	}
}

// rephase vents one radiator loop, whose coolant holds the clock steady while it locks on again.
func rephase(w *world.World, e *world.Entity, part int) {
	a, estate := w.ArchetypeOf(e), w.EstateOf(e)
	if !estate.Unphased || estate.Served[scenarios.Timing] == 0 {
		return
	}
	estate.Unphased = false
	power.Resume(w, e, part)
	if loop := slices.IndexFunc(a.Components, func(c scenarios.Component) bool { return c.Radiator != nil }); loop != scenarios.None {
		damage.Disable(w, e, loop)
	}
}
