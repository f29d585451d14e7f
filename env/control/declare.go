package control

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
)

// Declare states, with a fixed confidence, that an object of one of some classes is where a track
// puts it. It has a target for each slot, and is possible once the track is that well located.
type Declare struct {
	As         string   `yaml:"as"`
	Classes    []string `yaml:"classes"`
	Confidence float64  `yaml:"confidence" range:"(0.5,1)"`
	Within     float64  `yaml:"within" unit:"m" range:"(0,)"`

	Archetypes   doctrine.Set
	Number       uint8   // among the side's findings, from 1
	Right, Wrong float64 // its log score over a coin's, in bits, if it is true and if it is not
	choices      []string
}

// Bind finds the classes.
func (d *Declare) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	if len(d.Classes) == 0 {
		return errors.New("needs classes: the archetypes that it would be true of")
	}
	for _, class := range d.Classes {
		archetype, err := m.ArchetypeNames().Find(class)
		if err != nil {
			return err
		}
		d.Archetypes |= 1 << archetype
	}
	for slot := range m.Slots {
		d.choices = append(d.choices, fmt.Sprintf("declare track %d %s", slot, d.As))
	}
	if m.Findings = append(m.Findings, d.As); len(m.Findings) > math.MaxUint8 {
		return errors.New("a side has at most 255 of these")
	}
	d.Number, d.Right, d.Wrong = uint8(len(m.Findings)), math.Log2(2*d.Confidence), math.Log2(2*(1-d.Confidence))
	return nil
}

// Choices implements [Verb].
func (d *Declare) Choices() []string { return d.choices }

func (d *Declare) prepare(_ *belief.View, o *Order) scope {
	o.begin(Pronounce, declareVerb)
	o.Finding = d
	return like
}

func (d *Declare) complete(v *belief.View, slot int, o *Order) bool {
	t := o.onTrack(v, slot)
	return t != nil && t.Spread(v.Model.Noise(t), v.Now) <= d.Within*d.Within
}

var declareVerb = slices.Index(Verbs.Names(), "declare")
