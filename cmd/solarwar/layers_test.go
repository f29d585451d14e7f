package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
)

const module = "github.com/solarwar/solarwar/"

// layers lists the folders from the top down. A package belongs to the longest that it starts with.
var layers = []string{
	"cmd", "dashboards", "evals", "agents", "checkpoints", "env/rpc", "env", "env/audit", "env/internal",
	"env/internal/observe", "env/control", "env/belief", "env/grid", "scenarios", "doctrine", "internal",
}

func layer(path string) int {
	for ; path != ""; path = path[:max(0, strings.LastIndex(path, "/"))] {
		if i := slices.Index(layers, path); i >= 0 {
			return i
		}
	}
	return -1
}

func TestAFolderImportsOnlyThoseBelowItAndAgentsNeverTheTruth(t *testing.T) {
	listing := fixture.Must(exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output())
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		importer := strings.TrimPrefix(paths[0], module)
		if layer(importer) < 0 {
			t.Errorf("%s is in no layer", importer)
		}
		for _, path := range paths[1:] {
			imported, ours := strings.CutPrefix(path, module)
			if ours && (layer(imported) < layer(importer) || strings.HasPrefix(importer, "agents") && imported == "env/audit") {
				t.Errorf("%s imports %s", importer, imported)
			}
		}
	}
}
