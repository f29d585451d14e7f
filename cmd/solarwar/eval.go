package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/config"
)

type evalCommand struct {
	Scenario  string       `arg:"" help:"A bundled name or a path."`
	Agent     []string     `default:"scripted" sep:"none" placeholder:"AGENT" help:"NAME[,key=value…]. May be repeated. Default: scripted."`
	Seeds     int          `default:"1000" help:"How many seeds to play."`
	FirstSeed uint64       `placeholder:"N" help:"The first of them. Default: 0."`
	Shard     *evals.Shard `placeholder:"I/N" help:"Play only the Ith of N parts of the seeds, from 1, for merge to join."`
	playing
	tethered
}

func (e *evalCommand) Run(ctx context.Context, c console) error {
	ctx = e.tether(ctx)
	seeds := evals.Seeds{First: e.FirstSeed, Count: e.Seeds}
	if err := seeds.Check(); err != nil {
		return err
	}
	manifest := evals.NewManifest(seeds, e.Set)
	if manifest.Shard = e.Shard; e.Shard != nil {
		if e.Out == "" || e.Shard.Of > seeds.Count {
			return config.Invalid("--shard needs --out, and at least one seed for each part")
		}
		seeds = e.Shard.Part(seeds)
	}
	matches, err := e.matches(e.Scenario, e.Agent, evals.ReportFile, evals.EpisodesFile)
	if err != nil {
		return err
	}

	report := evals.Report{Manifest: manifest, Results: []evals.Result{}}
	advance, finish := c.progress("episodes", len(matches)*seeds.Count)
	for i := 0; i < len(matches) && err == nil; i++ {
		var result evals.Result
		if result, err = matches[i].Play(ctx, seeds, int(e.Workers), advance); result.Finished > 0 {
			report.Results = append(report.Results, result)
		}
	}
	finish()
	if report.Manifest.Complete = err == nil; len(report.Results) == 0 {
		return err
	}
	if err != nil {
		err = fmt.Errorf("stopped early, keeping the finished episodes: %w", err)
	}
	if e.Out != "" {
		err = errors.Join(err, report.Save(e.Out))
	}
	return errors.Join(err, e.print(c, report, report.Scorecard))
}
