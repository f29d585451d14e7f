package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/cockroachdb/datadriven"

	"github.com/solarwar/solarwar/internal/fixture"
)

// Hashes cover the last bits of floats, which differ between platforms.
var hashes = regexp.MustCompile(`\b[0-9a-f]{16}\b`)

// Each scenario has a file of commands and what they print. A difference means that episodes have
// changed: raise the engine's revision or the agents', run go test ./cmd/solarwar -rewrite, and
// review the diff as you would code.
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
