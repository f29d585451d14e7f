package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/evals/tournament"
)

type tournamentCommand struct {
	Scenario  string             `arg:"" help:"A bundled name or a path."`
	Agent     []string           `sep:"none" placeholder:"AGENT" help:"An agent, or a doctrine's name or file. May be repeated. Default: the side's bundled doctrines, or scripted."`
	Opponent  []string           `sep:"none" placeholder:"AGENT" help:"Likewise, for every other seat."`
	Sweep     []tournament.Sweep `sep:"none" placeholder:"KEY=A,B,C" help:"Enter each agent with each of these values of an option. Repeat it for a grid."`
	Seeds     int                `default:"100" placeholder:"COUNT" help:"How many seeds each pair plays. Default: 100."`
	FirstSeed uint64             `placeholder:"N" help:"The first of them. Default: 0."`
	staging
}

func (t *tournamentCommand) Run(ctx context.Context, c console) error {
	game, err := env.Load(t.Scenario, t.Set...)
	if err != nil {
		return err
	}
	draw, err := tournament.New(game, tournament.Options{
		Side: t.Side, Agents: t.Agent, Opponents: t.Opponent, Sweeps: t.Sweep, Folder: t.Out,
		Manifest: evals.NewManifest(evals.Seeds{First: t.FirstSeed, Count: t.Seeds}, t.Set),
	})
	if err == nil {
		err = t.reserve(evals.ReportFile)
	}
	if err != nil {
		return err
	}

	advance, finish := c.progress("episodes", draw.Episodes())
	report, err := draw.Play(ctx, int(t.Workers), advance)
	switch finish(); {
	case err != nil && t.Out != "":
		err = fmt.Errorf("stopped early; the same command resumes: %w", err)
	case err != nil:
		err = fmt.Errorf("stopped early; with --out, a tournament can be resumed: %w", err)
	case t.Out != "":
		err = draw.Save(report)
	}
	if report == nil {
		return err
	}
	return errors.Join(err, t.print(c, report, report.Text))
}
