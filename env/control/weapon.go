package control

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/scenarios"
)

// Weapon is what the verbs that launch rounds have in common.
type Weapon struct {
	Tool
	Launcher *scenarios.Launcher
}

const aWeapon = "a launcher of rounds that have a fuze"

// fits also keeps the launcher.
func (w *Weapon) fits(t *scenarios.Technology) bool {
	w.Launcher = t.Launcher
	return t.Launcher != nil && t.Launcher.Round.Fuze != scenarios.None
}

// Rounds returns how many rounds the decider's launcher can still throw.
func (w *Weapon) Rounds(v *belief.View) int {
	if part := w.Part(v); v.Self.Works(part) {
		return int(v.Self.Parts[part].Rounds)
	}
	return 0
}

// prepare needs the launcher to be loaded, charged and cool enough.
func (w *Weapon) prepare(v *belief.View, o *Order) scope {
	if w.Rounds(v) == 0 || v.Self.Online(w.Part(v)) == 0 {
		return none
	}
	drawn, waste := v.Self.LaunchCost(w.Launcher, w.Launcher.Volley(w.Rounds(v)), w.Launcher.Speed)
	w.begin(v, Launch, o)
	o.Act.Escalation = int32(w.Launcher.Escalation)
	return some.provided(o.spend(v, doctrine.Resources{Rounds: 1, Energy: drawn}, drawn, waste) && drawn <= v.Plant.Free(v.Self, v.Now))
}

// reach sets an order's arrival, and reports whether a round can meet the target before time runs out.
func (w *Weapon) reach(v *belief.View, target *orbit.Arc, o *Order) bool {
	flight, ok := v.Here().Intercept(target, w.Launcher.Speed, v.Model.Duration-v.Now)
	o.Arrival = v.Now + flight
	return ok
}
