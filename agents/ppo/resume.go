package ppo

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/env"
)

// record is the trainer's part of a checkpoint's header.
type record struct {
	Plan       Plan        `json:"plan"`
	Steps      int64       `json:"env_steps"`
	Unfinished *unfinished `json:"unfinished,omitempty"`
}

// unfinished is what only resuming needs. A finished checkpoint has no time in it, so a run repeats byte for byte.
type unfinished struct {
	Iteration int       `json:"iteration"`
	Seconds   float64   `json:"seconds"`
	Steps     []int64   `json:"env_steps"`
	Prices    []float64 `json:"prices"`
	AdamSteps []int     `json:"adam_steps"`
	Curve     []Point   `json:"curve"`
}

// vectors names all that a learner has in the layout of its weights.
func (l *learner) vectors() map[string][]float32 {
	vectors := map[string][]float32{l.side.ID: l.Weights, "adam_mean/" + l.side.ID: l.optimiser.Mean, "adam_square/" + l.side.ID: l.optimiser.Square}
	for i, past := range l.past {
		vectors[fmt.Sprint("past_", i, "/", l.side.ID)] = past.Weights
	}
	return vectors
}

// Checkpoint returns the policies as they stand, and until the run is finished all that it needs to resume.
func (t *Trainer) Checkpoint() (*checkpoints.Checkpoint, error) {
	spec := &t.game.Spec
	c := &checkpoints.Checkpoint{Tensors: map[string]checkpoints.Tensor{}, Header: checkpoints.Header{
		Format: checkpoints.Format, Scenario: spec.Scenario, Version: spec.Version, RulesHash: spec.RulesHash, Sides: map[string]*checkpoints.Side{},
	}}
	r, u := record{Plan: t.plan, Steps: t.steps()}, &unfinished{Iteration: t.iteration, Seconds: t.seconds, Curve: t.Curve}
	for _, l := range t.learners {
		c.Sides[l.side.ID], u.Prices, u.AdamSteps = l.Side, append(u.Prices, l.price), append(u.AdamSteps, l.optimiser.Steps)
		u.Steps = append(u.Steps, l.steps)
		for prefix, vector := range l.vectors() {
			if prefix == l.side.ID || t.Progress() < 1 {
				l.export(c, prefix, vector)
			}
		}
	}
	if t.Progress() < 1 {
		r.Unfinished = u
	} else if t.plan.Critic == "state" { // which no agent could use
		maps.DeleteFunc(c.Tensors, func(name string, _ checkpoints.Tensor) bool { return strings.Contains(name, ".critic") })
	}
	var err error
	c.Training, err = json.Marshal(r)
	return c, err
}

// CanResume says why a checkpoint is not that of a plan's unfinished run, if it is not.
func CanResume(c *checkpoints.Checkpoint, game *env.Game, plan Plan) error {
	_, err := unfinishedRun(c, game, plan)
	return err
}

func unfinishedRun(c *checkpoints.Checkpoint, game *env.Game, plan Plan) (*unfinished, error) {
	var r record
	if json.Unmarshal(c.Training, &r) != nil || r.Unfinished == nil {
		return nil, errors.New("it holds a finished policy; choose another file, or remove it")
	}
	differences := differ(r.Plan, plan)
	if c.RulesHash != game.Spec.RulesHash {
		differences = append(differences, fmt.Sprintf("the rules were %s's %s", c.Scenario, c.RulesHash))
	}
	u := r.Unfinished
	if len(differences) > 0 || len(u.Steps) != len(plan.Sides) || len(u.Prices) != len(plan.Sides) || len(u.AdamSteps) != len(plan.Sides) {
		return nil, fmt.Errorf("it holds an unfinished run that differs from this one: %s", strings.Join(differences, "; "))
	}
	return u, nil
}

// resume takes up a run where its checkpoint left it, but in new episodes.
func (t *Trainer) resume(c *checkpoints.Checkpoint) error {
	u, err := unfinishedRun(c, t.game, t.plan)
	if err != nil {
		return err
	}
	t.iteration, t.seconds, t.Curve = u.Iteration, u.Seconds, u.Curve
	for i, l := range t.learners {
		header, err := c.For(l.side.SideSpec)
		if err != nil {
			return err
		}
		copy(l.Mean, header.Mean)
		copy(l.Scale, header.Scale)
		l.steps, l.price, l.optimiser.Steps = u.Steps[i], u.Prices[i], u.AdamSteps[i]
		for prefix, vector := range l.vectors() {
			if err := l.fill(c, prefix, vector); err != nil {
				return err
			}
		}
	}
	return nil
}

// differ lists what was different in an earlier plan.
func differ(was, is Plan) (differences []string) {
	flatten := func(p Plan) (flat map[string]json.RawMessage) {
		for _, part := range []any{p, p.Settings} {
			text, _ := json.Marshal(part) // plain, finite values
			_ = json.Unmarshal(text, &flat)
		}
		delete(flat, "settings")
		return flat
	}
	before, now := flatten(was), flatten(is)
	for _, key := range slices.Sorted(maps.Keys(before)) {
		if !slices.Equal(before[key], now[key]) {
			differences = append(differences, fmt.Sprintf("%s was %s", key, before[key]))
		}
	}
	return differences
}
