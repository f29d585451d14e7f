package ppo

import (
	"encoding/base64"
	"math"
	"slices"

	"github.com/solarwar/solarwar/agents/nn"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/rng"
)

// New makes the agent that plays a checkpoint: checkpoint=FILE|DIR, contents=BASE64, or else the shipped one.
func New(side *env.Side, settings []string) (env.Agent, error) {
	var options struct {
		Checkpoint string `yaml:"checkpoint,optional"`
		Contents   string `yaml:"contents,optional"`
		Greedy     bool   `yaml:"greedy,optional"`
	}
	at := config.Position{File: "agent ppo"}
	if err := at.Apply(nil, settings, &options); err != nil {
		return nil, err
	}
	var c *checkpoints.Checkpoint
	var err error
	switch scenario := side.Knowledge.ID; {
	case options.Checkpoint != "":
		at.File = options.Checkpoint
		c, err = checkpoints.Find(options.Checkpoint, scenario, side.ID)
	case options.Contents != "":
		var contents []byte
		if contents, err = base64.RawURLEncoding.DecodeString(options.Contents); err == nil {
			c, err = checkpoints.Decode(contents)
		}
	default:
		c, err = checkpoints.Shipped(scenario, side.ID)
	}
	var p *policy
	if err == nil {
		p, err = load(c, side.SideSpec)
	}
	if err != nil {
		return nil, at.Errorf("%v", err)
	}
	a := newAgent(p, side)
	a.greedy = options.Greedy
	return a, nil
}

type agent struct {
	*policy
	run       *pass
	input     []float32
	forecasts []int // the output that answers each of the side's questions, or −1
	greedy    bool
}

// agentBatch is how many seats an agent computes at once.
const agentBatch = 96

func newAgent(p *policy, side *env.Side) *agent {
	a := &agent{policy: p, run: p.newPass(agentBatch, false), input: make([]float32, len(p.order))}
	for _, question := range side.Questions {
		a.forecasts = append(a.forecasts, slices.Index(p.Questions, question))
	}
	return a
}

func (a *agent) Needs() env.Needs { return env.Needs{Observations: a.Observe == Belief} }

func (a *agent) Act(b *env.Batch) error {
	for rows := range slices.Chunk(b.Rows, agentBatch) {
		a.run.Samples = len(rows)
		for i := range rows {
			row := &rows[i]
			a.encode(row.Observation, a.offered(row.ActionMask, row.PermitMask), int(math.Round(row.Belief.Now/row.Belief.Model.Interval)), a.input)
			a.run.load(i, a.input, nil)
		}
		a.run.Forward()
		for i := range rows {
			a.decide(&rows[i], a.run.actor.Row(0, i))
		}
	}
	return nil
}

func (a *agent) decide(row *env.Row, outputs []float32) {
	choices := a.run.choices
	choices.Set(outputs, a.offered(row.ActionMask, row.PermitMask))
	draw(choices, rng.Key(row.Key), row.Action)
	for head := 0; a.greedy && head < len(row.Action); head++ {
		row.Action[head] = int32(max(0, slices.Index(choices.Of(head), slices.Max(choices.Of(head)))))
	}
	for question, output := range a.forecasts {
		if output >= 0 {
			row.Forecast[question] = float32(nn.Sigmoid(outputs[a.choices+output]))
		}
	}
	if row.Decision != nil {
		a.explain(row, outputs)
	}
}

func draw(choices *nn.Choices, key rng.Key, action []int32) {
	for head := range action {
		action[head] = choices.Draw(head, key.With(rng.Key(head)).Float())
	}
}

// explain records each choice that had one chance in a hundred, with its log odds against holding.
func (a *agent) explain(row *env.Row, logits []float32) {
	d := row.Decision
	if d.Model = "ppo"; len(a.forecasts) > 0 && a.forecasts[0] >= 0 {
		d.Forecast = new(row.Forecast[0])
	}
	for h, head := range a.Heads {
		for i, p := range a.run.choices.Of(h) {
			taken, odds := int(row.Action[h]) == i, float64(logits[i]-logits[0])
			if i == 0 || p < 0.01 && !taken {
				continue
			}
			c := env.Candidate{Head: head.ID, Choice: head.Choices[i], Utility: odds, Factors: []env.Factor{{Name: "the network's log odds against holding", Value: odds}}}
			if !taken {
				c.Rejected = "another was drawn"
			}
			d.Candidates = append(d.Candidates, c)
		}
		logits = logits[len(head.Choices):]
	}
}
