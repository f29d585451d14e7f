package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/evals/tune"
	"github.com/solarwar/solarwar/internal/runs"
)

type tuneCommand struct {
	Scenario      string       `arg:"" help:"A bundled name or a path."`
	Vary          []tune.Range `required:"" sep:"none" placeholder:"KEY=LOW..HIGH" help:"An option of the agent and its bounds, such as commit_at=30s..300s. May be repeated."`
	Agent         string       `default:"scripted" placeholder:"AGENT" help:"NAME[,key=value…]. Default: scripted."`
	Metric        string       `default:"score" help:"The metric to improve, such as score or brier."`
	MinCompliance float64      `default:"0.99" help:"A candidate with less compliance ranks below all that have this much."`
	Trials        int          `default:"100" help:"How many candidates to try."`
	Seeds         int          `default:"200" help:"How many training seeds each plays."`
	FreshSeeds    int          `default:"1000" help:"How many others the starting agent and the best play at the end."`
	Seed          uint32       `placeholder:"N" help:"Picks the candidates and the seeds. Default: 0."`
	playing
}

func (t *tuneCommand) Run(ctx context.Context, c console) error {
	match, err := t.match(t.Scenario)
	if err != nil {
		return err
	}
	study, err := tune.New(match, tune.Options{
		Agent: t.Agent, Ranges: t.Vary, Metric: t.Metric, MinCompliance: t.MinCompliance,
		Trials: t.Trials, Seeds: t.Seeds, FreshSeeds: t.FreshSeeds, Seed: t.Seed,
	})
	if err == nil {
		err = t.reserve(tune.ReportFile)
	}
	if err != nil {
		return err
	}

	advance, finish := c.progress("episodes", study.Episodes())
	report, err := study.Run(ctx, int(t.Workers), advance)
	if finish(); report == nil {
		return err
	}
	if err != nil {
		err = fmt.Errorf("stopped early, with the best so far: %w", err)
	}
	if t.Out != "" {
		err = errors.Join(err, t.Out.Write(tune.ReportFile, runs.JSON(report)))
	}
	return errors.Join(err, t.print(c, report, report.Text))
}
