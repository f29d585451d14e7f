package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/rpc"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

func solarwar(args ...string) (stdout, stderr string, status int) {
	var out, err strings.Builder
	status = execute(context.Background(), args, console{&out, &err})
	return out.String(), err.String(), status
}

func report[T any](t *testing.T, args ...string) (value T) {
	t.Helper()
	stdout, stderr, status := solarwar(append(args, "--json")...)
	if err := json.Unmarshal([]byte(stdout), &value); err != nil || status != done {
		t.Fatalf("%v: status %d, %v, %s", args, status, err, stderr)
	}
	return value
}

func TestEvalWritesAReportAndARowForEachEpisode(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new")
	args := []string{"eval", "intercept", "--agent", "scripted", "--agent", "idle,label=still", "--seeds", "12", "--first-seed", "5", "--out", folder}
	printed := report[evals.Report](t, args...)
	var saved evals.Report
	fixture.Check(json.Unmarshal(fixture.Must(os.ReadFile(filepath.Join(folder, "report.json"))), &saved))
	if fmt.Sprint(printed) != fmt.Sprint(saved) || len(saved.Results) != 2 || !saved.Manifest.Complete {
		t.Fatalf("printed %+v\nsaved %+v", printed, saved)
	}

	rows := fixture.Must(parquet.ReadFile[struct {
		Agent string   `parquet:"agent"`
		Rules string   `parquet:"rules_hash"`
		Seed  int64    `parquet:"seed"`
		Score *float64 `parquet:"score"`
	}](filepath.Join(folder, "episodes.parquet")))
	mean := 0.0
	for i, row := range rows[12:] {
		if mean += *row.Score / 12; row.Agent != "still" || row.Seed != int64(5+i) || row.Rules != saved.Results[1].RulesHash {
			t.Errorf("row %d: %+v", i, row)
		}
	}
	if math.Abs(mean-saved.Results[1].Metrics["score"].Mean) > 1e-12 {
		t.Errorf("the rows' mean score is %v", mean)
	}
	if _, stderr, status := solarwar(args...); status != badInput || !strings.Contains(stderr, "already holds") {
		t.Errorf("a second run into the folder: status %d, %s", status, stderr)
	}
}

func TestMergedShardsEqualTheWholeAndGapsAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	eval := func(folder string, flags ...string) evals.Report {
		return report[evals.Report](t, append([]string{"eval", "intercept", "--agent=scripted", "--agent=idle", "--seeds=20", "--out", folder}, flags...)...)
	}
	whole := eval("whole")
	for _, i := range []string{"1", "2", "3"} {
		eval(i, "--shard", i+"/3")
	}
	eval("other", "--shard=3/3", "--set=sides.defence.link_loss=0")
	if merged := report[evals.Report](t, "merge", "3", "1", "2", "--out", "merged"); fmt.Sprint(merged) != fmt.Sprint(whole) {
		t.Errorf("merged %+v\nwhole %+v", merged, whole)
	}
	if string(fixture.Must(os.ReadFile("merged/episodes.parquet"))) != string(fixture.Must(os.ReadFile("whole/episodes.parquet"))) {
		t.Error("the episodes differ")
	}
	for folders, cause := range map[string]string{
		"1 3": "shard 2 of 3 is missing", "1 2 2 3": "both hold shard 2", "1 2 other": "not of the same evaluation", "1 whole": "made with --shard",
	} {
		if _, stderr, status := solarwar(strings.Fields("merge " + folders)...); status != badInput || !strings.Contains(stderr, cause) {
			t.Errorf("merge %s: status %d, %s", folders, status, stderr)
		}
	}
}

func TestRunPlaysTheEpisodeThatEvalScores(t *testing.T) {
	told := report[evals.Report](t, "run", "intercept", "--seed", "9", "--side", "attack", "--opponent", "random")
	scored := report[evals.Report](t, "eval", "intercept", "--first-seed", "9", "--seeds", "1", "--side", "attack", "--opponent", "random")
	if told.Results[0].Digest != scored.Results[0].Digest {
		t.Errorf("run %+v, eval %+v", told.Results, scored.Results)
	}
}

func TestAShownFileIsTheBundledScenario(t *testing.T) {
	for _, listed := range report[struct{ Scenarios []struct{ Name string } }](t, "list").Scenarios {
		text, _, _ := solarwar("show", listed.Name)
		path := filepath.Join(t.TempDir(), "copy.yaml")
		fixture.Check(os.WriteFile(path, []byte(text), 0o644))
		original := report[env.Spec](t, "describe", listed.Name).RulesHash
		changed := report[env.Spec](t, "describe", path, "--set", "scenario.duration=1 day").RulesHash
		if stdout, _, status := solarwar("lint", path); status != done || !strings.Contains(stdout, original) || changed == original {
			t.Errorf("%s has rules %s, and %s when changed; its copy: %s", listed.Name, original, changed, stdout)
		}
	}
}

func TestBadInputExitsWithTwoAndItsCause(t *testing.T) {
	for command, cause := range map[string]string{
		"evl":                                      `did you mean "eval"`,
		"eval":                                     "<scenario>",
		"eval intercept --seeds 0":                 "from 1 to",
		"eval intercept --workers=-1":              "from 0 to 1024",
		"eval intercept --side offence":            "unknown side",
		"eval intercept --opponent nobody":         "unknown agent",
		"eval point-defence":                       "library",
		"run missing.yaml":                         "cannot read missing.yaml",
		"run intercept --seed 9223372036854775808": "below 2^63",
		"eval intercept --shard 0/2 --out x":       "from 1 to N",
		"show nothing":                             "unknown bundled file",
		"serve --listen nowhere":                   "HOST:PORT",
		"bench --batch 0":                          "from 1 to",
		"lint intercept --set sides.defence.observation.0=radar":                 "unknown observation block",
		"lint intercept --set sides.defence.actions.0.verbs.fire.with=data_link": "not a launcher",
		"show intercept-v9": "unknown version",
		"eval intercept --agent idle --agent random,label=idle":                                    "two agents",
		"lint intercept --set archetypes.battery.stored_energy=0J":                                 "more than the stored_energy",
		"lint intercept --set sides.defence.actions.0.verbs.fire.with=decoy_driver":                "no seat of this side carries",
		"lint intercept --set policies.0.fallback.behavior=spare_the_wounded":                      "a fallback needs on",
		"lint intercept --set endings.0.when.rounds_gone.side=civilians":                           "holds from the start",
		"lint intercept --set endings.0.id=time_limit":                                             "choose another",
		"lint intercept --set sides.defence.observation.1=own_state":                               "listed twice",
		"lint intercept --set entities.lookout.count=29000 --set sides.defence.tracking.slots=256": "over the limit of 256",
		"lint intercept --set sides.attack.baseline.method=pray":                                   "unknown method",
		"lint intercept --set policies.0.allowed_actions=[shoot]":                                  "unknown verb",
		"lint intercept --set endings.0.when.rounds_gone.side=martians":                            "intercept:",
		"lint intercept --set entities.courier.at.course.arrives_after=1s":                         "faster than 0.01 c",
		"lint intercept --set technologies.data_link.radio.beacon=1us":                             "periods are so short",
		"lint intercept --set archetypes.interceptor.controller.homing.looks=[]":                   "needs looks",
		"lint duel --set entities.courier.cued.speed_error=0.5c":                                   "at most",
		"lint duel --set archetypes.battery.stored_energy=0J":                                      "needs power",
		"lint duel --set entities.courier.value=0":                                                 "has a value to lose",
		"lint duel --set sides.evader.actions.helm.verbs.0.thrust.throttle=1%":                     "at least 0.02",
		"lint formation --set entities.convoy.charted=false":                                       "none is protected",
		"lint formation --set technologies.ion_drive.engine.slice=1s":                              "more than 1000 slices",
		"lint thermal --set entities.luna.reports_to=[]":                                           "those whom it asks",
		"lint thermal --set technologies.civil_load.derates=[300K,400K]":                           "only a beam",
		"lint thermal --set archetypes.helios.thermal_nodes.0.links.0.to=core":                     "unknown thermal node",
		"lint search --set technologies.lidar.sensor.exposure=1s":                                  "shorter than an echo",
		"lint search --set sides.pickets.tracking.sectors.around=waker":                            "unknown charted entity",
		"tournament cinder-seed --agent human_diplomcy":                                            `did you mean "human_diplomacy"`,
		"tournament cinder-seed --agent alien_open_war":                                            "a doctrine for a settler",
		"tournament cinder-seed --sweep escalation_rte=0,1":                                        `did you mean "escalation_rate"`,
		"tournament cinder-seed --sweep escalation_rate=0,2":                                       "at most 1",
		"tournament duel --sweep noise=1":                                                          "two values or more",
		"tournament duel --sweep noise=0,0":                                                        "all different",
		"tournament duel --agent idle --agent idle":                                                "two entrants are called",
		"tournament duel --agent idle,noise=1 --sweep noise=0,1":                                   "already has a value",
		"tournament duel --sweep noise=0,1 --seeds 1000000":                                        "at most 1000000 episodes",
		"tournament formation --opponent idle":                                                     "no other side",
	} {
		if _, stderr, status := solarwar(strings.Fields(command)...); status != badInput || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d, %q; want %q", command, status, stderr, cause)
		}
	}
}

// Whatever is done to one line of a file, it is refused as bad input, or it plays.
func TestAMangledFileNeverPanics(t *testing.T) {
	values := []string{"", "0", "-1", "1e30", "1e-30", "[]", "{}", "null", "x", "1e20 m", "1e-9 s", "1e9 s", "true", "[a, a]", "{a: b}", "ark", "1"}
	fixture.EachScenario(t, func(t *testing.T, path string) {
		text := string(fixture.Must(os.ReadFile(path)))
		for _, library := range scenarios.Libraries() {
			if strings.Contains(text, "["+library+"]") {
				text = strings.Replace(text, "include: ["+library+"]", strings.Replace(string(fixture.Must(scenarios.Text(library))), "format: 1", "", 1), 1)
			}
		}
		mangled, statuses := filepath.Join(t.TempDir(), "mangled.yaml"), map[int]int{}
		cases := 400
		if strings.Contains(text, "polity:") {
			cases = 80 // a campaign takes far longer to play
		}
		fixture.Property(t, cases, func(t *rapid.T) {
			at := int(rapid.Uint64().Draw(t, "where") * 0x9e3779b97f4a7c15 >> 33 % uint64(len(text)))
			before, after, _ := strings.Cut(text[at:], ": ")
			end := strings.IndexAny(after+"\n", ",}\n")
			edited := text[:at] + before + ": " + rapid.SampledFrom(values).Draw(t, "value") + after[end:]
			if rapid.Bool().Draw(t, "delete the line instead") {
				edited = text[:strings.LastIndex(text[:at], "\n")+1] + text[at+strings.Index(text[at:], "\n")+1:]
			}
			fixture.Check(os.WriteFile(mangled, []byte(edited), 0o644))
			_, stderr, status := solarwar("run", mangled, "--agent", "scripted,noise=0.1", "--json")
			if statuses[status]++; status != done && (status != badInput || !strings.HasPrefix(stderr, mangled+":")) {
				t.Fatalf("status %d: %s", status, stderr)
			}
		})
		if statuses[done] == 0 || statuses[badInput] == 0 {
			t.Errorf("the test has no power: %v", statuses)
		}
	})
}

func TestServeStepsWorldsAndCountsThemInItsMetrics(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	status := make(chan int)
	go func() {
		status <- execute(ctx, []string{"serve", "--listen", "127.0.0.1:0", "--token", "secret", "--json"}, console{writer, os.Stderr})
	}()
	var addresses struct{ GRPC, Metrics string }
	fixture.Check(json.NewDecoder(bufio.NewReader(reader)).Decode(&addresses))

	client := fixture.Must(rpc.Dial(addresses.GRPC, "secret", nil))
	defer client.Close()
	worlds := fixture.Must(client.NewVector(ctx, scenarios.Files{Root: "intercept"}, env.Options{Worlds: 3}, ""))
	frame := worlds.Layout().NewFrame()
	fixture.Check(worlds.Reset(env.ResetOptions{}, frame))
	for range 130 {
		fixture.Check(worlds.Step(worlds.Layout().NewActions(), frame))
	}
	for token, wanted := range map[string][]string{
		"secret": {"solarwar_env_steps_total 390\n", "solarwar_episodes_total 3\n", "solarwar_worlds 3\n", "go_goroutines"},
		"guess":  {"Bearer TOKEN"},
	} {
		request := fixture.Must(http.NewRequestWithContext(ctx, http.MethodGet, addresses.Metrics, nil))
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := http.DefaultClient.Do(request)
		fixture.Check(err)
		body := string(fixture.Must(io.ReadAll(response.Body)))
		response.Body.Close()
		for _, want := range wanted {
			if !strings.Contains(body, want) {
				t.Errorf("with token %s, %q is not in:\n%s", token, want, body)
			}
		}
	}
	if stop(); <-status != done {
		t.Error("the server did not stop cleanly")
	}
}

func TestBenchReportsEachInterface(t *testing.T) {
	results := report[struct{ Results []map[string]any }](t, "bench", "--workers", "1", "--batch", "4", "--time", "1ms").Results
	for i, through := range []string{"go", "grpc"} {
		if r := results[i]; r["interface"] != through || r["scenario"] != "intercept" || r["batch"] != 4.0 || r["env_steps_per_s"].(float64) <= 0 {
			t.Errorf("result %d: %v", i, r)
		}
	}
}
