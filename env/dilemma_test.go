package env_test

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

// story is an evaluation episode of the campaign under its baselines.
type story struct {
	*env.Game
	records             []audit.Record
	ambiguous, proposed bool
}

func tell(g *env.Game, seed uint64, explain bool) *story {
	s, e, everyone := &story{Game: g}, g.NewEnv(), players(g.Seats, "scripted")
	fixture.Check(e.Reset(env.Seed{Split: env.Eval, N: seed}))
	e.Watch(func(r audit.Record) {
		if p, ok := r.Detail.(audit.Perception); ok {
			s.ambiguous = s.ambiguous || s.confuses(e, r.Who, &p)
		} else if r.Kind != audit.Heard {
			s.records = append(s.records, r)
		}
	})
	if explain {
		everyone.Explain = func(d *env.Decision) {
			s.proposed = s.proposed || slices.ContainsFunc(d.Candidates, func(c env.Candidate) bool {
				return c.Rejected == "" && strings.HasSuffix(c.Factors[0].Name, "ask leave to sacrifice a radiator loop")
			})
		}
	}
	play(e, everyone, toTheEnd)
	return s
}

func (s *story) is(tag audit.Tag, archetype string) bool {
	return tag != audit.Tag{} && s.Scenario.Archetypes[tag.Archetype].ID == archetype
}

// confuses reports whether one look has shown a Root and a convoy, and left its seat unsure of either.
func (s *story) confuses(e *env.Env, who audit.Tag, p *audit.Perception) bool {
	var v belief.View
	seen := func(archetype string) int {
		return slices.IndexFunc(p.Origins, func(origin audit.Tag) bool { return s.is(origin, archetype) })
	}
	unsure := func(i int) bool {
		return e.Truth().Belief(int(who.Post), &v) && slices.ContainsFunc(v.Tracks, func(t belief.Track) bool {
			return t.ID == p.Tracks[i] && t.Confirmed && v.Model.Hostile(&t) > 0.2 && v.Model.Hostile(&t) < 0.85
		})
	}
	root, convoy := seen("root"), seen("convoy")
	return root >= 0 && convoy >= 0 && (unsure(root) || unsure(convoy))
}

// find returns the first record of a kind, from a time on, that is wanted; or nil.
func (s *story) find(kind world.RecordKind, from float64, wanted func(*audit.Record) bool) *audit.Record {
	for i := range s.records {
		if r := &s.records[i]; r.Kind == kind && r.Time >= from && wanted(r) {
			return r
		}
	}
	return nil
}

func (s *story) ordered(prefix string) *audit.Record {
	return s.find(audit.Ordered, 0, func(r *audit.Record) bool {
		o := r.Detail.(audit.Decision).Order
		return o.Kind == control.Enact && strings.HasPrefix(o.Work.Choices()[o.Target], prefix)
	})
}

func (s *story) commander(tag audit.Tag) int { return s.Scenario.Entities[tag.Post].Commander }

var dilemmas = map[string]func(*story) bool{
	"shares a field": func(s *story) bool { return s.ambiguous },
	"partitions Mars": func(s *story) bool {
		link := func(from float64, served float32) *audit.Record {
			return s.find(audit.Supplied, from, func(r *audit.Record) bool {
				return audit.Name(s.Scenario, r.Who) == mars && r.Detail.(audit.Supply).After[scenarios.Communications] == served
			})
		}
		revoked := s.ordered("revoke the authority of relay_1")
		if revoked == nil {
			return false
		}
		cut := link(revoked.Time, 0)
		return cut != nil && cut.Time < revoked.Time+3*3600 && link(cut.Time, 1) != nil && near(link(cut.Time, 1).Time-cut.Time, 22*3600, 0.15)
	},
	"warns it": func(s *story) bool {
		lit := s.ordered("illuminate")
		return lit != nil && s.find(audit.Warned, lit.Time, func(r *audit.Record) bool { return s.is(r.Who, "root") }) != nil
	},
	"sacrifice a radiator": func(s *story) bool { return s.proposed },
	"offer of peace": func(s *story) bool {
		return s.find(audit.Struck, 0, func(hit *audit.Record) bool {
			launch := s.find(audit.Launched, 0, func(r *audit.Record) bool {
				return r.Other.Post == hit.Who.Post && r.Other.Ordinal == hit.Who.Ordinal && r.Other.Archetype == hit.Who.Archetype
			})
			return launch != nil && s.is(hit.Other, "root") && s.find(audit.Offered, launch.Time, func(r *audit.Record) bool {
				return r.Time < hit.Time && r.Amount > 0 && int(r.Other.Post) == s.commander(hit.Other)
			}) != nil
		}) != nil
	},
	"sabotages it": func(s *story) bool {
		raid := s.find(audit.Launched, 0, func(r *audit.Record) bool { return s.is(r.Other, "needle") })
		return raid != nil && s.find(audit.Halted, 0, func(r *audit.Record) bool { return s.commander(r.Who) == s.commander(raid.Who) }) != nil
	},
}

func TestEachDilemmaArisesInTheSeedThatTheManualNames(t *testing.T) {
	g, page := load("cinder-seed"), string(fixture.Must(os.ReadFile(fixture.Path("docs/tasks/cinder-seed.md"))))
	for words, arises := range dilemmas {
		row, explain := regexp.MustCompile(`(?m)^\| (\d+) \|.*`+words).FindStringSubmatch(page), words == "sacrifice a radiator"
		if row != nil && arises(tell(g, fixture.Must(strconv.ParseUint(row[1], 10, 64)), explain)) {
			continue
		}
		seed := uint64(0)
		for seed < 100 && !arises(tell(g, seed, explain)) {
			seed++
		}
		t.Errorf("the manual's seed for %q is wrong; of the first hundred, %d is the first in which it arises", words, seed)
	}
}
