package control

import (
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Weapon is what the verbs that launch rounds have in common.
type Weapon struct {
	With string `yaml:"with"`

	Launcher *scenarios.Launcher
	Sites    []int // in the chart, by target; nil if the targets are track slots
	verb     int
	choices  []string
	parts    []int // by archetype: which component the launcher is
}

func (w *Weapon) bind(m *belief.Model, verb string) error {
	technology, err := m.TechnologyNames().Find(w.With)
	if err != nil {
		return err
	}
	if w.Launcher = m.Technologies[technology].Launcher; w.Launcher == nil {
		return fmt.Errorf("%s is not a launcher", w.With)
	}
	if w.Launcher.Round.Fuze == scenarios.None {
		return fmt.Errorf("its round, %s, has no fuze", w.Launcher.RoundID)
	}
	w.verb = slices.Index(Verbs.Names(), verb)
	for _, a := range m.Archetypes {
		w.parts = append(w.parts, slices.IndexFunc(a.Components, func(c scenarios.Component) bool { return c.ID == w.With }))
	}
	return nil
}

// CarriedBy reports whether an archetype has the launcher.
func (w *Weapon) CarriedBy(a *scenarios.Archetype) bool { return w.parts[a.Index] != scenarios.None }

// bindToSeats is bind for a verb that seats choose.
func (w *Weapon) bindToSeats(m *belief.Model, verb string) error {
	if err := w.bind(m, verb); err != nil {
		return err
	}
	if !slices.ContainsFunc(m.Sides[m.Side].Seats, func(post int) bool { return w.CarriedBy(m.Entities[post].Archetype) }) {
		return fmt.Errorf("no seat of this side carries %s", w.With)
	}
	return nil
}

// Rounds returns how many rounds the decider's launcher can still throw.
func (w *Weapon) Rounds(v *belief.View) int {
	if part := w.parts[v.Self.Archetype]; v.Self.Works(part) {
		return int(v.Self.Parts[part].Rounds)
	}
	return 0
}

// prepare starts an order, and reports whether the launcher is loaded, charged and cool enough.
func (w *Weapon) prepare(v *belief.View, o *Order) bool {
	self, part := v.Self, w.parts[v.Self.Archetype]
	if w.Rounds(v) == 0 || self.Reloading&(1<<part) != 0 {
		return false
	}
	drawn, waste := self.LaunchCost(w.Launcher)
	spent := v.Mandate.Spent
	*o = Order{Kind: Launch, Part: part, Slot: scenarios.None, Site: scenarios.None, Act: doctrine.Act{
		Verb: w.verb, Escalation: int32(w.Launcher.Escalation), Aimed: true,
		Spent:        doctrine.Resources{Rounds: spent.Rounds + 1, Energy: spent.Energy + drawn},
		Left:         doctrine.Resources{Rounds: float64(self.Rounds() - 1), Energy: self.Energy - drawn},
		SharedRounds: float64(v.SideRounds() + 1),
		HeatMargin:   self.HeatMargin(v.Archetype(), v.Now) - waste,
	}}
	return o.Act.Left.Energy >= 0 && o.Act.HeatMargin > 0
}

// describe fills in what is believed of a target, and returns its orbit, or nil if there is none.
func (w *Weapon) describe(v *belief.View, terms *doctrine.Terms, target int, o *Order) *orbit.Arc {
	if w.Sites != nil {
		return describeSite(v, terms, w.Sites[target], o)
	}
	return describeTrack(v, terms, target, o)
}

// reach sets an order's arrival, and reports whether a round can meet the target before time runs out.
func (w *Weapon) reach(v *belief.View, here *orbit.Frame, target *orbit.Arc, o *Order) bool {
	if target == nil {
		return false
	}
	flight, ok := here.Intercept(target, w.Launcher.Speed, v.Model.Duration-v.Now)
	o.Arrival = v.Now + flight
	return ok
}

// Choices implements [Verb].
func (w *Weapon) Choices() []string { return w.choices }

// Offer implements [Verb].
func (w *Weapon) Offer(v *belief.View, possible, permitted []uint8) {
	var o Order
	if !w.prepare(v, &o) {
		return
	}
	here := v.Here()
	terms, _ := v.Terms()
	for target := range possible {
		if w.reach(v, &here, w.describe(v, terms, target, &o), &o) {
			mark(terms, &o, &possible[target], &permitted[target])
		}
	}
}

// Plan implements [Verb].
func (w *Weapon) Plan(v *belief.View, target int, o *Order) bool {
	here := v.Here()
	terms, _ := v.Terms()
	return w.prepare(v, o) && w.reach(v, &here, w.describe(v, terms, target, o), o)
}

// Aim returns the direction in which to throw the round of a launch order.
func Aim(v *belief.View, o *Order) vec.V {
	var target *orbit.Arc
	if o.Slot != scenarios.None {
		target = &v.Tracks[o.Slot].Arc
	} else {
		target = &v.Chart[o.Site].Arc
	}
	here := v.Here()
	meeting, _ := target.At(v.Model.Mu, o.Arrival)
	velocity, _ := here.Transfer(v.Model.Mu, meeting, o.Arrival-v.Now)
	return velocity.Sub(here.V).Unit()
}
