package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/evals/tune"
	"github.com/solarwar/solarwar/internal/fixture"
)

const quickTune = "tune intercept --trials=2 --seeds=2 --fresh-seeds=2 "

func TestBothFormsThatTunePrintsPlayTheSame(t *testing.T) {
	folder := t.TempDir()
	text, stderr, _ := solarwar(append(strings.Fields(quickTune+"--vary=commit_at=3min..300s"), "--out", folder)...)
	printed := regexp.MustCompile(`\n--agent (\S+min)\nparameters: (.*kill_chance.*)\n$`).FindStringSubmatch(text)
	if printed == nil {
		t.Fatalf("%s%s", text, stderr)
	}
	digest := func(flags ...string) string {
		return report[evals.Report](t, append([]string{"eval", "intercept", "--seeds=4"}, flags...)...).Results[0].Digest
	}
	if flag := digest("--agent", printed[1]); flag != digest("--set", "sides.defence.baseline.parameters="+printed[2]) || flag == digest() {
		t.Errorf("%s and %s differ, or change nothing", printed[1], printed[2])
	}
	if saved := string(fixture.Must(os.ReadFile(filepath.Join(folder, tune.ReportFile)))); !strings.Contains(saved, `"agent": "`+printed[1]) {
		t.Errorf("saved: %s", saved)
	}
}

func TestTuneScoresTracksOnlyForAMetricOfThem(t *testing.T) {
	for metric, want := range map[string]bool{"score": false, "class_brier": true, "track_purity": true} {
		r := report[tune.Report](t, strings.Fields(quickTune+"--vary=kill_chance=0.5..1 --metric="+metric)...)
		for name := range r.Best.Metrics {
			if !want && (&evals.Metric{Name: name}).OfTracks() {
				t.Errorf("tuning %s scored %s", metric, name)
			}
		}
		if _, scored := r.Best.Metrics["track_coverage_90"]; scored != want {
			t.Errorf("tuning %s gives %v", metric, r.Best.Metrics)
		}
	}
}

func TestABadSearchExitsWithTwoAndItsCause(t *testing.T) {
	const sound = quickTune + "--vary=kill_chance=0.5..1 "
	refuses(t, map[string]string{
		quickTune:                                                   "--vary",
		"tune smoke --vary=noise=0..1":                              "tune needs a scenario",
		quickTune + "--vary=commit_at=30s":                          "KEY=LOW..HIGH",
		quickTune + "--vary=noise=0...5":                            "KEY=LOW..HIGH",
		quickTune + "--vary=noise=1..0":                             "must be below",
		quickTune + "--vary=commit_at=1s..2m":                       "is a length",
		quickTune + "--vary=commit_at=1..2":                         "has no unit",
		quickTune + "--vary=comit_at=1s..2s":                        `did you mean "commit_at"`,
		quickTune + "--vary=kill_chance=0..1":                       "must be above 0",
		quickTune + "--vary=noise=0..2":                             "must be at most 1",
		sound + "--vary=kill_chance=0.1..1":                         "two ranges",
		sound + "--agent=scripted|idle":                             "is a pool",
		sound + "--metric=scor":                                     `did you mean "score"`,
		sound + "--metric=steps":                                    "neither more nor less",
		sound + "--side=attack":                                     `unknown key "kill_chance"`,
		sound + "--min-compliance=99":                               "from 0 to 1",
		sound + "--trials=0":                                        "trials",
		sound + "--fresh-seeds=0":                                   "from 1 to",
		quickTune + "--agent=idle --vary=noise=0..1 --metric=brier": "brier does not apply",
	})
}
