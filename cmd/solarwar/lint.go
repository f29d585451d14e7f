package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/scenarios"
)

type lintCommand struct {
	Files []string `arg:"" help:"Paths or bundled names."`
	overrides
	format
}

func (l *lintCommand) Run(c console) error {
	type verdict struct {
		File      string `json:"file"`
		OK        bool   `json:"ok"`
		RulesHash string `json:"rules_hash,omitempty"`
		Error     string `json:"error,omitempty"`
	}
	var report struct {
		Results []verdict `json:"results"`
	}
	var faults error
	for _, file := range l.Files {
		hash, err := lint(file, l.Set)
		v := verdict{File: file, OK: err == nil, RulesHash: hash}
		if err != nil {
			v.Error, faults = err.Error(), errors.Join(faults, err)
		}
		report.Results = append(report.Results, v)
	}
	return errors.Join(faults, l.print(c, report, func(w io.Writer) (err error) {
		for _, v := range report.Results {
			if v.OK && v.RulesHash != "" {
				_, err = fmt.Fprintf(w, "%s: ok, rules %s\n", v.File, v.RulesHash)
			} else if v.OK {
				_, err = fmt.Fprintf(w, "%s: ok, a library\n", v.File)
			}
		}
		return err
	}))
}

// lint compiles a file, makes its baselines, and plays the first step of some episodes.
func lint(file string, overrides []string) (rulesHash string, err error) {
	game, err := env.Load(file, overrides...)
	if errors.Is(err, scenarios.ErrLibrary) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	baseline, _ := agents.Lookup(agents.Default)
	_, err = env.NewPlayers(game.Seats, baseline)
	const starts = 32
	instant, ending := 0, 0
	for seed, e := uint64(0), game.NewEnv(); seed < starts && err == nil; seed++ {
		if err = e.Reset(env.Seed{N: seed}); err == nil {
			if e.Step(); e.Terminated() && e.Now() == 0 {
				instant++
				ending = e.Ending() - 1
			}
		}
	}
	if s := game.Scenario; instant == starts {
		err = s.Places[&s.Endings[ending].ID].Errorf("%s holds from the start, so no episode lasts", s.Endings[ending].ID)
	}
	if err != nil {
		return "", err
	}
	return game.Spec.RulesHash, nil
}
