// Package tune searches an agent's numeric options for the best value of a metric. It plays training
// seeds alone, so an evaluation of what it finds is still a fair one.
package tune

import (
	"cmp"
	"context"
	"math"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/config"
)

// Options say what to search for, and for how long.
type Options struct {
	Agent         string // NAME[,key=value…], to which the ranges' options are added
	Ranges        []Range
	Metric        string
	MinCompliance float64 // a candidate under it ranks below all that are not
	Trials        int
	Seeds         int    // that every trial plays
	FreshSeeds    int    // that the start and the best play afterwards
	Seed          uint32 // picks the candidates, and both runs of seeds
}

// MaxTrials limits a study, which remembers the cost of each.
const MaxTrials = 1_000_000

// Study is a search that has been checked, and is ready to run.
type Study struct {
	options      Options
	match        evals.Match
	start        variant
	objective    objective
	seeds, fresh evals.Seeds
}

// New checks a search for the agent of a match.
func New(match evals.Match, o Options) (s *Study, err error) {
	if len(o.Ranges) == 0 || o.Trials < 1 || o.Trials > MaxTrials {
		return nil, config.Invalid("a search needs a range, and from 1 to %d trials", MaxTrials)
	}
	first := uint64(o.Seed) * 2 * evals.MaxSeeds
	s = &Study{options: o, match: match, seeds: evals.Seeds{First: first, Count: o.Seeds}, fresh: evals.Seeds{First: first + evals.MaxSeeds, Count: o.FreshSeeds}}
	if err := cmp.Or(s.seeds.Check(), s.fresh.Check()); err != nil {
		return nil, err
	}
	if s.objective, err = newObjective(o.Metric, match.Side.Outcome, o.MinCompliance); err != nil {
		return nil, err
	}
	s.match.Training, s.match.SkipTracks = true, !s.objective.OfTracks()
	if s.start, err = parseVariant(o.Agent); err != nil {
		return nil, err
	}
	if err := s.start.check(match); err != nil {
		return nil, err
	}
	if s.options.Ranges, err = s.start.fit(match, o.Ranges); err != nil {
		return nil, err
	}
	return s, nil
}

// Episodes returns the most that the study plays.
func (s *Study) Episodes() int { return s.options.Trials*s.seeds.Count + 2*s.fresh.Count }

// Run searches, and then plays the start and the best on fresh seeds, since the best's own figures
// flatter it. workers and progress are as for [evals.Match.Play], but progress is not optional.
//
// If it is cancelled or fails, it returns the error with the best so far, or with nil if there is none.
func (s *Study) Run(ctx context.Context, workers int, progress func(episodes int)) (*Report, error) {
	play := func(v variant, seeds evals.Seeds) (*evals.Result, error) {
		match, err := v.seat(s.match)
		if err != nil {
			return nil, err
		}
		result, err := match.Play(ctx, seeds, workers, progress)
		return &result, err
	}

	report, least := s.newReport(), math.Inf(1)
	var best variant
	costs := map[string]float64{} // the seeds are the same, so a repeated candidate need not be played
	err := search(len(s.options.Ranges), s.options.Trials, uint64(s.options.Seed), func(point []float64) (float64, error) {
		candidate := s.start.at(s.options.Ranges, point)
		if cost, repeated := costs[candidate.String()]; repeated {
			report.Trials++
			progress(s.seeds.Count)
			return cost, context.Cause(ctx)
		}
		result, err := play(candidate, s.seeds)
		if err != nil {
			return 0, err
		}
		cost := s.objective.cost(result)
		if cost < least {
			least, best, report.Search = cost, candidate, result
		}
		if report.Search == nil {
			return 0, config.Invalid("%s does not apply to %s as %s, so it cannot be tuned for", s.objective.Name, candidate, result.Side)
		}
		costs[candidate.String()] = cost
		report.Trials++
		return cost, nil
	})
	if report.Search == nil {
		return nil, err
	}
	report.Agent, report.Parameters = best.String(), best.baseline(s.match.Side)
	if err != nil {
		return report, err
	}

	before, err := play(s.start, s.fresh)
	if err != nil {
		return report, err
	}
	after, err := play(best, s.fresh)
	if err != nil {
		return report, err
	}
	report.Start, report.Best, report.Manifest.Complete = before, after, true
	return report, nil
}
