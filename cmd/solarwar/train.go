package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/parquet-go/parquet-go"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/agents/ppo"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/dashboards"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/rpc"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/runs"
)

type trainCommand struct {
	Scenario string   `arg:"" help:"A bundled name or a path."`
	Out      string   `required:"" placeholder:"FILE" help:"The checkpoint. If it holds this run, unfinished, training resumes."`
	Steps    count    `placeholder:"N" help:"Env-steps for each side, such as 5e6. Default: 12e6, unless there are minutes."`
	Minutes  float64  `placeholder:"M" help:"End after this long, if that is sooner."`
	Seed     uint32   `placeholder:"N" help:"Picks the first weights and the episodes. Default: 0."`
	Observe  string   `default:"belief" enum:"belief,masks,blind" help:"What the policy sees: its belief, only its masks and the step count, or only the step count."`
	Side     []string `help:"The sides to train. Default: the first, or with self-play all."`
	Opponent string   `placeholder:"AGENT" help:"The agent in every other seat. Default: scripted."`
	Teacher  string   `placeholder:"AGENT" help:"The agent that it imitates for the first part of the run. Default: scripted."`
	SelfPlay float64  `placeholder:"SHARE" help:"Play this share of the episodes against the other side's past policies."`
	With     []string `placeholder:"KEY=VALUE" help:"Change a setting, such as rate=3e-4. May be repeated."`
	overrides
	format

	Workers   workers       `placeholder:"N" help:"Threads. Default: one for each core."`
	SaveEvery time.Duration `default:"30s" help:"How often the checkpoint and the curve are written."`
	HTTP      string        `default:"127.0.0.1:0" help:"HOST:PORT for /metrics."`
	Token     string        `env:"SOLARWAR_TOKEN" help:"What a scraper must present. Needed for any address but loopback."`
}

const defaultSteps = 12e6

func (t *trainCommand) Run(ctx context.Context, c console) error {
	web, err := rpc.Listen(t.HTTP, t.Token)
	if err != nil {
		return err
	}
	defer web.Close()
	trainer, err := t.start()
	if err != nil {
		return err
	}
	defer trainer.Close()
	if len(trainer.Curve) > 0 {
		fmt.Fprintf(c.err, "resuming %s at %.0f%%\n", t.Out, 100*trainer.Progress())
	}
	if err := t.save(trainer); err != nil { // so that a file that cannot be written shows now
		return err
	}
	metrics := dashboards.NewTraining()
	serving, stop := context.WithCancel(ctx)
	defer stop()
	go func() { _ = dashboards.Serve(serving, web, metrics, t.Token) }() // losing it must not end the run
	fmt.Fprintf(c.err, "serving metrics at http://%s/metrics\n", address(web))

	show, finish := c.status()
	for saved := time.Now(); trainer.Progress() < 1 && ctx.Err() == nil && err == nil; {
		var points []ppo.Point
		if points, err = trainer.Iterate(); err != nil {
			break
		}
		metrics.Observe(points, trainer.Progress())
		show(fmt.Sprintf("%3.0f%%  %s", 100*trainer.Progress(), strings.Join(trainer.Recent().Lines(), "  |  ")))
		if time.Since(saved) >= t.SaveEvery {
			saved, err = time.Now(), t.save(trainer)
		}
	}
	if finish(); err == nil {
		err = t.save(trainer)
	}
	if err == nil && trainer.Progress() < 1 {
		err = fmt.Errorf("saved at %.0f%%; the same command resumes: %w", 100*trainer.Progress(), ctx.Err())
	}
	if err != nil {
		return err
	}
	report := struct {
		Checkpoint string      `json:"checkpoint"`
		Curve      string      `json:"curve"`
		Sides      ppo.Summary `json:"sides"`
	}{t.Out, t.curve(), trainer.Recent()}
	return t.print(c, report, func(w io.Writer) error {
		_, err := fmt.Fprintf(w, "%s\nwrote %s and %s\n", strings.Join(report.Sides.Lines(), "\n"), t.Out, t.curve())
		return err
	})
}

func (t *trainCommand) plan(game *env.Game) (plan ppo.Plan, err error) {
	plan = ppo.Plan{
		Sides: t.Side, Opponent: cmp.Or(t.Opponent, agents.Default), Teacher: cmp.Or(t.Teacher, agents.Default), SelfPlay: t.SelfPlay,
		Observe: t.Observe, Seed: t.Seed, Steps: int64(t.Steps), Minutes: t.Minutes,
	}
	if plan.Steps == 0 && plan.Minutes == 0 {
		plan.Steps = defaultSteps
	}
	for i, side := range game.Sides {
		if t.Side == nil && (i == 0 || t.SelfPlay > 0) {
			plan.Sides = append(plan.Sides, side.ID)
		}
	}
	plan.Settings, err = ppo.ParseSettings(t.With...)
	return plan, err
}

// start checks all that the user gave, and finds any run to resume.
func (t *trainCommand) start() (*ppo.Trainer, error) {
	game, err := env.Load(t.Scenario, t.Set...)
	if err != nil {
		return nil, err
	}
	plan, err := t.plan(game)
	if err != nil {
		return nil, err
	}
	opponent, err := agents.Parse(plan.Opponent)
	if err != nil {
		return nil, err
	}
	teacher, err := agents.Parse(plan.Teacher)
	if err != nil {
		return nil, err
	}

	var from *checkpoints.Checkpoint
	switch info, err := os.Stat(t.Out); {
	case errors.Is(err, fs.ErrNotExist) && t.Out != "" && !os.IsPathSeparator(t.Out[len(t.Out)-1]):
		if err := runs.Folder(filepath.Dir(t.Out)).Create(filepath.Base(t.curve())); err != nil {
			return nil, err
		}
	case err != nil || info.IsDir():
		return nil, config.Invalid("--out must name a file, such as %s", filepath.Join("runs", game.Spec.Scenario+checkpoints.Extension))
	default:
		if from, err = checkpoints.Read(t.Out); err == nil {
			err = ppo.CanResume(from, game, plan)
		}
		if err != nil {
			return nil, config.Invalid("%s would be overwritten: %v", t.Out, err)
		}
	}
	return ppo.NewTrainer(game, plan, opponent.New, teacher.New, int(t.Workers), from)
}

func (t *trainCommand) curve() string {
	return strings.TrimSuffix(t.Out, checkpoints.Extension) + ".curve.parquet"
}

// save writes the checkpoint first while the run is unfinished, and last once it is finished. So after
// a kill at any moment there is either a whole result, or a checkpoint to resume from.
func (t *trainCommand) save(trainer *ppo.Trainer) error {
	checkpoint, err := trainer.Checkpoint()
	if err != nil {
		return err
	}
	folder := runs.Folder(filepath.Dir(t.Out))
	first := func() error { return folder.Write(filepath.Base(t.Out), checkpoint.Write) }
	second := func() error {
		return folder.Write(filepath.Base(t.curve()), func(w io.Writer) error { return parquet.Write(w, trainer.Curve, parquet.Compression(&parquet.Zstd)) })
	}
	if trainer.Progress() == 1 {
		first, second = second, first
	}
	if err := first(); err != nil {
		return err
	}
	return second()
}
