package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
)

// Hashes cover the last bits of floats, which differ between platforms.
var hashes = regexp.MustCompile(`\b[0-9a-f]{16}\b`)

// Each scenario has a file of commands and what they print. After an intended change, run
// go test ./cmd/solarwar -rewrite, and review the diff as you would code.
func TestPlaythroughs(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, scenario string) {
		name := strings.TrimSuffix(filepath.Base(scenario), ".yaml")
		datadriven.RunTest(t, fixture.Path("testdata/playthroughs/"+name), func(t *testing.T, d *datadriven.TestData) string {
			stdout, stderr, status := solarwar(append([]string{d.Cmd, scenario}, strings.Fields(d.Input)...)...)
			if status != done {
				t.Fatal(stderr)
			}
			return hashes.ReplaceAllString(stdout, "(hash)")
		})
	})
}

// The file of fingerprints says how episodes went under each rules hash and revision of the agents.
// -rewrite adds a line for new rules, and never changes one.
func TestEpisodesChangeOnlyWithTheirRevision(t *testing.T) {
	path := fixture.Path("testdata/playthroughs/fingerprints")
	fixture.EachScenario(t, func(t *testing.T, scenario string) {
		played := report[evals.Report](t, "eval", scenario, "--seeds", "40", "--agent", "scripted", "--agent", "random")
		fingerprint := ""
		for _, result := range played.Results {
			for _, metric := range []string{"score", "steps", "class_brier"} {
				fingerprint += fmt.Sprintf(" %.4f", result.Metrics[metric].Mean)
			}
		}
		key := fmt.Sprintf("%s rules=%s agents=%d", played.Results[0].Scenario, played.Results[0].RulesHash, played.Manifest.Agents)
		recorded := string(fixture.Must(os.ReadFile(path)))
		switch {
		case strings.Contains(recorded, key+fingerprint+"\n"):
		case strings.Contains(recorded, key+" "):
			t.Errorf("episodes have changed under %s, to%s: raise engine.Revision or agents.Revision", key, fingerprint)
		case flag.Lookup("rewrite").Value.String() == "true":
			fixture.Check(os.WriteFile(path, []byte(recorded+key+fingerprint+"\n"), 0o644))
		default:
			t.Errorf("%s is new: run go test ./cmd/solarwar -rewrite", key)
		}
	})
}
