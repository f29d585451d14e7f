// Command solarwar plays, scores and serves the Solar War gym.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/runs"
)

type commands struct {
	List       listCommand       `cmd:"" help:"List the bundled scenarios, suites, libraries, doctrines and agents."`
	Describe   describeCommand   `cmd:"" help:"Describe a scenario's seats, fields, actions, rules and reward."`
	Show       showCommand       `cmd:"" help:"Print a bundled file as commented YAML, to copy."`
	Lint       lintCommand       `cmd:"" help:"Check scenario, suite, library and doctrine files."`
	Pack       packCommand       `cmd:"" help:"Print a scenario file and all that it includes as JSON, for a gRPC request."`
	Run        runCommand        `cmd:"" help:"Play one episode, and tell it as a timeline."`
	Eval       evalCommand       `cmd:"" help:"Score agents on the fixed seeds of a scenario or a suite."`
	Tournament tournamentCommand `cmd:"" help:"Play agents or doctrines against each other, and rank them."`
	Tune       tuneCommand       `cmd:"" help:"Search an agent's numeric options on training seeds."`
	Train      trainCommand      `cmd:"" help:"Train a policy by PPO, on training seeds."`
	Distil     distilCommand     `cmd:"" help:"Fit a small decision tree to an agent, and say how often they agree."`
	Resilience resilienceCommand `cmd:"" help:"Measure a side's networks, and attack them."`
	Merge      mergeCommand      `cmd:"" help:"Join the shards of an evaluation."`
	Serve      serveCommand      `cmd:"" help:"Serve worlds over gRPC, and metrics over HTTP."`
	Bench      benchCommand      `cmd:"" help:"Measure throughput through each interface."`
}

// Exit statuses.
const (
	done     = 0
	badInput = 2
	failed   = 4
)

// console is where a command speaks: results to out, and progress and faults to err.
type console struct{ out, err io.Writer }

// format is the flag of every command that reports.
type format struct {
	JSON bool `help:"Print JSON."`
}

// print writes a value as JSON if that was asked for, and otherwise as text.
func (f format) print(c console, value any, text func(io.Writer) error) error {
	if f.JSON {
		text = runs.JSON(value)
	}
	return text(c.out)
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills at once
	os.Exit(execute(ctx, os.Args[1:], console{os.Stdout, os.Stderr}))
}

func execute(ctx context.Context, args []string, c console) int {
	helped := false
	parser := kong.Must(new(commands),
		kong.Name("solarwar"), kong.Description("A multi-agent gym set in a hard-physics war for the Solar System."),
		kong.Writers(c.out, c.err), kong.Exit(func(int) { helped = true }), kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Bind(c), kong.BindTo(ctx, (*context.Context)(nil)),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	switch {
	case helped:
		return done
	case err != nil:
		err = config.Invalid("%v (see solarwar --help)", err)
	default:
		if err = refuseSuite(command.Selected()); err == nil {
			err = command.Run()
		}
	}
	if err == nil {
		return done
	}
	if errors.Is(err, context.Canceled) {
		fmt.Fprint(c.err, "interrupted: ")
	}
	fmt.Fprintln(c.err, err)
	if config.IsInvalid(err) {
		return badInput
	}
	return failed
}
