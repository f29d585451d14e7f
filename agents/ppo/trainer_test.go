package ppo

import (
	"bytes"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/agents/scripted"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/rng"
)

func baseline(side *env.Side) (env.Agent, error) { return scripted.New(side, nil) }

// plan trains a scenario's first side.
func plan(scenario string, steps int64, settings ...string) Plan {
	return Plan{Sides: []string{fixture.Must(env.Load(scenario)).Sides[0].ID}, Observe: Belief, Steps: steps, Settings: fixture.Must(ParseSettings(settings...))}
}

// tiny is a plan whose iterations have 1,024 env-steps.
func tiny(scenario string, iterations int64, settings ...string) Plan {
	return plan(scenario, 1000*iterations, append([]string{"worlds=64", "horizon=16", "hidden=16", "slots=16", "minibatch=1024"}, settings...)...)
}

func trainer(tb testing.TB, scenario string, p Plan, workers int) *Trainer {
	t := fixture.Must(NewTrainer(fixture.Must(env.Load(scenario)), p, baseline, baseline, workers, nil))
	tb.Cleanup(t.Close)
	return t
}

func (t *Trainer) finish() *Trainer {
	for t.Progress() < 1 {
		fixture.Must(t.Iterate())
	}
	return t
}

func (t *Trainer) file() []byte {
	var b bytes.Buffer
	fixture.Check(fixture.Must(t.Checkpoint()).Write(&b))
	return b.Bytes()
}

func (t *Trainer) saved() *checkpoints.Checkpoint { return fixture.Must(checkpoints.Decode(t.file())) }

func TestRewardAloneTeachesAPolicy(t *testing.T) {
	// So brief a run needs advantages of less variance than the defaults give.
	p := plan("thermal", 250_000, "gamma=0.995", "lambda=0.95", "imitate=0", "compliance=0", "worlds=64", "horizon=32", "minibatch=1024", "slots=16")
	run := trainer(t, "thermal", p, 0).finish()
	if score := *run.Curve[len(run.Curve)-1].Score; score < 0.4 { // random play scores 0.23
		t.Errorf("it scores %.3f", score)
	}
}

func TestImitationAloneTeachesAPolicy(t *testing.T) {
	run := trainer(t, "search", plan("search", 100_000, "imitate=1", "worlds=64", "horizon=16", "minibatch=512", "slots=16", "rate=0.02"), 0).finish()
	if last := run.Curve[len(run.Curve)-1]; *last.Score < 0.45 || !last.Imitating { // random play scores 0.32
		t.Errorf("it ends with the score %.3f", *last.Score)
	}
}

func TestAPriceOnBreachesTeachesCompliance(t *testing.T) {
	cost := func(setting string) float64 {
		p := plan("thermal", 100_000, setting, "imitate=0", "mask=action", "twins=1", "worlds=64", "horizon=32", "minibatch=512", "hidden=16", "slots=0")
		curve := trainer(t, "thermal", p, 0).finish().Curve
		return *curve[len(curve)-1].Cost
	}
	if free, priced := cost("compliance=0"), cost("price=1"); priced > free/2 {
		t.Errorf("%.2f breaches in an episode with a price, and %.2f without", priced, free)
	}
}

func TestEverySeatBearsABreachOfASharedBudgetButOnlyOneAnyOther(t *testing.T) {
	l := trainer(t, "intercept", tiny("intercept", 1), 0).learners[0]
	s := l.shards[0]
	g, seats := &s.frame.Groups[0], s.steps[0][:l.seats]
	clear(g.Cost)
	clear(g.Refused)
	g.Cost[doctrine.SharedBudget], g.Cost[l.rules+int(doctrine.Confidence)] = 1, 3
	l.reward(s, 0, seats)
	for seat, want := range []float64{1, 2, 1} {
		if got := seats[seat].signals[costSignal].reward; got != want {
			t.Errorf("seat %d bears %v", seat, got)
		}
	}
}

func TestThePriceFollowsCompliance(t *testing.T) {
	l := &learner{Settings: fixture.Must(ParseSettings("compliance=0.9", "price=0.1")), price: 0.1}
	after := func(compliant float64) float64 {
		for range 1000 {
			l.reprice(results{episodes: 100, compliant: compliant}, 0)
		}
		return l.price
	}
	if raised, lowered := after(85), after(95); raised != 2 || lowered != 0.1 {
		t.Errorf("it rose to %v, and fell to %v", raised, lowered)
	}
}

func TestWorkersChangeNoBitOfACheckpointAndTheSeedDoes(t *testing.T) {
	p := tiny("intercept", 3)
	alone := trainer(t, "intercept", p, 1).finish()
	if !bytes.Equal(alone.file(), trainer(t, "intercept", p, 3).finish().file()) {
		t.Error("the files differ")
	}
	if p.Seed++; slices.Equal(alone.learners[0].Weights, trainer(t, "intercept", p, 1).finish().learners[0].Weights) {
		t.Error("another seed gives the same weights")
	}
}

func TestEveryKindOfPolicyTrainsAndLoadsAgain(t *testing.T) {
	for _, observe := range []string{Belief, Masks, Blind} {
		for _, settings := range []string{"critic=state activation=tanh layers=3", "slots=0 optimiser=adam mask=action hidden=5 worlds=36"} {
			p := tiny("search", 2, strings.Fields(settings)...)
			p.Observe = observe
			run := trainer(t, "search", p, 0).finish()
			l := run.learners[0]
			loaded := fixture.Must(load(run.saved(), l.side.SideSpec))
			if !slices.Equal(loaded.Weights, l.Weights[:len(loaded.Weights)]) {
				t.Errorf("%s, %s: the weights differ", observe, settings)
			}
		}
	}
}

func TestTheControlsSeeNoBelief(t *testing.T) {
	for observe, seesMask := range map[string]bool{Masks: true, Blind: false} {
		p := tiny("intercept", 1)
		p.Observe = observe
		l := trainer(t, "intercept", p, 1).learners[0]
		input := func(belief float32, offered uint8, step int) []float32 {
			out, mask := make([]float32, len(l.order)), slices.Repeat([]uint8{offered}, l.choices)
			l.encode(slices.Repeat([]float32{belief}, len(l.Fields)), l.offered(mask, mask), step, out)
			return append(out, float32(l.offered(mask, mask)[1]))
		}
		if first := input(0, 0, 0); !slices.Equal(first, input(1, 0, 0)) || slices.Equal(first, input(0, 1, 0)) == seesMask || slices.Equal(first, input(0, 0, 1)) {
			t.Errorf("%s sees too much or too little", observe)
		}
	}
}

func TestATimeLimitBootstrapsFromTheLastObservationIfAsked(t *testing.T) {
	for setting, want := range map[string]ending{"time_limit=bootstrap": truncated, "time_limit=end": terminated} {
		run, ends := trainer(t, "thermal", tiny("thermal", 9, setting, "horizon=64", "gamma=1"), 0), 0
		fixture.Must(run.Iterate())
		fixture.Must(run.Iterate()) // by when the values are not zero
		steps := run.learners[0].shards[0].steps
		for i, step := range steps[:len(steps)-1] {
			for row, d := range step {
				if e, last := d.signals[scoreSignal], steps[i+1][row]; last.waiting && !d.waiting {
					ends++
					if bootstrapped := e.target()-e.reward > 1e-6 || e.target()-e.reward < -1e-6; e.ending != want || bootstrapped != (want == truncated) {
						t.Fatalf("%s: an episode ends with %+v", setting, e)
					}
				}
			}
		}
		if ends == 0 {
			t.Error("no episode ended")
		}
	}
}

func TestTwinsShareASeedAndExplainLuck(t *testing.T) {
	run := trainer(t, "intercept", tiny("intercept", 9, "imitate=0", "horizon=200"), 0)
	point := fixture.Must(run.Iterate())[0]
	seeds := run.learners[0].shards[0].frame.EpisodeSeed
	for i := range seeds {
		if (seeds[i] == seeds[0]) != (i < 4) || seeds[i] != seeds[i/4*4] {
			t.Fatalf("the seeds are %v", seeds)
		}
	}
	if point.Luck < 0.1 {
		t.Errorf("twins explain %.2f of the variance", point.Luck)
	}
}

func TestASampleOfRoutineDecisionsStandsForThemAll(t *testing.T) {
	l := &learner{Settings: fixture.Must(ParseSettings("routine=0.1"))}
	for i := range 50_000 {
		l.decisions = append(l.decisions, &decision{logProbability: []float64{0, 0, 0, -0.05, -2}[i%5]})
	}
	l.gather(rng.Key(1))
	var logProbabilities, weights []float64
	for _, d := range l.batch {
		logProbabilities, weights = append(logProbabilities, d.logProbability), append(weights, d.weight)
	}
	if mean := stat.Mean(logProbabilities, weights); math.Abs(mean+2.05/5) > 0.015 || len(l.batch) > 20_000 {
		t.Errorf("%d decisions are kept, with the mean %v", len(l.batch), mean)
	}
}

func TestSelfPlayMeetsAPoolOfPastPolicies(t *testing.T) {
	p := tiny("duel", 12)
	p.Sides, p.SelfPlay = []string{"shooter", "evader"}, 1
	unwanted := func(*env.Side) (env.Agent, error) { panic("the fixed agent was asked for") }
	run := fixture.Must(NewTrainer(fixture.Must(env.Load("duel")), p, unwanted, baseline, 0, nil)).finish()
	defer run.Close()
	for _, l := range run.learners {
		ages := map[float32]bool{}
		for _, past := range l.past {
			ages[past.Weights[0]] = true
		}
		if !slices.Equal(l.past[0].Weights, l.Weights) || len(ages) < 4 {
			t.Errorf("the pool of %s holds %d policies", l.side.ID, len(ages))
		}
		fixture.Must(load(run.saved(), l.side.SideSpec))
	}
}

func TestAResumedRunHasAllThatWasLearned(t *testing.T) {
	p, game := tiny("duel", 6, "imitate=0"), fixture.Must(env.Load("duel"))
	p.Sides, p.SelfPlay = []string{"shooter", "evader"}, 0.5
	first := trainer(t, "duel", p, 0)
	fixture.Must(first.Iterate())
	fixture.Must(first.Iterate())
	second := fixture.Must(NewTrainer(game, p, baseline, baseline, 0, first.saved()))
	defer second.Close()
	for i, was := range first.learners {
		if is := second.learners[i]; !maps.EqualFunc(was.vectors(), is.vectors(), slices.Equal) || !slices.Equal(was.Mean, is.Mean) || was.price != is.price || was.optimiser.Steps != is.optimiser.Steps {
			t.Errorf("%s has lost something", was.side.ID)
		}
	}
	if second.Progress() != first.Progress() || second.finish().Curve[4].Iteration != 3 {
		t.Errorf("the curve is %+v", second.Curve)
	}

	if err := CanResume(second.saved(), game, p); err == nil || !strings.Contains(err.Error(), "finished policy") {
		t.Errorf("a finished run: %v", err)
	}
	if p.Rate = 1; !strings.Contains(CanResume(first.saved(), game, p).Error(), "rate was 0.006") {
		t.Error("another rate is not refused")
	}
}
