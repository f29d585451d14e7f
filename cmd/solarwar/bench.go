package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"text/tabwriter"
	"time"

	"github.com/solarwar/solarwar/evals/bench"
	"github.com/solarwar/solarwar/internal/runs"
)

type benchCommand struct {
	Scenario string        `arg:"" default:"intercept" help:"A bundled name or a path. Default: intercept."`
	Batch    []int         `default:"64,1024" help:"Numbers of worlds."`
	Time     time.Duration `default:"2s" help:"The least time for each measurement."`
	playing
}

const benchFile = "bench.json"

func (b *benchCommand) Validate() error {
	if b.Time <= 0 {
		return errors.New("--time must be positive")
	}
	return nil
}

func (b *benchCommand) Run(ctx context.Context, c console) error {
	matches, err := b.matches(b.Scenario, []string{"random"}, benchFile)
	if err != nil {
		return err
	}
	game := matches[0].Game
	cores := slices.Compact([]int{1, runtime.GOMAXPROCS(0)})
	if b.Workers > 0 {
		cores = []int{int(b.Workers)}
	}
	var trials []bench.Trial
	for _, workers := range cores {
		for _, batch := range b.Batch {
			for _, through := range []string{bench.Go, bench.GRPC} {
				trials = append(trials, bench.Trial{Scenario: game.Spec.Scenario, Interface: through, Workers: workers, Batch: batch})
			}
		}
	}

	var report struct {
		Results []bench.Result `json:"results"`
	}
	runner := bench.Bench{Game: game, Side: matches[0].Side.ID, Opponent: b.Opponent, Duration: b.Time}
	advance, finish := c.progress("measurements", len(trials))
	for i := 0; i < len(trials) && err == nil; i++ {
		var result bench.Result
		if result, err = runner.Run(ctx, trials[i]); err == nil {
			report.Results = append(report.Results, result)
			advance(1)
		}
	}
	if finish(); len(report.Results) == 0 {
		return err
	}
	if b.Out != "" {
		err = errors.Join(err, b.Out.Write(benchFile, runs.JSON(report)))
	}
	return errors.Join(err, b.print(c, report, func(w io.Writer) error {
		table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
		fmt.Fprintln(table, "scenario\tinterface\tworkers\tbatch\tenv-steps/s\tallocations/env-step\tkB/world\t")
		for _, r := range report.Results {
			fmt.Fprintf(table, "%s\t%s\t%d\t%d\t%.0f\t%.4f\t%.1f\t\n", r.Scenario, r.Interface, r.Workers, r.Batch, r.Rate, r.Allocations, r.BytesPerWorld/1000)
		}
		return table.Flush()
	}))
}
