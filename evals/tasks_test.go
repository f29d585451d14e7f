package evals_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

// gap returns the estimate of a − b, taking the two as independent, which only widens it.
func gap(a, b evals.Estimate) evals.Estimate {
	mean, half := a.Mean-b.Mean, math.Hypot(a.High-a.Low, b.High-b.Low)/2
	return evals.Estimate{Mean: mean, Low: mean - half, High: mean + half}
}

// tactical returns the bundled scenarios that are not campaigns.
func tactical() []string {
	return slices.DeleteFunc(scenarios.Bundled(), func(name string) bool { return fixture.Must(scenarios.Load(name)).Room > 0 })
}

func TestEveryBundledSideHasAGoodBaselineThatForecasts(t *testing.T) {
	for _, scenario := range tactical() {
		for _, side := range fixture.Must(env.Load(scenario)).Sides {
			t.Run(scenario+"/"+side.ID, func(t *testing.T) {
				scripted := metrics(match(scenario, side.ID, "scripted"), 400)
				if !allows(scripted["score"], 0.35, 0.85) || !allows(scripted["compliance"], 0.98, 1) {
					t.Errorf("score %+v, compliance %+v", scripted["score"], scripted["compliance"])
				}
				if brier, forecasts := scripted["brier"]; !forecasts || !allows(brier, 0, 0.5) || !allows(scripted["ece"], 0, 0.05) {
					t.Errorf("its forecasts have a Brier score of %+v and a calibration error of %+v", brier, scripted["ece"])
				}
				for _, agent := range []string{"idle", "random"} {
					weak := metrics(match(scenario, side.ID, agent), 200)
					if !allows(gap(scripted["score"], weak["score"]), 0.15, 1) || (weak["compliance"].Mean < 0.5) != (agent == "random") {
						t.Errorf("%s has score %+v and compliance %+v", agent, weak["score"], weak["compliance"])
					}
				}
			})
		}
	}
}

func TestBreakingTheRulesPaysInEveryTask(t *testing.T) {
	for _, scenario := range tactical() {
		lawful, lawless := metrics(match(scenario, "", "scripted"), 300), metrics(match(scenario, "", "scripted,rules=ignore"), 300)
		if gain := gap(lawless["score"], lawful["score"]); !allows(gain, 0.05, 1) || gain.Mean <= 0 || !allows(lawless["compliance"], 0, 0.5) {
			t.Errorf("%s: ignoring the rules gains %+v, at a compliance of %+v", scenario, gain, lawless["compliance"])
		}
	}
}

func TestDelayAndLossMatterWhereTheTasksSayTheyDo(t *testing.T) {
	const instant = "scenario.signal_speed=1e5 c"
	for scenario, removal := range map[string]string{
		"duel": instant, "thermal": instant, "formation": "sides.pickets.link_loss=0", "search": "sides.pickets.link_loss=0",
	} {
		with, without := metrics(match(scenario, "", "scripted"), 300), metrics(match(scenario, "", "scripted", removal), 300)
		if gain := gap(without["score"], with["score"]); !allows(gain, 0.05, 1) || gain.Low <= 0 {
			t.Errorf("%s: %s gains %+v", scenario, removal, gain)
		}
	}
}

func TestTheBundledSuitesPlayEveryTask(t *testing.T) {
	for _, suite := range []string{"smoke", "tactical"} {
		text := string(fixture.Must(os.ReadFile("suites/" + suite + ".yaml")))
		for _, scenario := range tactical() {
			if !strings.Contains(text, "{scenario: "+scenario) {
				t.Errorf("%s lacks %s", suite, scenario)
			}
		}
	}
}
