package control

import (
	"errors"
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// Measure is a verb that a seat's staff carries out itself. Its kind says what it is aimed at and what it does.
type Measure struct {
	Paper
	To     []string  `yaml:"to"`
	For    float64   `yaml:"for,optional" unit:"s"`
	Levels []float64 `yaml:"levels" range:"(0,1]"`

	Targets []int // what each stands for, in the terms of its kind
	kind    *measureKind
}

type measureKind struct {
	desk   belief.Desk
	phrase string
	// aims names the targets, and fills in what they stand for unless that is their number. Without it there is one.
	aims func(m *Measure, k *belief.Model) ([]string, error)
	can  func(m *Measure, v *belief.View, target int) bool
	do   func(m *Measure, o Office, target int)
}

// Bind finds the targets.
func (m *Measure) Bind(k *belief.Model) (err error) {
	names := []string{""}
	if err = m.bind(k); err == nil && m.kind.aims != nil {
		names, err = m.kind.aims(m, k)
	}
	for i, name := range names {
		if m.offer(m.kind.phrase, name); i == len(m.Targets) {
			m.Targets = append(m.Targets, i)
		}
	}
	return err
}

func (m *Measure) prepare(v *belief.View, o *Order) scope {
	if !m.free(v) {
		return none
	}
	m.begin(m, o)
	return like
}

func (m *Measure) complete(v *belief.View, target int, o *Order) bool {
	o.Target = target
	return m.kind.can(m, v, m.Targets[target])
}

// Enact implements [Staffwork].
func (m *Measure) Enact(o Office, target int) {
	m.file(o.View())
	m.kind.do(m, o, m.Targets[target])
}

func atTracks(_ *Measure, k *belief.Model) ([]string, error) { return trackNames(k) }

func atFields(_ *Measure, k *belief.Model) ([]string, error) { return fieldNames(k) }

func atLevels(m *Measure, _ *belief.Model) (names []string, err error) {
	if len(m.Levels) == 0 {
		return nil, errors.New("needs levels: the shares to choose from")
	}
	for _, level := range m.Levels {
		names = append(names, fmt.Sprintf("%.3g%%", 100*level))
	}
	return names, nil
}

func atParties(_ *Measure, k *belief.Model) (names []string, err error) {
	if len(k.Polity.Parties) == 0 {
		return nil, errors.New("no other side has a polity")
	}
	for _, post := range k.Polity.Parties {
		names = append(names, k.Entities[post].ID)
	}
	return names, nil
}

// among aims a measure at the ids in its list, out of some of a scenario's names.
func among(names func(*belief.Model) scenarios.Names) func(*Measure, *belief.Model) ([]string, error) {
	return func(m *Measure, k *belief.Model) (_ []string, err error) {
		m.Targets, err = find(names(k), "to", m.To)
		return m.To, err
	}
}

func atSites(m *Measure, k *belief.Model) (_ []string, err error) {
	m.Targets, err = findCharted(k, "to", m.To)
	for i := 0; i < len(m.Targets) && err == nil; i++ {
		m.Targets[i] = k.Sites[m.Targets[i]]
	}
	return m.To, err
}

// orNone adds a last target, which stands for scenarios.None.
func orNone(aims func(*Measure, *belief.Model) ([]string, error)) func(*Measure, *belief.Model) ([]string, error) {
	return func(m *Measure, k *belief.Model) ([]string, error) {
		names, err := aims(m, k)
		m.Targets = append(m.Targets, scenarios.None)
		return append(slices.Clone(names), "nothing"), err
	}
}

func named(names ...string) func(*Measure, *belief.Model) ([]string, error) {
	return func(*Measure, *belief.Model) ([]string, error) { return names, nil }
}

func always(*Measure, *belief.View, int) bool { return true }
