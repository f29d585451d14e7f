package main

import (
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals/resilience"
)

type resilienceCommand struct {
	Scenario string `arg:"" help:"A bundled name or a path."`
	Side     string `help:"Whose networks. Default: the first side's."`
	Seed     uint64 `placeholder:"N" help:"The evaluation seed that places the nodes. Default: 0."`
	Losses   int    `default:"3" placeholder:"N" help:"How many nodes each attack takes out. Default: 3."`
	overrides
	format
}

func (r *resilienceCommand) Run(c console) error {
	game, err := env.Load(r.Scenario, r.Set...)
	if err != nil {
		return err
	}
	side, err := game.Side(r.Side)
	if err != nil {
		return err
	}
	report, err := resilience.Analyse(game, side, r.Seed, r.Losses)
	if err != nil {
		return err
	}
	return r.print(c, report, report.Write)
}
