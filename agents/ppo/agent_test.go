package ppo

import (
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/internal/fixture"
)

func TestSwappingTwoTracksSwapsTheirLogits(t *testing.T) {
	l := trainer(t, "intercept", tiny("intercept", 2), 0).finish().learners[0]
	tracks, observation := l.Sets[0], make([]float32, len(l.Fields))
	for i := range observation {
		observation[i] = float32(i%7) / 7
	}
	logits := func() []float32 {
		run, input := l.newPass(1, false), make([]float32, len(l.order))
		l.encode(observation, nil, 0, input)
		run.load(0, input, nil)
		run.Forward()
		return run.actor.Row(0, 0)[:l.choices]
	}
	before := logits()
	for i, a := range tracks.Fields[2] {
		b := tracks.Fields[5][i]
		observation[a], observation[b] = observation[b], observation[a]
	}
	after, a, b := logits(), tracks.Choices[2][0], tracks.Choices[5][0]
	// The actor's own term for each slot is small so early, and is all that tells the slots apart.
	if moved, gap := after[a]-before[a], before[b]-before[a]; gap == 0 || moved/gap < 0.5 || after[b]-before[b]+moved > 1e-5 || after[b]-before[b]+moved < -1e-5 {
		t.Errorf("the logits were %v, and are %v", before, after)
	}
}

func TestANetworkThatCannotBeBuiltIsRefusedWithTheCause(t *testing.T) {
	run := trainer(t, "intercept", tiny("intercept", 1), 0).finish()
	for cause, change := range map[string]func(*checkpoints.Checkpoint, *checkpoints.Side){
		"lacks the tensor defence.actor.bias":   func(c *checkpoints.Checkpoint, _ *checkpoints.Side) { delete(c.Tensors, "defence.actor.bias") },
		"lacks the tensor defence.trunk.0.bias": func(c *checkpoints.Checkpoint, _ *checkpoints.Side) { clear(c.Tensors) },
		"defence.norm.weight is no part": func(c *checkpoints.Checkpoint, _ *checkpoints.Side) {
			c.Tensors["defence.norm.weight"] = checkpoints.Tensor{}
		},
		"defence.actor.weight has the shape": func(c *checkpoints.Checkpoint, _ *checkpoints.Side) {
			slices.Reverse(c.Tensors["defence.actor.weight"].Shape)
		},
		"must be relu or tanh":           func(_ *checkpoints.Checkpoint, s *checkpoints.Side) { s.Activation = "gelu" },
		"must be permit or action":       func(_ *checkpoints.Checkpoint, s *checkpoints.Side) { s.Mask = "" },
		"must be belief, masks or blind": func(_ *checkpoints.Checkpoint, s *checkpoints.Side) { s.Observe = "truth" },
		"one of each for every input":    func(_ *checkpoints.Checkpoint, s *checkpoints.Side) { s.Scale = s.Scale[1:] },
		"not one of the scenario's":      func(_ *checkpoints.Checkpoint, s *checkpoints.Side) { s.Sets[0].Fields[0][0] = 1 << 20 },
	} {
		c := run.saved()
		fixture.Must(load(c, run.learners[0].side.SideSpec))
		change(c, c.Sides["defence"])
		if _, err := load(c, run.learners[0].side.SideSpec); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
