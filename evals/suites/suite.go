// Package suites defines the suite file, which lists the scenarios of an evaluation, and embeds the bundled ones.
package suites

import (
	"fmt"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/internal/config"
)

// Suite is a list of scenarios, each with how it is to be played.
type Suite struct {
	Format  int `yaml:"format" range:"[1,1]"`
	Header  `yaml:"suite"`
	Entries []Entry `yaml:"entries"`

	file   string
	places config.Places
}

// Header names a suite, and gives the seeds of the entries that have none of their own.
type Header struct {
	ID      string `yaml:"id"`
	Version int    `yaml:"version" default:"1" range:"[1,)"`
	Title   string `yaml:"title,optional"`
	Seeding
}

// Name returns the id with its version, such as "smoke-v1".
func (h *Header) Name() string { return fmt.Sprintf("%s-v%d", h.ID, h.Version) }

// Seeding is a run of seeds, either part of which may be left out.
type Seeding struct {
	Seeds     *int `yaml:"seeds" range:"[1,1000000]"`
	FirstSeed *int `yaml:"first_seed"`
}

// Entry is one side of one scenario.
type Entry struct {
	ID       string       `yaml:"id,optional"`
	Scenario string       `yaml:"scenario"` // a bundled name, or a path from the suite's file
	Side     string       `yaml:"side,optional"`
	Opponent string       `yaml:"opponent,optional"`
	Set      *config.Node `yaml:"set"`
	Seeding

	overrides []string
}

func decode(file string, root *config.Node) (s *Suite, err error) {
	s = &Suite{file: file}
	if s.places, err = root.Decode(s); err != nil {
		return nil, err
	}
	if len(s.Entries) == 0 {
		return nil, s.places[&s.Entries].Errorf("a suite needs entries, such as [{scenario: intercept}]")
	}
	for i := range s.Entries {
		entry := &s.Entries[i]
		if entry.overrides, err = entry.Set.Overrides(); err != nil {
			return nil, err
		}
		if err := checkOpponent(entry.Opponent); err != nil {
			return nil, s.places[&entry.Opponent].Errorf("opponent: %v", err)
		}
	}
	return s, nil
}

// checkOpponent keeps a file, which may be a stranger's, from dialling an address or starting a program.
func checkOpponent(name string) error {
	if name == "" {
		return nil
	}
	spec, err := agents.Parse(name)
	if err == nil && spec.Outside {
		err = config.Invalid("a suite may name only built-in agents, and no file; give %s with --opponent", name)
	}
	return err
}
