package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/evals/suites"
	"github.com/solarwar/solarwar/internal/config"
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
	}{nil, scenarios.Libraries(), agents.Names(), doctrine.Bundled(), suites.Bundled()}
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
		for _, name := range catalogue.Suites {
			s, err := suites.Load(name)
			if err != nil {
				return err
			}
			fmt.Fprintf(table, "suite\t%s\t%s\n", s.Name(), s.Title)
		}
		for _, name := range catalogue.Libraries {
			fmt.Fprintf(table, "library\t%s\ttechnologies and archetypes to include\n", name)
		}
		for _, name := range catalogue.Doctrines {
			d, err := doctrine.Load(name)
			if err != nil {
				return err
			}
			fmt.Fprintf(table, "doctrine\t%s\t%s\n", name, d.Summary)
		}
		for _, name := range catalogue.Agents {
			fmt.Fprintf(table, "agent\t%s\t%s\n", name, agents.Kinds[name].Summary)
		}
		return table.Flush()
	})
}

type showCommand struct {
	Name string `arg:"" help:"A bundled scenario, suite, library or doctrine, or a shipped checkpoint such as duel.safetensors."`
}

func (s *showCommand) Run(c console) error {
	text, err := bundledText(s.Name)
	if err == nil {
		_, err = c.out.Write(text)
	}
	return err
}

// bundledText also loads the file, to refuse a version that it is not.
func bundledText(name string) ([]byte, error) {
	if strings.HasSuffix(name, checkpoints.Extension) {
		return checkpoints.ShippedFile(name)
	}
	if err := checkBundled(name); err != nil {
		return nil, err
	}
	if slices.Contains(doctrine.Bundled(), name) {
		return doctrine.Text(name)
	}
	if !config.IsPath(name) && suites.Is(name) {
		if _, err := suites.Load(name); err != nil {
			return nil, err
		}
		return suites.Text(name)
	}
	text, err := scenarios.Text(name)
	if err != nil {
		return nil, err
	}
	if _, err := scenarios.Load(name); err != nil && !errors.Is(err, scenarios.ErrLibrary) {
		return nil, err
	}
	return text, nil
}
