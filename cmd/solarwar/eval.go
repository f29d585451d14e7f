package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/evals/suites"
	"github.com/solarwar/solarwar/internal/config"
)

type evalCommand struct {
	Scenario  string       `arg:"" or-suite:"" help:"A scenario or a suite: a bundled name or a path."`
	Agent     []string     `default:"scripted" sep:"none" placeholder:"AGENT" help:"NAME[,key=value…]. May be repeated. Default: scripted."`
	Seeds     *int         `placeholder:"COUNT" help:"How many seeds to play. Default: the suite's, or 1000."`
	FirstSeed *uint64      `placeholder:"N" help:"The first of them. Default: the suite's, or 0."`
	Shard     *evals.Shard `placeholder:"I/N" help:"Play only the Ith of N parts of the seeds, from 1, for merge to join."`
	playing
	tethered
}

func (e *evalCommand) Run(ctx context.Context, c console) error {
	ctx = e.tether(ctx)
	plan, err := e.plan()
	if err == nil {
		err = e.reserve(evals.ReportFile, evals.EpisodesFile)
	}
	if err != nil {
		return err
	}

	advance, finish := c.progress("episodes", plan.Episodes())
	report, err := plan.Play(ctx, int(e.Workers), advance)
	if finish(); len(report.Results) == 0 {
		return err
	}
	if err != nil {
		err = fmt.Errorf("stopped early, keeping the finished episodes: %w", err)
	}
	if e.Out != "" {
		err = errors.Join(err, report.Save(e.Out))
	}
	return errors.Join(err, e.print(c, report, report.Text))
}

func (e *evalCommand) plan() (*evals.Plan, error) {
	if e.Shard != nil && e.Out == "" {
		return nil, config.Invalid("--shard needs --out")
	}
	changes := suites.Changes{Side: e.Side, Opponent: e.Opponent, Seeds: e.Seeds, FirstSeed: e.FirstSeed, Overrides: e.Set}
	specs, err := evals.ParseAgents(e.Agent)
	if err != nil {
		return nil, err
	}
	plan := &evals.Plan{Manifest: evals.NewManifest(changes.SeedsOver(), e.Set), Agents: specs}
	plan.Manifest.Shard = e.Shard

	if suites.Is(e.Scenario) {
		suite, err := suites.Load(e.Scenario)
		if err != nil {
			return nil, err
		}
		return plan, suite.Schedule(plan, changes)
	}
	if err := checkBundled(e.Scenario); err != nil {
		return nil, err
	}
	match, err := e.match(e.Scenario)
	if err != nil {
		return nil, err
	}
	return plan, plan.Add(match, plan.Manifest.Seeds)
}
