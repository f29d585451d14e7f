package ppo

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/solarwar/solarwar/agents/nn"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/env"
)

// policy is one side's network, which all its seats share. With x the members of a set, and g all other inputs:
//
//	h      = trunk(g, mean(embed(x)))
//	logits = actor(h), plus choose(refine(query(x) + context(h))) for the choices that are aimed at x
//
// The actor also gives the log odds of each question, and the critic the score and the cost to come.
type policy struct {
	*checkpoints.Side
	nn.Parameters
	inputs

	trunk         []*nn.Layer
	sets          []setLayers
	actor, critic *nn.Layer
	state, joint  *nn.Layer // of a centralised critic
}

type setLayers struct {
	env.Set
	embed, pool                    *nn.Layer
	query, context, refine, choose *nn.Layer // nil if no choice is aimed at its members
}

// shape is the sizes that a checkpoint's header leaves open.
type shape struct {
	hidden []int
	slots  int // the width of the layers that each member of a set goes through
	critic bool
	state  int // the fields of the true state that the critic reads
}

// The critic's outputs, which are also the first signals of a rollout.
const (
	scoreSignal = iota
	costSignal
	firstQuestion
)

func newPolicy(side *checkpoints.Side, s shape) *policy {
	p := &policy{Side: side, inputs: newInputs(side)}
	width := p.loose
	for i, hidden := range s.hidden {
		p.trunk, width = append(p.trunk, p.Add(fmt.Sprint("trunk.", i), width, hidden, true)), hidden
	}
	for _, set := range side.Sets {
		add := func(name string, in, out int, biased bool) *nn.Layer {
			return p.Add("sets."+set.Name+"."+name, in, out, biased)
		}
		fields, choices := len(set.Fields[0]), len(set.Choices[0])
		l := setLayers{Set: set, embed: add("embed", fields, s.slots, true), pool: add("pool", s.slots, s.hidden[0], false)}
		if choices > 0 {
			l.query, l.context = add("query", fields, s.slots, false), add("context", width, s.slots, true)
			l.refine, l.choose = add("refine", s.slots, s.slots, true), add("choose", s.slots, choices, true)
		}
		p.sets = append(p.sets, l)
	}
	p.actor = p.Add("actor", width, p.choices+len(side.Questions), true)
	if s.state > 0 {
		p.state, p.joint = p.Add("critic_state", s.state, width, true), p.Add("critic_joint", width, width, false)
	}
	if s.critic {
		p.critic = p.Add("critic", width, firstQuestion, true)
	}
	return p
}

func (p *policy) isOutput(l *nn.Layer) bool {
	return l == p.actor || l == p.critic || slices.ContainsFunc(p.sets, func(set setLayers) bool { return l == set.choose })
}

// randomise starts every choice about equally likely, and every value near zero.
func (p *policy) randomise(r *rand.Rand) {
	for _, l := range p.Layers {
		gain := 1.0
		if p.isOutput(l) {
			gain = 0.01
		}
		p.Randomise(l, gain, r)
	}
}

// pass is a policy's graph, for one goroutine.
type pass struct {
	*nn.Graph
	loose, state  *nn.Value
	members       []*nn.Value // of each set
	actor, critic *nn.Value
	choices       *nn.Choices
}

func (p *policy) newPass(capacity int, critic bool) *pass {
	g, f := nn.NewGraph(&p.Parameters, capacity), nn.Activation(p.Activation)
	run := &pass{Graph: g, loose: g.Input("loose", 1, p.loose), choices: nn.NewChoices(p.heads)}

	// The first layer's sum has a term for the loose inputs and one for each set.
	x, layer, sum := run.loose, p.trunk[0], (*nn.Value)(nil)
	for _, set := range p.sets {
		members := g.Input(set.Name+" members", len(set.Fields), set.embed.In)
		run.members, sum = append(run.members, members), g.Dense(x, layer, sum, nn.Linear)
		x, layer = g.Mean(g.Dense(members, set.embed, nil, f)), set.pool
	}
	h := g.Dense(x, layer, sum, f)
	for _, layer := range p.trunk[1:] {
		h = g.Dense(h, layer, nil, f)
	}

	run.actor = g.Dense(h, p.actor, nil, nn.Linear)
	for i, set := range p.sets {
		if set.choose != nil {
			each := g.Dense(run.members[i], set.query, g.Dense(h, set.context, nil, nn.Linear), f)
			run.actor = g.Scatter(run.actor, g.Dense(g.Dense(each, set.refine, nil, f), set.choose, nil, nn.Linear), set.Choices)
		}
	}

	if critic && p.state != nil {
		run.state = g.Input("state", 1, p.state.In)
		h = g.Dense(h, p.joint, g.Dense(run.state, p.state, nil, nn.Linear), f)
	}
	if critic {
		run.critic = g.Dense(h, p.critic, nil, nn.Linear)
	}
	return run
}

// load makes an encoded input, and the true state if the critic reads it, a sample of the batch.
func (run *pass) load(sample int, input, state []float32) {
	input = input[copy(run.loose.Row(0, sample), input):]
	for _, members := range run.members {
		for slot := range members.Slots() {
			input = input[copy(members.Row(slot, sample), input):]
		}
	}
	if run.state != nil {
		copy(run.state.Row(0, sample), state)
	}
}
