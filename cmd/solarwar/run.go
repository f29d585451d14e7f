package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
)

type runCommand struct {
	Scenario string `arg:"" help:"A bundled name or a path."`
	Agent    string `default:"scripted" placeholder:"AGENT" help:"NAME[,key=value…]. Default: scripted."`
	Seed     uint64 `placeholder:"N" help:"An evaluation seed. Default: 0."`
	Explain  bool   `help:"Also say why the agent took each choice, if it can say."`
	playing
}

const timelineFile = "timeline.txt"

func (r *runCommand) Run(ctx context.Context, c console) error {
	seeds := evals.Seeds{First: r.Seed, Count: 1}
	if err := seeds.Check(); err != nil {
		return err
	}
	matches, err := r.matches(r.Scenario, []string{r.Agent}, evals.ReportFile, evals.EpisodesFile, timelineFile)
	if err != nil {
		return err
	}
	var decisions []*env.Decision
	var explain func(*env.Decision)
	if r.Explain {
		explain = func(d *env.Decision) { decisions = append(decisions, d) }
	}
	moments, result, err := matches[0].Narrate(ctx, r.Seed, explain)
	if err != nil {
		return err
	}
	moments = evals.WithReasons(moments, decisions)

	tell := func(w io.Writer) error {
		scenario := matches[0].Game.Scenario
		_, err := fmt.Fprintf(w, "%s, seed %d: %s plays %s against %s\n\n", scenario.Name(), r.Seed, result.Agent, result.Side, result.Opponent)
		for i := 0; i < len(moments) && err == nil; i++ {
			_, err = fmt.Fprintf(w, "%s  %s\n", clock(moments[i].Time, scenario.Duration), moments[i].Text)
		}
		return err
	}
	report := evals.Report{Manifest: evals.NewManifest(seeds, r.Set), Results: []evals.Result{result}}
	report.Manifest.Complete = true
	if r.Out != "" {
		err = errors.Join(r.Out.Write(timelineFile, tell), report.Save(r.Out))
	}
	return errors.Join(err, r.print(c, struct {
		evals.Report
		Timeline  []evals.Moment  `json:"timeline"`
		Decisions []*env.Decision `json:"decisions,omitempty"`
	}{report, moments, decisions}, tell))
}

// clock prints a time in seconds for a short episode, and in days and hours for a long one.
func clock(t, duration float64) string {
	const day = 86400
	if duration < day {
		return fmt.Sprintf("%7.1f s", t)
	}
	seconds := int64(t)
	return fmt.Sprintf("day %3d %02d:%02d", seconds/day, seconds%day/3600, seconds%3600/60)
}
