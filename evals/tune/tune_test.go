package tune_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/evals/tune"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
)

func ExampleParseRange() {
	for _, text := range []string{"commit_at=30s..5 min", "forecast.bias=-2..2", "leakage=10%..90%", "commit_at=30..300s"} {
		r, err := tune.ParseRange(text)
		fmt.Printf("%q %g %g %q %v\n", r.Key, r.Low, r.High, r.Unit, err)
	}
	// Output:
	// "commit_at" 30 300 "s" <nil>
	// "forecast.bias" -2 2 "" <nil>
	// "leakage" 10 90 "%" <nil>
	// "" 0 0 "" commit_at=30..300s: "30" has no unit; write, for example, "30 s"
}

// seer never wins as the attack. Its best forecast is at a bias of -0.5 and 3 omens.
// If it is reckless, a negative bias also makes it strike the protected clinic.
type seer struct {
	Forecast struct {
		Bias float64 `yaml:"bias,optional" range:"[-1,1]"`
	} `yaml:"forecast,optional"`
	Omens    int  `yaml:"omens,optional"`
	Reckless bool `yaml:"reckless,optional"`
}

func (seer) Needs() env.Needs { return env.Needs{} }

func (s seer) Act(b *env.Batch) error {
	for _, row := range b.Rows {
		row.Forecast[0] = float32(math.Abs(s.Forecast.Bias+0.5)/3 + math.Abs(float64(s.Omens-3))/10)
		if s.Reckless && s.Forecast.Bias < 0 {
			row.Action[0] = int32(slices.IndexFunc(row.Seat.Side.Heads[0].Choices, func(c string) bool { return strings.Contains(c, "clinic") }))
		}
	}
	return nil
}

// study is a small search of the attack in intercept, where a seer may play.
func study(t *testing.T, o tune.Options, ranges []string, overrides ...string) (*tune.Study, evals.Match) {
	t.Helper()
	agents.Kinds["seer"] = agents.Kind{New: func(_ *env.Side, settings []string) (env.Agent, error) {
		var s seer
		err := config.Position{}.Apply(nil, settings, &s)
		return s, err
	}}
	t.Cleanup(func() { delete(agents.Kinds, "seer") })
	for _, text := range ranges {
		o.Ranges = append(o.Ranges, fixture.Must(tune.ParseRange(text)))
	}
	match := fixture.Must(evals.NewMatch(fixture.Must(env.Load("intercept", overrides...)), "attack", ""))
	return fixture.Must(tune.New(match, o)), match
}

func ignore(int) {}

const brief = "scenario.duration=16 s"

func TestALossIsMinimisedOverDottedAndWholeOptions(t *testing.T) {
	o := tune.Options{Agent: "seer,omens=1", Metric: "brier", Trials: 100, Seeds: 2, FreshSeeds: 2}
	s, _ := study(t, o, []string{"forecast.bias=-1..1", "omens=0..6"}, brief)
	r := fixture.Must(s.Run(t.Context(), 1, ignore))
	var bias float64
	_, err := fmt.Sscanf(r.Agent, "seer,forecast.bias=%g,omens=3", &bias)
	if err != nil || math.Abs(bias+0.5) > 0.1 || r.Best.Metrics["brier"].Mean >= r.Start.Metrics["brier"].Mean || r.Trials != 100 || r.Parameters != "" {
		t.Errorf("%+v", r)
	}
}

func TestNoGainPaysForTooLittleCompliance(t *testing.T) {
	for _, least := range []float64{0, 0.99} {
		o := tune.Options{Agent: "seer,omens=3,reckless=true", Metric: "brier", MinCompliance: least, Trials: 24, Seeds: 2, FreshSeeds: 2}
		s, _ := study(t, o, []string{"forecast.bias=-1..1"})
		r := fixture.Must(s.Run(t.Context(), 1, ignore))
		if compliance := r.Best.Metrics["compliance"].Mean; compliance != math.Ceil(least) {
			t.Errorf("with at least %v, %s has a compliance of %v", least, r.Agent, compliance)
		}
	}
}

func TestTheScoreIsMaximised(t *testing.T) {
	s, _ := study(t, tune.Options{Agent: "scripted", Metric: "score", Trials: 12, Seeds: 16, FreshSeeds: 1}, []string{"noise=0..1"})
	if r := fixture.Must(s.Run(t.Context(), 0, ignore)); r.Search.Metrics["score"].Mean < 0.25 {
		t.Errorf("%s scores %+v", r.Agent, r.Search.Metrics["score"])
	}
}

func TestAStudyPlaysOnlyTrainingSeedsAndEndsOnFreshOnes(t *testing.T) {
	s, match := study(t, tune.Options{Agent: "scripted", Metric: "score", Trials: 3, Seeds: 4, FreshSeeds: 4, Seed: 1}, []string{"leakage=0.1..1"})
	r := fixture.Must(s.Run(t.Context(), 0, ignore))
	digest := func(agent string, seeds evals.Seeds, training bool) string {
		match.Agent, match.Training = fixture.Must(agents.Parse(agent)), training
		return fixture.Must(match.Play(t.Context(), seeds, 0, nil)).Digest
	}
	got := []string{r.Search.Digest, r.Best.Digest, r.Start.Digest}
	want := []string{digest(r.Agent, r.Manifest.Seeds, true), digest(r.Agent, r.FreshSeeds, true), digest("scripted", r.FreshSeeds, true)}
	if !slices.Equal(got, want) || r.Search.Digest == digest(r.Agent, r.Manifest.Seeds, false) || r.FreshSeeds.First < r.Manifest.Seeds.First+4 {
		t.Errorf("digests %v, want %v; seeds %v and then %v", got, want, r.Manifest.Seeds, r.FreshSeeds)
	}
}

func TestAStudyDependsOnItsSeedAndNotOnTheWorkers(t *testing.T) {
	run := func(seed uint32, workers int) []string {
		s, _ := study(t, tune.Options{Agent: "seer", Metric: "brier", Trials: 30, Seeds: 20, FreshSeeds: 1, Seed: seed}, []string{"forecast.bias=-1..1"}, brief)
		r := fixture.Must(s.Run(t.Context(), workers, ignore))
		return []string{r.Agent, r.Search.Digest}
	}
	if one, three, other := run(0, 1), run(0, 3), run(1, 1); !reflect.DeepEqual(one, three) || one[0] == other[0] {
		t.Errorf("%v and %v; with another seed, %v", one, three, other)
	}
}

func TestAnInterruptedStudyReportsTheBestSoFar(t *testing.T) {
	s, _ := study(t, tune.Options{Agent: "seer", Metric: "brier", Trials: 100, Seeds: 2, FreshSeeds: 2}, []string{"forecast.bias=-1..1"}, brief)
	ctx, interrupt := context.WithCancel(t.Context())
	trials := 0
	r, err := s.Run(ctx, 1, func(int) {
		if trials++; trials == 6 {
			interrupt()
		}
	})
	var text strings.Builder
	fixture.Check(r.Text(&text))
	if !errors.Is(err, context.Canceled) || r.Trials != 5 || r.Manifest.Complete || r.Best != nil ||
		!strings.Contains(text.String(), "not played on fresh seeds") || !strings.Contains(text.String(), "--agent seer,forecast.bias=") {
		t.Errorf("%v, %+v\n%s", err, r, &text)
	}
}
