package suites

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/config"
)

// Changes are what a user asks for on top of a suite. The zero value changes nothing.
type Changes struct {
	// Side is played in the entries that name none, and leaves out those that name another.
	Side string
	// Opponent, Seeds and FirstSeed replace those of every entry.
	Opponent  string
	Seeds     *int
	FirstSeed *uint64
	// Overrides apply to every entry, after its own.
	Overrides []string
}

// SeedsOver returns the seeds to play: as changed, or else as the first of the seedings to say.
func (c *Changes) SeedsOver(seedings ...Seeding) evals.Seeds {
	count, first := new(evals.DefaultSeeds), new(0)
	for _, seeding := range slices.Backward(seedings) {
		count, first = cmp.Or(seeding.Seeds, count), cmp.Or(seeding.FirstSeed, first)
	}
	return evals.Seeds{First: *cmp.Or(c.FirstSeed, new(uint64(*first))), Count: *cmp.Or(c.Seeds, count)}
}

// Schedule adds the suite's entries to a plan, and records them in its manifest.
func (s *Suite) Schedule(plan *evals.Plan, changes Changes) error {
	manifest := &plan.Manifest
	manifest.Suite, manifest.SuiteVersion, manifest.Seeds = s.ID, s.Version, changes.SeedsOver(s.Seeding)
	return s.Each(changes, func(entry evals.Entry, match evals.Match) error {
		manifest.Entries = append(manifest.Entries, entry)
		return plan.Add(match, entry.Seeds)
	})
}

// Each loads the entries in order, and visits each with its match, which has no agent yet.
// It stops at the first error, its own or the visitor's, and names the entry in it.
func (s *Suite) Each(changes Changes, visit func(evals.Entry, evals.Match) error) error {
	var sides []string
	uses := map[string]int{}
	for i := range s.Entries {
		entry := &s.Entries[i]
		if entry.Side != "" && changes.Side != "" && entry.Side != changes.Side {
			sides = append(sides, entry.Side)
			continue
		}
		match, err := s.match(entry, changes)
		if err != nil {
			return s.fault(i, err)
		}
		scenario, side := match.Game.Spec.Scenario, match.Side.ID
		// An id holds no slash, so none clashes with these.
		match.Entry = cmp.Or(entry.ID, scenario+"/"+side)
		if uses[match.Entry]++; uses[match.Entry] > 1 {
			match.Entry += "#" + strconv.Itoa(uses[match.Entry])
		}
		err = visit(evals.Entry{
			ID: match.Entry, Scenario: scenario, Side: side, Opponent: match.Opponent.Label,
			Seeds: changes.SeedsOver(entry.Seeding, s.Seeding), Overrides: entry.overrides,
		}, match)
		if err != nil {
			return s.fault(i, err)
		}
	}
	if len(uses) == 0 {
		slices.Sort(sides)
		return config.Invalid("no entry of %s is left to play: %s", s.file, config.Unknown("side", changes.Side, slices.Compact(sides)))
	}
	return nil
}

func (s *Suite) match(entry *Entry, changes Changes) (evals.Match, error) {
	scenario := entry.Scenario
	if config.IsPath(scenario) && !filepath.IsAbs(scenario) {
		// Not Join, which would clean ./mine into a bundled name.
		folder, _ := filepath.Split(s.file)
		scenario = folder + scenario
	}
	if Is(scenario) {
		return evals.Match{}, config.Invalid("%s is a suite, and an entry needs a scenario", scenario)
	}
	game, err := env.Load(scenario, slices.Concat(entry.overrides, changes.Overrides)...)
	if err != nil {
		return evals.Match{}, err
	}
	return evals.NewMatch(game, cmp.Or(entry.Side, changes.Side), cmp.Or(changes.Opponent, entry.Opponent))
}

// fault wraps an error, since not every one is of the user's making.
func (s *Suite) fault(i int, err error) error {
	entry := &s.Entries[i]
	return fmt.Errorf("%s:%d: entry %d (%s): %w", s.file, s.places[entry].Line, i+1, cmp.Or(entry.ID, entry.Scenario), err)
}
