package env_test

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/observe"
	"github.com/solarwar/solarwar/env/internal/scoring"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

func TestTheManualNamesEveryKey(t *testing.T) {
	hardware := slices.Concat(keysOf(reflect.TypeFor[scenarios.Technology](), "yaml"), keysOf(reflect.TypeFor[scenarios.Archetype](), "yaml"))
	rest := slices.DeleteFunc(keysOf(reflect.TypeFor[scenarios.Scenario](), "yaml"), func(key string) bool { return slices.Contains(hardware, key) })

	manualPage("hardware.md").mustName(t, hardware)
	manualPage("scenarios.md").mustName(t, rest)
	manualPage("doctrines.md").mustName(t, keysOf(reflect.TypeFor[doctrine.Doctrine](), "yaml"))
	manualPage("environment.md").mustName(t, keysOf(reflect.TypeFor[belief.Summary](), "json"))
	manualPage("evaluation.md").mustName(t, keysOf(reflect.TypeFor[env.Decision](), "json"))
}

func TestTheManualHasARowForEveryEntryWithItsParameters(t *testing.T) {
	mustTabulate(t, manualPage("scenarios.md"), control.Verbs)
	mustTabulate(t, manualPage("scenarios.md"), scoring.Measures)
	mustTabulate(t, manualPage("scenarios.md"), scoring.Conditions)
	mustTabulate(t, manualPage("scenarios.md"), scoring.Questions)
	mustTabulate(t, manualPage("hardware.md"), control.Controllers)
	mustTabulate(t, manualPage("environment.md"), observe.Blocks)
}

func TestTheManualNamesEveryObservedField(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		game := fixture.Must(env.Load(path))
		s := game.Scenario
		for _, side := range game.Sides {
			ids := slices.Concat(s.EntityNames().IDs, s.ArchetypeNames().IDs, s.TechnologyNames().IDs, s.PolicyNames().IDs, side.Knowledge.Findings)
			parts := strings.Split(strings.Join(side.Fields, "."), ".")
			parts = slices.DeleteFunc(parts, func(part string) bool { return slices.Contains(ids, part) })
			for i, part := range parts {
				if stem := strings.TrimRight(part, "0123456789"); stem != part {
					parts[i] = stem + "N" // as in trackN
				}
			}
			manualPage("environment.md").mustName(t, parts)
		}
	})
}

// passage is a page of the manual, or a part of one.
type passage struct{ where, text string }

// manualPage returns a page, and what campaigns add to it.
func manualPage(name string) passage {
	text := slices.Concat(fixture.Must(os.ReadFile(fixture.Path("docs/"+name))), fixture.Must(os.ReadFile(fixture.Path("docs/campaigns.md"))))
	return passage{name, regexp.MustCompile("(?s)```.*?```").ReplaceAllString(string(text), "")} // an example explains nothing
}

// mustName requires each name to be a word in one of the passage's code spans.
func (p passage) mustName(t *testing.T, names []string) {
	t.Helper()
	code := strings.Join(regexp.MustCompile("`[^`]*`").FindAllString(p.text, -1), "")
	words := regexp.MustCompile(`\w+`).FindAllString(code, -1)
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		if !slices.Contains(words, name) {
			t.Errorf("%s does not name `%s`", p.where, name)
		}
	}
}

// mustTabulate requires a table's row to start with each of a registry's names, and to name that entry's parameters.
func mustTabulate[C any, T config.Binder[C]](t *testing.T, page passage, registry config.Registry[C, T]) {
	t.Helper()
	for _, name := range registry.Names() {
		row := regexp.MustCompile("(?m)^\\| `" + name + "` \\|.*").FindString(page.text)
		if row == "" {
			t.Errorf("%s has no row for `%s`", page.where, name)
			continue
		}
		if _, staffwork := any(registry[name]()).(control.Staffwork); staffwork {
			row = page.text // they share their parameters
		}
		passage{"the row for " + name + " in " + page.where, row}.mustName(t, keysOf(reflect.TypeOf(registry[name]()), "yaml"))
	}
}

// keysOf returns the keys that a type is written with in a format, at any depth.
func keysOf(t reflect.Type, format string) (keys []string) {
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice:
		return keysOf(t.Elem(), format)
	case reflect.Struct:
		for field := range t.Fields() {
			if key, _, _ := strings.Cut(field.Tag.Get(format), ","); key != "" {
				keys = append(append(keys, key), keysOf(field.Type, format)...)
			} else if field.Anonymous && field.Type.Kind() == reflect.Struct {
				keys = append(keys, keysOf(field.Type, format)...)
			}
		}
	}
	return keys
}
