package evals

import (
	"cmp"
	"context"
	"slices"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
)

// DefaultSeeds is how many seeds are played where nobody says.
const DefaultSeeds = 1000

// NewMatch seats an opponent in a game, and leaves the agent to the caller. The empty side is the
// first, and the empty opponent is [agents.Default].
func NewMatch(game *env.Game, side, opponent string) (m Match, err error) {
	m.Game = game
	if m.Side, err = game.Side(side); err == nil {
		m.Opponent, err = agents.Parse(cmp.Or(opponent, agents.Default))
	}
	return m, err
}

// ParseAgents reads the agents of one evaluation, which a report must be able to tell apart.
func ParseAgents(names []string) (specs []agents.Spec, err error) {
	for _, name := range names {
		spec, err := agents.Parse(name)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(specs, func(s agents.Spec) bool { return s.Label == spec.Label }) {
			return nil, config.Invalid("two agents are called %s; give one a label=", spec.Label)
		}
		specs = append(specs, spec)
	}
	return specs, nil
}

// Plan is an evaluation whose matches are all checked before any is played.
type Plan struct {
	Manifest Manifest
	Agents   []agents.Spec

	matches []planned
}

type planned struct {
	Match
	seeds Seeds
}

// Add schedules a match for each agent, on the part of the seeds that is the manifest's shard.
func (p *Plan) Add(match Match, seeds Seeds) error {
	if err := seeds.Check(); err != nil {
		return err
	}
	if shard := p.Manifest.Shard; shard != nil {
		if shard.Of > seeds.Count {
			return config.Invalid("%d shards need at least one seed each, and there are %d", shard.Of, seeds.Count)
		}
		seeds = shard.Part(seeds)
	}
	for _, match.Agent = range p.Agents {
		if err := match.Check(); err != nil {
			return err
		}
		p.matches = append(p.matches, planned{match, seeds})
	}
	return nil
}

// Episodes returns how many the plan holds.
func (p *Plan) Episodes() (n int) {
	for _, match := range p.matches {
		n += match.seeds.Count
	}
	return n
}

// Play runs the matches in order, each as [Match.Play] does. If it is cancelled or fails, it returns
// the error with a result for each match that finished any episode.
func (p *Plan) Play(ctx context.Context, workers int, progress func(episodes int)) (Report, error) {
	report := Report{Manifest: p.Manifest}
	for _, match := range p.matches {
		result, err := match.Play(ctx, match.seeds, workers, progress)
		if result.Finished > 0 {
			report.Results = append(report.Results, result)
		}
		if err != nil {
			return report, err
		}
	}
	report.Manifest.Complete = true
	return report, nil
}
