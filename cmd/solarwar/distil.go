package main

import (
	"context"
	"errors"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/evals/distil"
	"github.com/solarwar/solarwar/internal/runs"
)

type distilCommand struct {
	Scenario  string `arg:"" help:"A bundled name or a path."`
	Agent     string `default:"ppo" placeholder:"AGENT" help:"NAME[,key=value…]. Default: ppo."`
	Leaves    int    `default:"16" help:"The most leaves of each head's tree."`
	Seeds     int    `default:"500" help:"How many training seeds it is fitted on, and evaluation seeds judged on."`
	FirstSeed uint64 `placeholder:"N" help:"The first of each. Default: 0."`
	playing
}

func (d *distilCommand) Validate() error {
	if d.Leaves < 1 || d.Leaves > 1024 {
		return errors.New("--leaves must be from 1 to 1024")
	}
	return nil
}

func (d *distilCommand) Run(ctx context.Context, c console) error {
	seeds := evals.Seeds{First: d.FirstSeed, Count: d.Seeds}
	if err := seeds.Check(); err != nil {
		return err
	}
	matches, err := d.matches(d.Scenario, []string{d.Agent}, distil.ReportFile)
	if err != nil {
		return err
	}
	advance, finish := c.progress("episodes", 3*d.Seeds)
	report, err := distil.Run(ctx, matches[0], seeds, d.Leaves, int(d.Workers), advance)
	if finish(); err != nil {
		return err
	}
	if d.Out != "" {
		err = d.Out.Write(distil.ReportFile, runs.JSON(report))
	}
	return errors.Join(err, d.print(c, report, report.Text))
}
