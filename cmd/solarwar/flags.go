package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/runs"
)

// overrides is the flag of every command that loads a scenario.
type overrides struct {
	Set []string `placeholder:"PATH=VALUE" sep:"none" help:"Override a parameter, such as sides.defence.link_loss=0. May be repeated."`
}

// playing is the flags of every command that plays.
type playing struct {
	staging
	Opponent string `placeholder:"AGENT" help:"The agent in every other seat. Default: scripted."`
}

// staging is those that do not name an agent.
type staging struct {
	overrides
	format
	Side    string      `help:"The side to play. Default: the first."`
	Workers workers     `placeholder:"N" help:"Threads. Default: one for each core."`
	Out     runs.Folder `placeholder:"DIR" help:"Also write the results to this folder."`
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

// match loads a scenario, and leaves the agent to the caller.
func (p *playing) match(scenario string) (evals.Match, error) {
	game, err := env.Load(scenario, p.Set...)
	if err != nil {
		return evals.Match{}, err
	}
	return evals.NewMatch(game, p.Side, p.Opponent)
}

// reserve makes the output folder, if there is one, and checks that it holds none of the files.
func (p *staging) reserve(files ...string) error {
	if p.Out == "" {
		return nil
	}
	return p.Out.Create(files...)
}

// matches loads a scenario and checks each agent on it, and then the output folder, before any work is done.
func (p *playing) matches(scenario string, names []string, files ...string) (matches []evals.Match, err error) {
	match, err := p.match(scenario)
	if err != nil {
		return nil, err
	}
	specs, err := evals.ParseAgents(names)
	if err != nil {
		return nil, err
	}
	for _, match.Agent = range specs {
		if err := match.Check(); err != nil {
			return nil, err
		}
		matches = append(matches, match)
	}
	return matches, p.reserve(files...)
}

// count is a positive whole number, which may be written as 5e6 or 5_000_000.
type count int64

func (c *count) UnmarshalText(text []byte) error {
	n, err := strconv.ParseFloat(string(text), 64)
	if err != nil || n < 1 || n > 1e15 || n != math.Trunc(n) {
		return fmt.Errorf("%q is not a whole number from 1 to 1e15", text)
	}
	*c = count(n)
	return nil
}
