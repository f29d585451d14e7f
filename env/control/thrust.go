package control

import (
	"errors"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Thrust runs an engine for a time. It has a target for each way along each of some axes of the decider's orbit.
type Thrust struct {
	Tool
	Effort
	Axes []string `yaml:"axes" oneof:"radial along normal"`

	Directions []vec.V // by target, in those axes
}

// Bind finds the engine.
func (t *Thrust) Bind(m *belief.Model) error {
	if len(t.Axes) == 0 {
		return errors.New("needs axes: some of [radial, along, normal]")
	}
	for _, axis := range t.Axes {
		unit := map[string]vec.V{"radial": {X: 1}, "along": {Y: 1}, "normal": {Z: 1}}[axis]
		t.Directions = append(t.Directions, unit, unit.Scale(-1))
		t.offer("thrust +%s%s", axis, t.suffix())
		t.offer("thrust -%s%s", axis, t.suffix())
	}
	steady := func(t *scenarios.Technology) bool { return t.Engine != nil && t.Engine.Thrust > 0 }
	if err := t.bindToSeats(m, "thrust", "an engine with a thrust", steady); err != nil {
		return err
	}
	return t.check(t.Technology.Engine.Slice)
}

func (t *Thrust) prepare(v *belief.View, o *Order) scope {
	return alike.provided(t.plan(v, &t.Tool, belief.Burning, Burn, o))
}

func (t *Thrust) complete(v *belief.View, target int, o *Order) bool {
	axes := v.Here().Axes()
	o.Offset = axes.Inertial(t.Directions[target])
	return true
}
