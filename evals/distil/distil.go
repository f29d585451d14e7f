// Package distil fits a small decision tree to any agent's choices, and measures how far it can be believed.
package distil

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/rng"
)

// Report is a tree for each head, and how the trees compare with the agent on evaluation seeds.
type Report struct {
	Manifest evals.Manifest `json:"manifest"`
	Heads    []Head         `json:"heads"`
	Agent    evals.Result   `json:"agent"`
	Trees    evals.Result   `json:"trees"` // playing in its place
}

// Head is one head's tree. It agrees where its likeliest choice is the agent's. The shares are of
// the decisions in which the head could do more than hold.
type Head struct {
	ID        string   `json:"id"`
	Tree      *Node    `json:"tree"`
	Decisions int      `json:"decisions"`
	Agreement *float64 `json:"agreement,omitempty"`
	Acting    *float64 `json:"agreement_when_acting,omitempty"` // in those where the agent did not hold
	Commonest *float64 `json:"commonest,omitempty"`             // the agreement of always making the agent's commonest choice

	features *features
}

// mostDecisions bounds the memory and the time of a fit. Beyond it, decisions are sampled.
const mostDecisions = 60_000

// Run fits trees to a match's agent on training seeds, and judges them on as many evaluation seeds. It plays three matches.
func Run(ctx context.Context, match evals.Match, seeds evals.Seeds, leaves, workers int, progress func(episodes int)) (*Report, error) {
	match.SkipTracks = true
	watch := func(training bool) ([]decision, evals.Result, error) {
		m, r := match, &recorder{share: mostDecisions / float64(seeds.Count*match.Game.Spec.Steps*len(match.Side.Seats))}
		m.Training, m.Agent.New = training, r.wrap(m.Agent.New)
		result, err := m.Play(ctx, seeds, workers, progress)
		return r.sorted(), result, err
	}
	lessons, _, err := watch(true)
	if err != nil {
		return nil, err
	}
	report := &Report{Manifest: evals.NewManifest(seeds, match.Game.Scenario.Files.Overrides)}
	exam, result, err := watch(false)
	if report.Agent = result; err != nil {
		return nil, err
	}
	for i, head := range match.Side.Heads {
		h := Head{ID: head.ID, features: newFeatures(match.Side.SideSpec, i)}
		h.Tree = grow(h.features, h.examples(i, lessons), leaves)
		h.judge(i, exam)
		report.Heads = append(report.Heads, h)
	}
	match.Agent = agents.Spec{Label: "trees", New: func(*env.Side) (env.Agent, error) { return forest(report.Heads), nil }}
	report.Trees, err = match.Play(ctx, seeds, workers, progress)
	report.Manifest.Complete = err == nil
	return report, err
}

func (h *Head) examples(head int, decisions []decision) (examples []example) {
	for _, d := range decisions {
		for _, choice := range h.features.offered(d.permitted) {
			examples = append(examples, example{d.observation, choice, int(d.action[head]) == choice})
		}
	}
	return examples
}

func (h *Head) judge(head int, decisions []decision) {
	made, agreed := make([]int, len(h.features.kind)), make([]int, len(h.features.kind))
	all := 0
	for _, d := range decisions {
		if taken := int(d.action[head]); len(h.features.offered(d.permitted)) > 0 {
			h.Decisions++
			if made[taken]++; floats.MaxIdx(h.Tree.chances(h.features, d.observation, d.permitted)) == taken {
				agreed[taken]++
				all++
			}
		}
	}
	share := func(part, whole int) *float64 {
		if whole == 0 {
			return nil
		}
		return new(float64(part) / float64(whole))
	}
	h.Agreement, h.Acting, h.Commonest = share(all, h.Decisions), share(all-agreed[0], h.Decisions-made[0]), share(slices.Max(made), h.Decisions)
}

// forest is the agent that draws its choices by the trees.
type forest []Head

func (forest) Needs() env.Needs { return env.Needs{Observations: true} }

func (f forest) Act(b *env.Batch) error {
	for i := range b.Rows {
		row := &b.Rows[i]
		for head, h := range f {
			chances := h.Tree.chances(h.features, row.Observation, row.PermitMask)
			upTo := floats.CumSum(chances, chances)
			draw := rng.Key(row.Key).With(rng.Key(head)).Float() * upTo[len(upTo)-1]
			row.Action[head] = int32(max(0, slices.IndexFunc(upTo, func(sum float64) bool { return sum > draw })))
		}
	}
	return nil
}
