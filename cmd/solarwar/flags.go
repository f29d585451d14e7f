package main

import (
	"context"
	"errors"
	"io"
	"os"
	"slices"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/runs"
)

// overrides is the flag of every command that loads a scenario.
type overrides struct {
	Set []string `placeholder:"PATH=VALUE" sep:"none" help:"Override a parameter, such as sides.defence.link_loss=0. May be repeated."`
}

// playing is the flags of every command that plays.
type playing struct {
	overrides
	format
	Side     string      `help:"The side to play. Default: the first."`
	Opponent string      `default:"scripted" placeholder:"AGENT" help:"The agent in every other seat. Default: scripted."`
	Workers  workers     `placeholder:"N" help:"Threads. Default: one for each core."`
	Out      runs.Folder `placeholder:"DIR" help:"Also write the results to this folder."`
}

// tethered is the flag of the commands that another program starts.
type tethered struct {
	ExitWithStdin bool `help:"Stop when standard input closes, as it does when the parent process dies."`
}

func (t tethered) tether(ctx context.Context) context.Context {
	if !t.ExitWithStdin {
		return ctx
	}
	ctx, stop := context.WithCancel(ctx)
	go func() {
		defer stop()
		_, _ = io.Copy(io.Discard, os.Stdin) // an error ends it as surely as the end does
	}()
	return ctx
}

type workers int

func (w workers) Validate() error {
	if w < 0 || w > 1024 {
		return errors.New("must be from 0 to 1024")
	}
	return nil
}

// matches loads a scenario and checks each agent on it, and then the output folder, before any work is done.
func (p *playing) matches(scenario string, names []string, files ...string) ([]evals.Match, error) {
	game, err := env.Load(scenario, p.Set...)
	if err != nil {
		return nil, err
	}
	match := evals.Match{Game: game}
	if match.Side, err = game.Side(p.Side); err != nil {
		return nil, err
	}
	if match.Opponent, err = agents.Parse(p.Opponent); err != nil {
		return nil, err
	}
	var matches []evals.Match
	for _, name := range names {
		if match.Agent, err = agents.Parse(name); err != nil {
			return nil, err
		}
		if slices.ContainsFunc(matches, func(m evals.Match) bool { return m.Agent.Label == match.Agent.Label }) {
			return nil, config.Invalid("two agents are called %s; give one a label=", match.Agent.Label)
		}
		if err := match.Check(); err != nil {
			return nil, err
		}
		matches = append(matches, match)
	}
	if p.Out != "" {
		err = p.Out.Create(files...)
	}
	return matches, err
}
