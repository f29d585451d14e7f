package scenarios_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

var intercept = string(fixture.Must(scenarios.Text("intercept")))

func parse(text string) (*scenarios.Scenario, error) {
	return scenarios.Files{Root: "mine.yaml", Contents: map[string][]byte{"mine.yaml": []byte(text)}}.Load()
}

func rules(s *scenarios.Scenario, err error) string {
	return string(fixture.Must(json.Marshal(fixture.Must(s, err))))
}

func TestAFileAsPeopleSaveItEqualsTheCleanOne(t *testing.T) {
	want := rules(scenarios.Load("intercept-v1"))
	for name, text := range map[string]string{
		"byte-order mark": "\ufeff" + intercept,
		"CRLF":            strings.ReplaceAll(intercept, "\n", "\r\n"),
		"document marks":  "---\n" + intercept + "...\n",
		"other units":     strings.NewReplacer("1024 s", "1.024 ks", "2.77 AU", "2.77au", "400 km", "4e5 m").Replace(intercept),
		"quoted numbers":  strings.NewReplacer("slots: 12", `slots: "12"`, "eccentricity: 0.08", "eccentricity: '8%'").Replace(intercept),
		"suffixed key":    strings.Replace(intercept, "decision_interval: 8 s", "decision_interval_s: 8", 1),
		"duration_s":      strings.Replace(intercept, "duration: 1024 s", `duration_s: "1024 s"`, 1),
		"no title":        strings.Replace(intercept, "Interceptor allocation", "", 1),
		"another title":   strings.Replace(intercept, "Interceptor allocation", "Mine", 1),
	} {
		if rules(parse(text)) != want {
			t.Errorf("%s changes the rules", name)
		}
	}
}

func TestAMistakeGivesItsFileLineAndCause(t *testing.T) {
	for _, c := range [][3]string{
		{"duration: 1024 s", "duration: 1024 kg", "a mass, but a time"},
		{"duration: 1024 s", "duration: 1024", "has no unit"},
		{"duration: 1024 s", "duration: -5 s", "must be above 0 s"},
		{"duration: 1024 s", "durration: 1024 s", `unknown key "durration"; did you mean "duration"`},
		{"decision_interval: 8 s", "decision_interval_s: 8 min", "a time, but a plain number"},
		{"decision_interval: 8 s", "duration: 8 s", "already set on line"},
		{"decision_interval: 8 s", "duration_s: 8", "set twice"},
		{"decision_interval: 8 s", "decision_interval: 1 us", "decisions in an episode"},
		{"format: 1", "format: 2", "at most 1"},
		{"- id: farm", "- id: ark", `duplicate id "ark", first used at mine.yaml:`},
		{"- id: farm", "- id: =cmd()", "must be a letter"},
		{"[0, 0.5]}", "[0, 1.5]}", "its greatest draw must be at most 1"},
		{"[0, 0.5]}", "[0.5, 0]}", "low ≤ high"},
		{"[0, 0.5]}", "[0, 0,5]}", "write uniform: [low, high]"},
		{"{uniform: [0, 0.5]}", "{normal: [0.2, 0.1]}", "its least draw must be at least 0"},
		{"{uniform: [0, 0.5]}", "{unifrom: [0, 0.5]}", `did you mean "uniform"`},
		{"slots: 12", "slots: 2.5", "whole number"},
		{"slots: 12", "slots:", "single value"},
		{"slots: 12", "\tslots: 12", `\tslots: 12"`},
		{"archetype: picket", "archetype: pickit", `did you mean "picket"`},
		{"seat: true", "seat: yes please", "true or false"},
		{"2.77 AU", "1 km", "inside the central body"},
		{"eccentricity: 0.08", "eccentricity: 1", "must be below 1"},
		{"{near: ark, offset: [0 km, 0 km, 400 km]}", "{near: raider}", "listed earlier"},
		{"{near: ark, offset: [0 km, 0 km, 400 km]}", "{}", "either an orbit"},
		{"[0 km, 0 km, 400 km]", "[0 km, 400 km]", "expected 3 values"},
		{"[battery_1, battery_2, battery_3]", "[raider]", "same side"},
		{"[battery_1, battery_2, battery_3]", "[battery_1, battery_1]", "duplicate id"},
		{"[point-defence]", "[point_defence]", `did you mean "point-defence"`},
		{"[point-defence]", "[hardware.yaml]", "cannot read hardware.yaml"},
	} {
		before, _, found := strings.Cut(intercept, c[0])
		_, err := parse(strings.Replace(intercept, c[0], c[1], 1))
		where := fmt.Sprintf("mine.yaml:%d: ", 1+strings.Count(before, "\n"))
		if !found || !config.IsInvalid(err) || !strings.HasPrefix(err.Error(), where) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %s%s", c[1], err, where, c[2])
		}
	}
}

func TestImpossibleHardwareIsRefused(t *testing.T) {
	for override, cause := range map[string]string{
		"technologies.interceptor_tubes.launcher.efficiency=1.2": "at most 1",
		"technologies.interceptor_tubes.launcher.speed=0.1 c":    "at most 2997924.58 m/s",
		"technologies.interceptor_tubes.launcher.round=battery":  "carries itself",
		"technologies.search_radar.sensor.exposure=2 min":        "longer than the period",
		"technologies.search_radar.sensor.active.power=3 MJ":     "an energy, but a power",
		"technologies.search_radar.radio={}":                     "exactly one of",
		"technologies.warhead_driver.assumptions=[]":             "must state its assumptions",
		"technologies.kill_net.source_ids=[rumour]":              "unknown source",
		"archetypes.picket.temperature=27 C":                     "kelvin",
		"archetypes.battery.temperature=500 K":                   "below max_temperature",
		"scenario.max_physics_class=P1":                          "above the scenario's max_physics_class",
		"provenance.0.path=technologies.nothing":                 "leads to no parameter",
		"entities.courier.count=30000":                           "more than 30000 entities",
		"entities.curier.count=1":                                `did you mean "courier"`,
		"scenario.duration":                                      "PATH=VALUE",
	} {
		if _, err := scenarios.Load("intercept", override); !config.IsInvalid(err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", override, err, cause)
		}
	}
}

func TestAnOverrideChangesOneUseOfAnAnchor(t *testing.T) {
	s := fixture.Must(scenarios.Load("intercept", "entities.battery_1.charted=false"))
	posts := s.EntityNames()
	if s.Entities[fixture.Must(posts.Find("battery_1"))].Charted || !s.Entities[fixture.Must(posts.Find("battery_2"))].Charted {
		t.Error("the override missed, or spread")
	}
}

func TestIncludesAreRelativeToTheirFileAndTravelWithIt(t *testing.T) {
	folder := t.TempDir()
	fixture.Check(os.Mkdir(filepath.Join(folder, "parts"), 0o755))
	for name, text := range map[string]string{
		"mine.yaml":    strings.Replace(intercept, "[point-defence]", "[parts/a.yaml, parts/b.yaml]", 1),
		"parts/a.yaml": "format: 1\ninclude: [b.yaml, a.yaml]",
		"parts/b.yaml": string(fixture.Must(scenarios.Text("point-defence"))),
	} {
		fixture.Check(os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	if _, err := scenarios.Load(filepath.Join(folder, "parts/b.yaml")); !errors.Is(err, scenarios.ErrLibrary) {
		t.Errorf("a library: %v", err)
	}
	s := fixture.Must(scenarios.Load(filepath.Join(folder, "mine.yaml")))
	fixture.Check(os.RemoveAll(folder))
	if rules(s.Files.Load()) != rules(scenarios.Load("intercept")) {
		t.Error("the included hardware differs")
	}
	if _, err := scenarios.Load("intercept-v9"); !strings.Contains(fmt.Sprint(err), "intercept-v1") {
		t.Errorf("an unknown version: %v", err)
	}
}
