package config_test

import (
	"encoding/json"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
)

func TestAnyTextSurvivesBeingWrittenOnOneLine(t *testing.T) {
	fixture.Property(t, 2000, func(t *rapid.T) {
		text := rapid.StringMatching(`(null|\.\.\.|[-a1. *%:,#{"\n~é]){0,4}`).Draw(t, "text")
		for _, value := range []any{text, map[string]any{text: []string{text, text}}} {
			written := fixture.Must(config.Parse("json", fixture.Must(json.Marshal(value))))
			read, err := config.Parse("flow", []byte(written.Flow()))
			if err != nil || read.Flow() != written.Flow() || string(fixture.Must(read.MarshalJSON())) != string(fixture.Must(written.MarshalJSON())) {
				t.Fatalf("%q is written as %s: %v", value, written.Flow(), err)
			}
		}
	})
}

func TestAMappingOfPathsBecomesOverridesInOrder(t *testing.T) {
	set := fixture.Must(config.Parse("set.yaml", []byte("b.c: 23 km/s\na:\n  uniform:\n    - -1\n    - 2\nd: null\ne: ['x, y', 'null']")))
	want := []string{"b.c=23 km/s", "a={uniform: [-1, 2]}", "d=null", `e=["x, y", "null"]`}
	if got, err := set.Overrides(); !slices.Equal(got, want) {
		t.Errorf("%q, %v", got, err)
	}
}
