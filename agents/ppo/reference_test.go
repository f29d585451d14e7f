package ppo

import (
	"slices"
	"testing"

	"github.com/solarwar/solarwar/agents/nn"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/fixture"
)

func TestReferenceAdvantages(t *testing.T) {
	type input struct {
		Kind                  string
		Gamma, Lambda         float64
		Rewards, Values       []float64
		Next                  []float64 `json:"next_values"`
		Terminated, Truncated []bool
	}
	fixture.Reference(t, "ppo", func(in input) fixture.Outputs {
		if in.Kind != "gae" {
			return nil
		}
		steps := make([]estimate, len(in.Rewards))
		for i := range steps {
			steps[i] = estimate{value: in.Values[i], reward: in.Rewards[i], next: in.Next[i], ending: endingOf(in.Terminated[i], in.Truncated[i])}
		}
		estimateAdvantages(len(steps), func(t int) *estimate { return &steps[t] }, in.Gamma, in.Lambda)
		var advantages, returns []float64
		for _, e := range steps {
			advantages, returns = append(advantages, e.advantage), append(returns, e.target())
		}
		return fixture.Outputs{"advantages": advantages, "returns": returns}
	})
}

type lossCase struct {
	Kind       string
	Parameters struct {
		W1, W2  [][]float32
		B1, B2  []float32
		WPolicy [][]float32 `json:"w_policy"`
		BPolicy []float32   `json:"b_policy"`
		WValue  [][]float32 `json:"w_value"`
		BValue  []float32   `json:"b_value"`
	}
	Observations        [][]float32
	Masks               [][]bool
	Actions             []int32
	Old                 []float64 `json:"old_log_probs"`
	Advantages, Returns []float64
	Clip                float64
	Value               float64 `json:"value_coef"`
	Entropy             float64 `json:"entropy_coef"`
	Normalise           bool    `json:"normalize_advantages"` //nolint:misspell // the reference file's key
}

func (in *lossCase) batch() (batch []*decision) {
	if in.Normalise {
		standardise(in.Advantages, nil)
	}
	for i, observation := range in.Observations {
		d := &decision{
			input: observation, mask: make([]uint8, len(in.Masks[i])), action: in.Actions[i:][:1],
			signals: []estimate{{value: in.Returns[i]}, {}}, logProbability: in.Old[i], advantage: in.Advantages[i], weight: 1,
		}
		for choice, offered := range in.Masks[i] {
			if offered {
				d.mask[choice] = 1
			}
		}
		batch = append(batch, d)
	}
	return batch
}

func TestReferenceLossAndGradients(t *testing.T) {
	fixture.Reference(t, "ppo", func(in lossCase) fixture.Outputs {
		if in.Kind != "loss" {
			return nil
		}
		w, batch := in.Parameters, in.batch()
		side := &checkpoints.Side{Heads: []env.Head{{Choices: make([]string, len(w.BPolicy))}}, Mean: make([]float32, len(w.W1[0])), Activation: string(nn.Tanh)}
		p := newPolicy(side, shape{hidden: []int{len(w.B1), len(w.B2)}, critic: true})
		tensors := map[string][]float32{
			"w1": slices.Concat(w.W1...), "b1": w.B1, "w2": slices.Concat(w.W2...), "b2": w.B2,
			"w_policy": slices.Concat(w.WPolicy...), "b_policy": w.BPolicy, "w_value": w.WValue[0], "b_value": w.BValue,
		}
		names, stored := []string{"w1", "b1", "w2", "b2", "w_policy", "b_policy", "w_value", "b_value"}, slices.Collect(p.tensors(""))
		for i, name := range names {
			for j, value := range tensors[name] {
				p.Weights[stored[i].places[j]] = value
			}
		}

		o := fixture.Must(newObjective(p, &Settings{Clip: in.Clip, Entropy: in.Entropy, Value: in.Value}, len(batch), len(batch)))
		result := piece{gradient: make([]float32, len(p.Weights))}
		o.differentiate(batch, 0, len(batch), &result)
		var logProbabilities, values []float64
		for i, d := range batch {
			o.choices.Set(o.actor.Row(0, i), d.mask)
			logProbabilities, values = append(logProbabilities, o.choices.LogProbability(d.action)), append(values, float64(o.critic.Row(0, i)[scoreSignal]))
		}
		s, n := result.losses, float64(len(batch))
		outputs := map[string]any{
			"log_probs": logProbabilities, "values": values, "policy_loss": s.policy / n, "value_loss": s.value / n, "entropy": s.entropy / n,
			"loss": (s.policy + in.Value*s.value - in.Entropy*s.entropy) / n, "approx_kl": s.kl / n, "clip_fraction": s.clipped / n,
		}
		for i, name := range names {
			var gradient []float32
			for j := range tensors[name] {
				gradient = append(gradient, result.gradient[stored[i].places[j]])
			}
			outputs["grad_"+name] = gradient
		}
		for name, value := range outputs {
			outputs[name] = fixture.Single{Value: value}
		}
		return outputs
	})
}
