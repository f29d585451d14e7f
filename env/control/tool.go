package control

import (
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// Tool is what the verbs that work one component have in common.
type Tool struct {
	With string `yaml:"with"`

	Technology *scenarios.Technology
	verb       int
	choices    []string
	parts      []int // by archetype: which component it is
}

// bind finds the technology, which must be one that fits the verb; kind names those that do.
func (t *Tool) bind(m *belief.Model, verb, kind string, fits func(*scenarios.Technology) bool) error {
	index, err := m.TechnologyNames().Find(t.With)
	if err != nil {
		return err
	}
	if t.Technology = &m.Technologies[index]; !fits(t.Technology) {
		return fmt.Errorf("%s is not %s", t.With, kind)
	}
	t.verb = slices.Index(Verbs.Names(), verb)
	for _, a := range m.Archetypes {
		t.parts = append(t.parts, slices.IndexFunc(a.Components, func(c scenarios.Component) bool { return c.ID == t.With }))
	}
	return nil
}

// bindToSeats is bind for a verb that seats choose.
func (t *Tool) bindToSeats(m *belief.Model, verb, kind string, fits func(*scenarios.Technology) bool) error {
	if err := t.bind(m, verb, kind, fits); err != nil {
		return err
	}
	if !slices.ContainsFunc(m.Sides[m.Side].Seats, func(post int) bool { return t.CarriedBy(m.Entities[post].Archetype) }) {
		return fmt.Errorf("no seat of this side carries %s", t.With)
	}
	return nil
}

// CarriedBy reports whether an archetype has the component.
func (t *Tool) CarriedBy(a *scenarios.Archetype) bool { return t.parts[a.Index] != scenarios.None }

// Part returns which of the decider's components it is, or scenarios.None.
func (t *Tool) Part(v *belief.View) int { return t.parts[v.Self.Archetype] }

// Choices implements [Verb].
func (t *Tool) Choices() []string { return t.choices }

func (t *Tool) offer(format string, args ...any) {
	t.choices = append(t.choices, fmt.Sprintf(format, args...))
}

// begin starts an order for the component.
func (t *Tool) begin(v *belief.View, kind Kind, o *Order) {
	o.begin(kind, t.verb)
	o.Part = t.Part(v)
}

// maxSlices bounds the slices of one burn or beam.
const maxSlices = 1000

// Effort is how long and how hard a verb runs a beam or an engine.
type Effort struct {
	For      float64 `yaml:"for" unit:"s" range:"(0,)"`
	Throttle float64 `yaml:"throttle" range:"[0.02,1]" default:"1"`
}

func (e *Effort) check(slice float64) error {
	if e.For/slice > maxSlices {
		return fmt.Errorf("it would take more than %d slices", maxSlices)
	}
	return nil
}

// suffix tells a choice from the same one at full throttle.
func (e *Effort) suffix() string {
	if e.Throttle == 1 {
		return ""
	}
	return fmt.Sprintf(" at %.4g%%", 100*e.Throttle)
}

// plan fills in a task, at the power that the decider can afford, and reports whether that is any to speak of.
func (e *Effort) plan(v *belief.View, t *Tool, task int, kind Kind, o *Order) bool {
	const least = 0.02 // as for the throttle
	part := t.Part(v)
	if v.Self.Online(part) == 0 || v.Plant.Tasks[task].Slices > 0 {
		return false
	}
	t.begin(v, kind, o)
	o.Duration, o.Throttle = e.For, v.Afford(part, e.Throttle, e.For)
	cost := doctrine.Resources{Energy: o.Throttle * t.Technology.Draw() * e.For}
	waste := o.Throttle * t.Technology.Waste() * e.For
	if engine := t.Technology.Engine; engine != nil {
		cost.Propellant = o.Throttle * engine.Thrust / engine.ExhaustSpeed * e.For
		waste += cost.Propellant * engine.Fuel() * (1 - engine.Efficiency) * engine.Soak
	}
	fromStore := max(0, cost.Energy-max(0, v.Spare(part))*e.For)
	return o.spend(v, cost, fromStore, max(0, waste+v.Plant.Warming()*e.For)) && o.Throttle >= least
}
