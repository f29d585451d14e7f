package main

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/scenarios"
)

type listCommand struct{ format }

func (l *listCommand) Run(c console) error {
	type entry struct {
		Name    string `json:"name"`
		Version int    `json:"version"`
		Title   string `json:"title"`
	}
	catalogue := struct {
		Scenarios []entry  `json:"scenarios"`
		Libraries []string `json:"libraries"`
		Agents    []string `json:"agents"`
		Doctrines []string `json:"doctrines"`
		Suites    []string `json:"suites"`
	}{nil, scenarios.Libraries(), agents.Names(), []string{}, []string{}}
	for _, name := range scenarios.Bundled() {
		s, err := scenarios.Load(name)
		if err != nil {
			return err
		}
		catalogue.Scenarios = append(catalogue.Scenarios, entry{s.ID, s.Version, s.Title})
	}
	return l.print(c, catalogue, func(w io.Writer) error {
		table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
		for _, s := range catalogue.Scenarios {
			fmt.Fprintf(table, "scenario\t%s-v%d\t%s\n", s.Name, s.Version, s.Title)
		}
		for _, name := range catalogue.Libraries {
			fmt.Fprintf(table, "library\t%s\ttechnologies and archetypes to include\n", name)
		}
		for _, name := range catalogue.Agents {
			fmt.Fprintf(table, "agent\t%s\t%s\n", name, agents.Kinds[name].Summary)
		}
		return table.Flush()
	})
}

type showCommand struct {
	Name string `arg:"" help:"A bundled scenario or library."`
}

func (s *showCommand) Run(c console) error {
	text, err := scenarios.Text(s.Name)
	if err != nil {
		return err
	}
	if _, err := scenarios.Load(s.Name); err != nil && !errors.Is(err, scenarios.ErrLibrary) {
		return err // there is no such version
	}
	_, err = c.out.Write(text)
	return err
}
