// Package describe says what a game is, as sections that can be laid out for a terminal or a page.
package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/units"
)

// Game describes a game. The topics are name, summary, spaces, reward, rules, draws, baseline and technologies.
func Game(g *env.Game) []Section {
	s := g.Scenario
	sections := []Section{
		{Topic: "name", Lead: strings.TrimSuffix(fmt.Sprintf("`%s` (rules %s): %s", s.Name(), g.Spec.RulesHash, s.Title), ": ")},
		{Topic: "summary", Lead: strings.TrimSpace(fmt.Sprintf("%s\nAn episode has up to %d decisions, %s apart.", s.Summary, g.Spec.Steps, units.Format(s.Interval, "s")))},
	}
	tables := []Section{seats(g)}
	for _, side := range g.Sides {
		tables = append(tables, observation(g, side), actions(side))
	}
	tables = append(tables, scores(g), forecasts(g), endings(g), rules(g), draws(s), baselines(g), technologies(g))
	return append(sections, slices.DeleteFunc(tables, func(s Section) bool { return len(s.Rows) == 0 })...)
}

func table(topic, lead string, columns ...string) Section {
	return Section{Topic: topic, Lead: lead, Columns: columns}
}

func seatID(seat *env.Seat) string { return seat.ID }

func seats(g *env.Game) Section {
	t := table("spaces", "Seats, with the archetype and the policy of each:", "Side", "Seats", "Archetype", "Policy")
	for like := range runs(g.Seats, func(s *env.Seat) [3]string { return [...]string{s.SideID, s.ArchetypeID, s.PolicyID} }) {
		t.Add(code(like[0].SideID), code(foldEach(like, seatID)), code(like[0].ArchetypeID), code(like[0].PolicyID))
	}
	return t
}

func actions(side *env.Side) Section {
	t := table("spaces", fmt.Sprintf("An action of `%s` is one choice for each head:", side.ID), "Head", "Index", "Choice")
	for h, head := range side.Heads {
		t.Add(code(head.ID), "0", head.Choices[0])
		for _, verb := range side.Verbs {
			if verb.Head == h && verb.Targets > 0 {
				t.Add(code(head.ID), indices(verb.First, verb.Targets), fold(head.Choices[verb.First:][:verb.Targets]))
			}
		}
	}
	return t
}

func scores(g *env.Game) Section {
	t := table("reward", "Scores, whose change in a step is the reward:", "Side", "Score")
	for _, side := range g.Sides {
		for line := range strings.SplitSeq(g.ExplainScore(side), "\n") {
			t.Add(code(side.ID), line)
		}
	}
	return t
}

func forecasts(g *env.Game) Section {
	t := table("reward", "Questions that an agent may give a probability for:", "Side", "Forecast", "Question")
	for _, side := range g.Sides {
		for _, question := range g.Scenario.Sides[side.Knowledge.Side].Forecasts {
			t.Add(code(side.ID), code(question.ID), entry(question.Ask.Name, question.Ask.Parameters))
		}
	}
	return t
}

func endings(g *env.Game) Section {
	t := table("reward", "Endings:", "Ending", "When")
	for i, ending := range g.Spec.Endings {
		t.Add(code(ending), g.ExplainEnding(i))
	}
	return t
}

func rules(g *env.Game) Section {
	t := table("rules", "Policies. An interlock refuses an act; a rule can be broken, at a cost that is not in the reward:", "Policy", "Kind", "Terms")
	for _, policy := range g.Scenario.Policies {
		for _, line := range policy.Explain() {
			kind, terms, _ := strings.Cut(line, ": ")
			t.Add(code(policy.ID), kind, terms)
		}
	}
	return t
}

func baselines(g *env.Game) Section {
	t := table("baseline", "The methods of `scripted`, with the parameters that the scenario sets:", "Seats", "Method")
	method := func(s *env.Seat) string { return entry(s.Baseline.Method, s.Baseline.Parameters) }
	for like := range runs(g.Seats, method) {
		t.Add(code(foldEach(like, seatID)), method(like[0]))
	}
	return t
}

func technologies(g *env.Game) Section {
	t := table("technologies", "Technologies, and what they assume:", "Technology", "Class", "Status", "Assumes")
	for _, technology := range g.Scenario.Technologies {
		t.Add(code(technology.ID), technology.Class, technology.Status, strings.Join(technology.Assumptions, "; "))
	}
	return t
}

// entry prints a choice from a registry as a scenario file would have it.
func entry(name string, parameters *config.Node) string {
	if parameters != nil && parameters.Flow() != "{}" {
		name += ": " + parameters.Flow()
	}
	return code(name)
}
