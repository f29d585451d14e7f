package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/evals/suites"
	"github.com/solarwar/solarwar/scenarios"
)

type lintCommand struct {
	Files []string `arg:"" help:"Paths or bundled names."`
	overrides
	format
}

type verdict struct {
	File      string `json:"file"`
	OK        bool   `json:"ok"`
	RulesHash string `json:"rules_hash,omitempty"` // of a scenario
	Suite     string `json:"suite,omitempty"`
	Doctrine  string `json:"doctrine,omitempty"`
	Error     string `json:"error,omitempty"`
}

func (l *lintCommand) Run(c console) error {
	var report struct {
		Results []verdict `json:"results"`
	}
	var faults error
	for _, file := range l.Files {
		v, err := l.lint(file)
		if err != nil {
			v, faults = verdict{Error: err.Error()}, errors.Join(faults, err)
		}
		v.File, v.OK = file, err == nil
		report.Results = append(report.Results, v)
	}
	return errors.Join(faults, l.print(c, report, func(w io.Writer) (err error) {
		for _, v := range report.Results {
			switch {
			case v.RulesHash != "":
				_, err = fmt.Fprintf(w, "%s: ok, rules %s\n", v.File, v.RulesHash)
			case v.Suite != "":
				_, err = fmt.Fprintf(w, "%s: ok, the suite %s\n", v.File, v.Suite)
			case v.Doctrine != "":
				_, err = fmt.Fprintf(w, "%s: ok, the doctrine %s\n", v.File, v.Doctrine)
			case v.OK:
				_, err = fmt.Fprintf(w, "%s: ok, a library\n", v.File)
			}
		}
		return err
	}))
}

func (l *lintCommand) lint(file string) (verdict, error) {
	if err := checkBundled(file); err != nil {
		return verdict{}, err
	}
	if suites.Is(file) {
		return l.lintSuite(file)
	}
	if doctrine.Is(file) {
		d, err := doctrine.Load(file)
		return verdict{Doctrine: d.ID}, err
	}
	game, err := env.Load(file, l.Set...)
	if errors.Is(err, scenarios.ErrLibrary) {
		return verdict{}, nil
	} else if err != nil {
		return verdict{}, err
	}
	return verdict{RulesHash: game.Spec.RulesHash}, rehearse(game)
}

func (l *lintCommand) lintSuite(file string) (verdict, error) {
	suite, err := suites.Load(file)
	if err != nil {
		return verdict{}, err
	}
	baseline, _ := agents.Parse(agents.Default)
	return verdict{Suite: suite.Name()}, suite.Each(suites.Changes{Overrides: l.Set}, func(_ evals.Entry, match evals.Match) error {
		match.Agent = baseline
		return cmp.Or(rehearse(match.Game), match.Check())
	})
}

// rehearse makes a game's baselines, and plays the first step of some episodes.
func rehearse(game *env.Game) error {
	baseline, _ := agents.Lookup(agents.Default)
	_, err := env.NewPlayers(game.Seats, baseline)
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
	return err
}
