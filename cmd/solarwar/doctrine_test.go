package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
)

func TestACopiedDoctrinePlaysAsItsOriginalUntilItIsEdited(t *testing.T) {
	original, _, _ := solarwar("show", "human_network_defense")
	path := filepath.Join(t.TempDir(), "mine.yaml")
	digest := func(agent string) any {
		return report[evals.Report](t, "eval", "cinder-seed", "--seeds", "2", "--agent", agent).Results[0].Digest
	}
	save := func(old, edited string) {
		fixture.Check(os.WriteFile(path, []byte(strings.Replace(original, old, edited, 1)), 0o644))
	}
	bundled := digest("htn")
	if save("", ""); digest("htn,doctrine="+path) != bundled {
		t.Error("the copy plays differently")
	}
	if save("risk_tolerance: 0.4", "risk_tolerance: 1"); digest("htn,doctrine="+path) == bundled {
		t.Error("the edit changes nothing")
	}
	for edited, want := range map[string]string{"risk_tolrance: 0.4": "risk_tolerance", "risk_tolerance: 4": "at most 1"} {
		save("risk_tolerance: 0.4", edited)
		if _, stderr, status := solarwar("lint", path); status != badInput || !strings.HasPrefix(stderr, path+":7:") || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, %s", edited, status, stderr)
		}
	}
}

// A server takes overrides and an opponent from its clients, and refuses only an opponent that plainly names a file.
func TestAScenarioCannotMakeAnAgentOpenADoctrine(t *testing.T) {
	for _, agent := range []string{"htn", "htn,budget=200 #doctrine", "scripted,rules=obey #doctrine=x.yaml"} {
		_, stderr, status := solarwar("run", "cinder-seed", "--opponent", agent, "--set", "sides.bloom.baseline.parameters.doctrine="+fixture.Path("doctrine/bundled/alien_open_war.yaml"))
		if status != badInput || !strings.Contains(stderr, "only a bundled doctrine") {
			t.Errorf("%s: status %d, %s", agent, status, stderr)
		}
	}
}
