package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/agents/ppo"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
)

// eachShipped runs a subtest for every file in checkpoints/, with the plan that made it.
func eachShipped(t *testing.T, test func(t *testing.T, name string, game *env.Game, plan ppo.Plan)) {
	for _, path := range fixture.Must(filepath.Glob(fixture.Path("checkpoints/*" + checkpoints.Extension))) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			c := fixture.Must(checkpoints.Read(path))
			var training struct{ Plan ppo.Plan }
			fixture.Check(json.Unmarshal(c.Training, &training))
			test(t, filepath.Base(path), fixture.Must(env.Load(c.Scenario)), training.Plan)
		})
	}
}

func TestTheManualGivesTheCommandThatMadeEachShippedPolicy(t *testing.T) {
	manual := fixture.Must(os.ReadFile(fixture.Path("docs/training.md")))
	eachShipped(t, func(t *testing.T, name string, game *env.Game, plan ppo.Plan) {
		line := regexp.MustCompile(`(?m)^solarwar (train .*--out checkpoints/` + regexp.QuoteMeta(name) + `.*)`).FindSubmatch(manual)
		if line == nil {
			t.Fatal("it has none")
		}
		var parsed commands
		fixture.Must(kong.Must(&parsed).Parse(strings.Fields(string(line[1]))))
		if given := fixture.Must(parsed.Train.plan(game)); !reflect.DeepEqual(given, plan) {
			t.Errorf("the command's plan is\n%+v, and the file's\n%+v", given, plan)
		}
	})
}

func TestNoShippedPolicyLosesToScriptedOrBreaksRules(t *testing.T) {
	eachShipped(t, func(t *testing.T, _ string, game *env.Game, plan ppo.Plan) {
		play := func(agent string) *evals.Result {
			match := fixture.Must(evals.NewMatch(game, plan.Sides[0], ""))
			match.Agent, match.SkipTracks = fixture.Must(agents.Parse(agent)), true
			return new(fixture.Must(match.Play(t.Context(), evals.Seeds{Count: 400}, 0, nil)))
		}
		// This widens a 95% interval to 99.9%.
		atBest := func(e evals.Estimate) float64 { return e.Mean + 1.68*(e.High-e.Mean) }
		learned := play("ppo")
		if gain, compliance := fixture.Must(learned.Gain(play(agents.Default))), learned.Metrics["compliance"]; atBest(gain) < 0 || atBest(compliance) < 0.95 {
			t.Errorf("it gains %+v, with the compliance %+v", gain, compliance)
		}
	})
}
