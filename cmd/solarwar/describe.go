package main

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/units"
)

type describeCommand struct {
	Scenario string `arg:"" help:"A bundled name or a path."`
	overrides
	format
}

func (d *describeCommand) Run(c console) error {
	game, err := env.Load(d.Scenario, d.Set...)
	if err != nil {
		return err
	}
	return d.print(c, game.Spec, func(w io.Writer) error {
		_, err := io.WriteString(w, describe(game))
		return err
	})
}

func describe(g *env.Game) string {
	var text strings.Builder
	section := func(indent, title string, lines ...string) {
		fmt.Fprintf(&text, "%s%s\n", indent, title)
		for _, line := range lines {
			fmt.Fprintf(&text, "%s  %s\n", indent, line)
		}
	}
	s := g.Scenario
	fmt.Fprintf(&text, "%s (rules %s): %s\n%s\n\nUp to %d decisions, one every %s.\n",
		s.Name(), g.Spec.RulesHash, s.Title, s.Summary, g.Spec.Steps, units.Format(s.Interval, "s"))

	for _, side := range g.Sides {
		section("", "\nSide "+side.ID)
		var seats []string
		for _, seat := range side.Seats {
			seats = append(seats, fmt.Sprintf("%s: a %s under the policy %s; baseline %s", seat.ID, seat.ArchetypeID, seat.PolicyID, seat.Baseline.Method))
		}
		section("  ", "Seats", seats...)
		section("  ", fmt.Sprintf("Observation: %d fields", len(side.Fields)), fieldRuns(side.Fields)...)
		for _, head := range side.Heads {
			var choices []string
			for i, choice := range head.Choices {
				choices = append(choices, fmt.Sprintf("%2d %s", i, choice))
			}
			section("  ", "Action head "+head.ID, choices...)
		}
		if len(side.Questions) > 0 {
			section("  ", "Forecasts", side.Questions...)
		}
		section("  ", "Score; a step's reward is its change", strings.Split(g.ExplainScore(side), "\n")...)
	}
	for i := range s.Policies {
		section("", "\nPolicy "+s.Policies[i].ID, s.Policies[i].Explain()...)
	}
	var endings, hardware []string
	for i, ending := range g.Spec.Endings {
		endings = append(endings, ending+": "+g.ExplainEnding(i))
	}
	section("", "\nEndings", endings...)
	for _, t := range s.Technologies {
		hardware = append(hardware, strings.Join(append([]string{fmt.Sprintf("%s: %s, %s", t.ID, t.Class, t.Status)}, t.Assumptions...), "; assumes "))
	}
	section("", "\nTechnologies", hardware...)
	return text.String()
}

var numbered = regexp.MustCompile(`^(track|threat|peer)\d+$`)

// fieldRuns puts the fields of one object on one line, and folds the numbered objects of a kind into the first.
func fieldRuns(fields []string) (lines []string) {
	var last string
	for i, field := range fields {
		object, name, _ := strings.Cut(field, ".")
		if object == "site" {
			site, rest, _ := strings.Cut(name, ".")
			object, name = object+"."+site, rest
		}
		switch match := numbered.FindStringSubmatch(object); {
		case match != nil && object != match[1]+"0":
			if object != last {
				line, _, _ := strings.Cut(lines[len(lines)-1], " (and so on")
				lines[len(lines)-1] = line + " (and so on to " + object + ")"
			}
		case object != last:
			lines = append(lines, fmt.Sprintf("%3d %s: %s", i, object, name))
		default:
			lines[len(lines)-1] += ", " + name
		}
		last = object
	}
	return lines
}
