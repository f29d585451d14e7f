package describe

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/fixture"
)

func TestFoldKeepsOnlyWhatDiffers(t *testing.T) {
	for want, names := range map[string][]string{
		"own":                          {"own"},
		"track{9…11}":                  {"track9", "track10", "track11"},
		"track{1, 11}":                 {"track1", "track11"},
		"is.{warhead, waker}":          {"is.warhead", "is.waker"},
		"declare track {0…1} real":     {"declare track 0 real", "declare track 1 real"},
		"{lase, lase east of} track 0": {"lase track 0", "lase east of track 0"},
		"{ark, farm}":                  {"ark", "farm"},
	} {
		if got := fold(names); got != want {
			t.Errorf("%q folds to %q, not %q", names, got, want)
		}
	}
}

// unfold undoes [fold] for each item of a list.
func unfold(list string) (names []string) {
	for list != "" {
		item, rest, _ := strings.Cut(list, ", ")
		prefix, _, folded := strings.Cut(item, "{")
		if !folded {
			names, list = append(names, item), rest
			continue
		}
		middles, after, _ := strings.Cut(list[len(prefix)+1:], "}")
		suffix, rest, _ := strings.Cut(after, ", ")
		var from, to int
		if _, err := fmt.Sscanf(middles, "%d…%d", &from, &to); err == nil {
			for middles = fmt.Sprint(from); from < to; from++ {
				middles += fmt.Sprint(", ", from+1)
			}
		}
		for middle := range strings.SplitSeq(middles, ", ") {
			names = append(names, prefix+middle+suffix)
		}
		list = rest
	}
	return names
}

func TestAFoldedObservationGivesEveryFieldItsIndex(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		game := fixture.Must(env.Load(path))
		for _, side := range game.Sides {
			var fields []string
			for _, row := range observation(game, side).Rows {
				first := len(fields)
				for _, object := range unfold(strings.Trim(row[2], "`")) {
					for _, name := range unfold(row[3]) {
						fields = append(fields, object+"."+name)
					}
				}
				if want := indices(first, len(fields)-first); row[1] != want {
					t.Errorf("%q covers %s", row, want)
				}
			}
			if !slices.Equal(fields, side.Fields) {
				t.Errorf("%s unfolds to %q, not %q", side.ID, fields, side.Fields)
			}
		}
	})
}

func ExampleMarkdown() {
	s := Section{Lead: "Opponents of `defence`:", Columns: []string{"Side", "Agent"}}
	s.Add("`attack`", "idle")
	s.Add("`attack`", "idle|random")
	fmt.Print(Markdown(s), Text(s))
	// Output:
	// Opponents of `defence`:
	//
	// | Side | Agent |
	// |---|---|
	// | `attack` | idle |
	// |  | idle\|random |
	// Opponents of defence:
	//   attack  idle
	//           idle|random
}

func TestDrawsFindsPriorsAtAnyDepth(t *testing.T) {
	game := fixture.Must(env.Load("intercept", "sides.defence.link_loss=0.25",
		"technologies.kill_net.fuze.reliability={uniform: [0.25, 0.75]}", "entities.farm.at.offset=[1 km, {normal: [2 km, 3 km]}, 0 m]"))
	text := Markdown(draws(game.Scenario))
	for row, wanted := range map[string]bool{
		"`fuze.reliability` | 0.25 to 0.75":      true,
		"`at.offset` | [1 km, 2 km ± 3 km, 0 m]": true,
		"link_loss": false,
	} {
		if strings.Contains(text, row) != wanted {
			t.Errorf("%q should be listed: %t, in\n%s", row, wanted, text)
		}
	}
}
