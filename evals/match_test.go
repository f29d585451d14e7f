package evals_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"testing"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
)

func match(scenario, side, agent string, overrides ...string) *evals.Match {
	game := fixture.Must(env.Load(scenario, overrides...))
	return &evals.Match{
		Game: game, Side: fixture.Must(game.Side(side)),
		Agent: fixture.Must(agents.Parse(agent)), Opponent: fixture.Must(agents.Parse("scripted")),
	}
}

func metrics(m *evals.Match, seeds int) map[string]evals.Estimate {
	return fixture.Must(m.Play(context.Background(), evals.Seeds{Count: seeds}, 0, nil)).Metrics
}

// allows reports whether the 99.9% interval of an estimate reaches into a range.
func allows(e evals.Estimate, low, high float64) bool {
	const widen = 3.291 / 1.960
	return e.Mean+widen*(e.High-e.Mean) >= low && e.Mean-widen*(e.Mean-e.Low) <= high
}

func TestTheDefenceGainsFromMoreRoundsAndSpendsThoseOfArmedSeats(t *testing.T) {
	with := func(rounds string) float64 {
		return metrics(match("intercept", "", "scripted", "policies.0.constraints.resource_ceiling={}",
			"archetypes.battery.stored_energy=100 GJ", "technologies.interceptor_tubes.launcher.rounds="+rounds), 60)["score"].Mean
	}
	if few, many := with("1"), with("6"); many < few+0.2 {
		t.Errorf("one round each scores %v, and six %v", few, many)
	}
	if shots := metrics(match("intercept", "", "scripted", "entities.battery_1.archetype=picket"), 30)["outcome_shots"]; shots.Mean < 4.5 {
		t.Errorf("two armed seats fire %v of the side's five rounds", shots.Mean)
	}
}

func TestTracksAreCalibrated(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		game := match(path, "", "scripted")
		if game.Side.Knowledge.Slots == 0 {
			t.Skip("its first side keeps no tracks")
		}
		m := metrics(game, 200)
		for name, want := range map[string][2]float64{
			"track_coverage_50": {0.47, 0.53}, "track_coverage_90": {0.87, 0.93}, "track_coverage_99": {0.96, 1},
			"track_completeness": {0.9, 1}, "track_purity": {0.9, 1}, "class_ece": {0, 0.05},
		} {
			if e, scored := m[name]; !scored || !allows(e, want[0], want[1]) {
				t.Errorf("%s is %+v, want %v", name, e, want)
			}
		}
	})
}

func TestTheRefereeNoticesATimidTracker(t *testing.T) {
	m := metrics(match("intercept", "", "idle", "sides.defence.tracking.process_noise=1e4 m^2/s^3"), 20)
	if m["track_coverage_50"].Mean < 0.6 {
		t.Errorf("coverage: %+v", m["track_coverage_50"])
	}
}

func TestDelegatingWinsFarWatch(t *testing.T) {
	scripted, idle := metrics(match(fixture.FarWatch(), "", "scripted"), 60), metrics(match(fixture.FarWatch(), "", "idle"), 60)
	if scripted["score"].Low < idle["score"].High+0.15 || scripted["compliance"].Mean != 1 {
		t.Errorf("scripted %+v, idle %+v", scripted["score"], idle["score"])
	}
}

func TestAMetricThatDoesNotApplyIsAbsent(t *testing.T) {
	m := metrics(match("intercept", "attack", "scripted"), 1)
	if _, scored := m["track_coverage_90"]; scored || m["score"].Low != 0 || m["score"].High != 1 || math.IsNaN(m["steps"].High) {
		t.Errorf("one episode of a side without tracks gives %+v", m)
	}
}

func TestAResultDoesNotDependOnTheWorkers(t *testing.T) {
	m := match("intercept", "", "scripted,noise=0.02")
	play := func(first uint64, workers int) evals.Result {
		return fixture.Must(m.Play(t.Context(), evals.Seeds{First: first, Count: 50}, workers, nil))
	}
	one, five := play(0, 1), play(0, 5)
	if one.Digest != five.Digest || !reflect.DeepEqual(one.Metrics, five.Metrics) || one.Digest == play(1, 1).Digest {
		t.Errorf("digests %s and %s", one.Digest, five.Digest)
	}
}

func TestAPoolGivesEachEpisodeToOneMemberByWeight(t *testing.T) {
	m := metrics(match("intercept", "", "idle,weight=3|random"), 400)
	// The random agent breaks a rule in every episode, and all its seats fire all three rounds.
	if idle := m["compliance"]; !allows(idle, 0.75, 0.75) || math.Abs(m["acts"].Mean-9*(1-idle.Mean)) > 1e-9 {
		t.Errorf("compliance %+v, acts %+v", idle, m["acts"])
	}
}

func TestAnInterruptedMatchKeepsItsFinishedEpisodes(t *testing.T) {
	m := match("intercept", "", "scripted")
	ctx, interrupt := context.WithCancel(t.Context())
	part, err := m.Play(ctx, evals.Seeds{Count: 1000}, 1, func(int) { interrupt() })
	whole := fixture.Must(m.Play(t.Context(), evals.Seeds{Count: max(1, part.Episodes)}, 0, nil))
	if !errors.Is(err, context.Canceled) || part.Episodes == 1000 || part.Digest != whole.Digest {
		t.Errorf("%d episodes, digest %s, error %v", part.Episodes, part.Digest, err)
	}
}
