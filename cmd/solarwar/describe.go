package main

import (
	"io"

	"github.com/solarwar/solarwar/cmd/solarwar/internal/describe"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
)

type describeCommand struct {
	Scenario string `arg:"" help:"A bundled name or a path."`
	Markdown bool   `help:"Print Markdown tables."`
	overrides
	format
}

func (d *describeCommand) Run(c console) error {
	if d.Markdown && d.JSON {
		return config.Invalid("give --markdown or --json, not both")
	}
	game, err := env.Load(d.Scenario, d.Set...)
	if err != nil {
		return err
	}
	style := describe.Text
	if d.Markdown {
		style = describe.Markdown
	}
	return d.print(c, game.Spec, func(w io.Writer) error {
		_, err := io.WriteString(w, style(describe.Game(game)...))
		return err
	})
}
