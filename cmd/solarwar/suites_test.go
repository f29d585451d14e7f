package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
)

const suiteHeader = "format: 1\nsuite: {id: mine, version: 2, seeds: 4, first_seed: 100}\nentries:\n"

// mixedSuite has entries that differ in every way, and scores with different terms.
const mixedSuite = suiteHeader + `
  - {scenario: intercept}
  - {scenario: intercept, set: {sides.defence.link_loss: {uniform: [0.8, 1]}}}
  - {id: raid, scenario: intercept, side: attack, opponent: idle, seeds: 3, first_seed: 0}
  - {scenario: ./far, seeds: 2}
`

// withSuite moves to a new folder, and writes a suite below it, beside a scenario called far.
func withSuite(t *testing.T, text string) (path string) {
	t.Helper()
	far := fixture.Must(os.ReadFile(fixture.FarWatch()))
	t.Chdir(t.TempDir())
	fixture.Check(errors.Join(os.Mkdir("in", 0o755), os.WriteFile("in/far", far, 0o644), os.WriteFile("in/mine.yaml", []byte(text), 0o644)))
	return "in/mine.yaml"
}

func TestEachEntryIsPlayedAsItsScenarioAloneWouldBe(t *testing.T) {
	suite := report[evals.Report](t, "eval", withSuite(t, mixedSuite), "--agent=scripted", "--agent=idle")
	var want []evals.Result
	for _, entry := range [][]string{
		{"intercept/defence", "intercept", "--seeds=4", "--first-seed=100"},
		{"intercept/defence#2", "intercept", "--seeds=4", "--first-seed=100", "--set=sides.defence.link_loss={uniform: [0.8, 1]}"},
		{"raid", "intercept", "--seeds=3", "--side=attack", "--opponent=idle"},
		{"far-watch/commonwealth", "in/far", "--seeds=2", "--first-seed=100"},
	} {
		for _, alone := range report[evals.Report](t, append([]string{"eval", "--agent=scripted", "--agent=idle"}, entry[1:]...)...).Results {
			alone.Entry = entry[0]
			want = append(want, alone)
		}
	}
	if m := suite.Manifest; !reflect.DeepEqual(suite.Results, want) || m.Suite != "mine" || m.SuiteVersion != 2 || !m.Complete {
		t.Errorf("got %+v\nwant %+v", suite, want)
	}
}

func TestFlagsChangeASuite(t *testing.T) {
	path := withSuite(t, suiteHeader+`
  - {scenario: intercept, opponent: random, seeds: 2, set: {sides.defence.link_loss: 0.1, scenario.duration: 16 s}}
  - {scenario: intercept, side: defence, first_seed: 7}`)
	for flags, want := range map[string]string{
		"":                         "[defence random 100–101 defence scripted 7–10]",
		"--seeds=1":                "[defence random 100–100 defence scripted 7–7]",
		"--first-seed=0":           "[defence random 0–1 defence scripted 0–3]",
		"--opponent=scripted":      "[defence scripted 100–101 defence scripted 7–10]",
		"--side=attack":            "[attack random 100–101]",
		"--side=defence --seeds=1": "[defence random 100–100 defence scripted 7–7]",
	} {
		var got []any
		r := report[evals.Report](t, strings.Fields("eval "+path+" "+flags)...)
		for i, result := range r.Results {
			got = append(got, result.Side, result.Opponent, evals.Seeds{First: r.Manifest.Entries[i].Seeds.First, Count: result.Episodes})
		}
		if fmt.Sprint(got) != want {
			t.Errorf("%s: %v, want %s", flags, got, want)
		}
	}
	const last = "--set=sides.defence.link_loss=0.7"
	alone := report[evals.Report](t, "eval", "intercept", "--seeds=1", "--set=scenario.duration=16 s", last)
	if changed := report[evals.Report](t, "eval", path, "--seeds=1", last); changed.Results[0].RulesHash != alone.Results[0].RulesHash {
		t.Error("--set does not come after an entry's own overrides")
	}
}

func TestASuitesEpisodesKeepTheirEntryAndTheTermsOfTheirOwnScore(t *testing.T) {
	report[evals.Report](t, "eval", withSuite(t, mixedSuite), "--out=out")
	counts := map[string]int{}
	for _, row := range fixture.Must(parquet.ReadFile[struct {
		Entry    string   `parquet:"entry"`
		Scenario string   `parquet:"scenario"`
		Shots    *float64 `parquet:"outcome_shots"`
		Tanks    *float64 `parquet:"outcome_tanks_lost"`
	}]("out/episodes.parquet")) {
		counts[row.Entry]++
		if near := row.Scenario == "intercept"; (row.Shots != nil) != near || (row.Tanks != nil) == near {
			t.Errorf("%+v", row)
		}
	}
	if fmt.Sprint(counts) != "map[far-watch/commonwealth:2 intercept/defence:4 intercept/defence#2:4 raid:3]" {
		t.Error(counts)
	}
}

func TestASuiteIsPrintedAsARowForEachEntry(t *testing.T) {
	args := []string{"eval", withSuite(t, mixedSuite), "--agent=scripted", "--agent=idle"}
	text, _, _ := solarwar(args...)
	text, r := regexp.MustCompile(` +`).ReplaceAllString(text, " "), report[evals.Report](t, args...)
	scripted, idle := &r.Results[4], &r.Results[5]
	for _, line := range []string{
		strings.Join([]string{"raid idle 0–2", scripted.Cell("score"), scripted.Cell("compliance"), idle.Cell("score"), idle.Cell("compliance")}, " "),
		"intercept/defence#2 is intercept/defence with sides.defence.link_loss={uniform: [0.8, 1]}.",
	} {
		if !strings.Contains(text, "\n"+line+"\n") {
			t.Errorf("%q is not in:\n%s", line, text)
		}
	}
}

func TestASuitesShardsMergeIntoTheWhole(t *testing.T) {
	path := withSuite(t, mixedSuite)
	whole, _, _ := solarwar("eval", path, "--out=whole")
	report[evals.Report](t, "eval", path, "--shard=1/2", "--out=1")
	report[evals.Report](t, "eval", path, "--shard=2/2", "--out=2")
	if merged, stderr, _ := solarwar("merge", "2", "1", "--out=merged"); merged != whole || whole == "" {
		t.Errorf("merged:\n%s%s\nwhole:\n%s", merged, stderr, whole)
	}
	for _, file := range []string{evals.ReportFile, evals.EpisodesFile} {
		if !slices.Equal(fixture.Must(os.ReadFile("merged/"+file)), fixture.Must(os.ReadFile("whole/"+file))) {
			t.Errorf("%s differs", file)
		}
	}
	fixture.Check(os.WriteFile(path, []byte(strings.Replace(mixedSuite, "seeds: 3", "seeds: 5", 1)), 0o644))
	report[evals.Report](t, "eval", path, "--shard=2/2", "--out=other")
	if _, stderr, status := solarwar("merge", "1", "other"); status != badInput || !strings.Contains(stderr, "not of the same evaluation") {
		t.Errorf("shards with different seeds in an entry: status %d, %s", status, stderr)
	}
}

func TestAnInterruptedSuiteKeepsWhatIsFinished(t *testing.T) {
	command := evalCommand{Scenario: withSuite(t, mixedSuite), Agent: []string{"idle"}, Seeds: new(16)}
	ctx, interrupt := context.WithCancel(t.Context())
	played := 0
	r, err := fixture.Must(command.plan()).Play(ctx, 1, func(n int) {
		if played += n; played > 16 {
			interrupt()
		}
	})
	var text strings.Builder
	fixture.Check(r.Text(&text))
	if !errors.Is(err, context.Canceled) || r.Manifest.Complete || len(r.Results) != 2 ||
		!strings.Contains(text.String(), "In intercept/defence#2, idle is scored on only 8 episodes.") ||
		!regexp.MustCompile(`\nraid .*– +–\n`).MatchString(text.String()) {
		t.Errorf("%v, %s\n%s", err, fixture.Must(json.Marshal(r.Manifest)), &text)
	}
}

func TestABundledSuiteIsListedAndSoundAndCanBeCopied(t *testing.T) {
	listed := report[struct{ Suites []string }](t, "list").Suites
	if text, _, _ := solarwar("list"); !slices.Contains(listed, "smoke") || !slices.Contains(listed, "tactical") || !strings.Contains(text, "smoke-v1") {
		t.Errorf("%v\n%s", listed, text)
	}
	for _, name := range listed {
		t.Run(name, func(t *testing.T) {
			text, _, _ := solarwar("show", name)
			path := withSuite(t, text)
			if stdout, stderr, status := solarwar("lint", path); status != done || !strings.Contains(stdout, "ok, the suite "+name+"-v") {
				t.Errorf("status %d: %s%s", status, stdout, stderr)
			}
			if original, copied := report[evals.Report](t, "eval", name, "--seeds=1"), report[evals.Report](t, "eval", path, "--seeds=1"); !reflect.DeepEqual(original, copied) {
				t.Errorf("%+v\nits copy: %+v", original, copied)
			}
		})
	}
}

func TestAFaultInASuiteIsFoundBeforeAnythingIsPlayed(t *testing.T) {
	path := withSuite(t, "")
	for entry, cause := range map[string]string{
		"{scenario: intercept, sead: 3}":                          `unknown key "sead"`,
		"{side: attack}":                                          `missing key "scenario"`,
		"{scenario: intercept, seeds: 0}":                         "must be at least 1",
		"{scenario: intercept, id: first}":                        `duplicate id "first"`,
		"{scenario: intercept, set: [a=1]}":                       "expected paths and values",
		"{scenario: intercept, set: {a=1}}":                       "write PATH: VALUE",
		"{scenario: intercpt}":                                    `entry 2 (intercpt): unknown bundled file "intercpt"; did you mean "intercept"?`,
		"{scenario: gone.yaml}":                                   "cannot read in/gone.yaml",
		"{scenario: mine.yaml}":                                   "is a suite, and an entry needs a scenario",
		"{scenario: intercept, id: odd, side: atack}":             `entry 2 (odd): unknown side "atack"`,
		"{scenario: intercept, set: {sides.attack.colour: red}}":  `unknown key "colour"`,
		"{scenario: intercept, opponent: 'scripted,leakage=2'}":   "must be at most 1",
		"{scenario: intercept, opponent: remote}":                 "only built-in agents",
		"{scenario: intercept, opponent: 'idle| python,noise=0'}": "only built-in agents",
	} {
		fixture.Check(os.WriteFile(path, []byte(suiteHeader+"- {id: first, scenario: intercept}\n- "+entry), 0o644))
		for _, command := range [][]string{{"eval", path, "--out=out"}, {"lint", path}} {
			stdout, stderr, status := solarwar(command...)
			if _, err := os.Stat("out"); err == nil || stdout != "" || status != badInput || !strings.HasPrefix(stderr, path+":5: ") || !strings.Contains(stderr, cause) {
				t.Errorf("%s %s: status %d, %q; want %q", command[0], entry, status, stderr, cause)
			}
		}
	}
}

func TestMisusingASuiteExitsWithTwoAndItsCause(t *testing.T) {
	withSuite(t, mixedSuite)
	fixture.Check(os.WriteFile("empty.yaml", []byte(suiteHeader), 0o644))
	fixture.Check(os.WriteFile("typo.yaml", []byte(strings.Replace(mixedSuite, "suite:", "suit:", 1)), 0o644))
	fixture.Check(os.WriteFile("raid.yaml", []byte(suiteHeader+"- {scenario: intercept, side: attack}"), 0o644))
	refuses(t, map[string]string{
		"run smoke":                       "smoke is a suite, and run needs a scenario",
		"describe in/mine.yaml":           "describe needs a scenario",
		"bench tactical-v1":               "bench needs a scenario",
		"eval smoek":                      `did you mean "smoke"`,
		"show smoke-v9":                   "unknown version",
		"eval empty.yaml":                 "empty.yaml:3: a suite needs entries",
		"eval typo.yaml":                  `typo.yaml:2: unknown key "suit"; did you mean "suite"?`,
		"eval raid.yaml --side=defence":   "no entry of raid.yaml is left to play",
		"eval in/mine.yaml --side=attack": `entry 4 (./far): unknown side "attack"`,
		"eval in/mine.yaml --set=sides.defence.link_loss=0": "entry 4 (./far): sides.defence.link_loss=0",
		"eval in/mine.yaml --agent=scripted,commit_at=9s":   `entry 3 (raid): commit_at=9s: unknown key`,
		"eval in/mine.yaml --shard=1/3 --out=out":           "entry 4 (./far): 3 shards need",
	})
}

// refuses checks that each command is bad input, for its cause.
func refuses(t *testing.T, causes map[string]string) {
	t.Helper()
	for command, cause := range causes {
		if _, stderr, status := solarwar(strings.Fields(command)...); status != badInput || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d, %q; want %q", command, status, stderr, cause)
		}
	}
}
