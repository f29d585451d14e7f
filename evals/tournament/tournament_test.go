package tournament

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/runs"
)

var duel = fixture.Must(env.Load("duel"))

func draw(game *env.Game, seeds int, o Options) *Draw {
	o.Manifest = evals.NewManifest(evals.Seeds{Count: seeds}, nil)
	return fixture.Must(New(game, o))
}

func play(t *testing.T, d *Draw) *Report { return fixture.Must(d.Play(t.Context(), 0, func(int) {})) }

func encoded(r *Report) string { return string(fixture.Must(json.Marshal(r))) }

func TestEachSidesPayoffsAreThoseOfItsOwnEvaluation(t *testing.T) {
	campaign := fixture.Must(env.Load("cinder-seed"))
	r := play(t, draw(campaign, 3, Options{Agents: []string{"human_diplomacy", "random"}}))
	if len(r.Sides[1].Entrants) != 3 {
		t.Fatalf("the opponents are %+v, and not the bundled doctrines", r.Sides[1].Entrants)
	}
	for _, result := range r.Results {
		match := fixture.Must(evals.NewMatch(campaign, result.Side, fixture.Must(newEntrant(result.Opponent)).text))
		match.Agent = fixture.Must(newEntrant(result.Agent)).Spec
		alone := fixture.Must(match.Play(t.Context(), r.Manifest.Seeds, 0, nil))
		side := r.Sides[slices.IndexFunc(r.Sides, func(s Side) bool { return s.ID == result.Side })]
		entrant := side.Entrants[slices.IndexFunc(side.Entrants, func(s Standing) bool { return s.Name == result.Agent })]
		if alone.Digest != result.Digest || alone.Metrics["compliance"] != result.Metrics["compliance"] || !slices.Contains(entrant.Payoffs, alone.Metrics["score"]) {
			t.Errorf("%s against %s: %+v in the tournament, and %+v alone", result.Agent, result.Opponent, entrant.Payoffs, alone.Metrics["score"])
		}
	}
}

func TestARankingClaimsOnlyRealGapsAndSaysWhatDiffers(t *testing.T) {
	r := play(t, draw(duel, 60, Options{Agents: []string{"scripted", "scripted,label=twin", "random"}, Opponents: []string{"scripted", "idle"}}))
	first, twin, random := r.Sides[0].Entrants[0], r.Sides[0].Entrants[1], r.Sides[0].Entrants[2]
	if first.Rank != 1 || twin.Rank != 1 || random.Rank != 3 || fmt.Sprint(first.Beats, twin.Beats, random.Beats) != "[random] [random] []" {
		t.Errorf("ranks %d, %d, %d; gaps %v, %v, %v", first.Rank, twin.Rank, random.Rank, first.Beats, twin.Beats, random.Beats)
	}
	if slices.ContainsFunc(twin.Changes, func(c Change) bool { return c.P < 1 }) || !slices.ContainsFunc(random.Changes, func(c Change) bool { return c.Metric == "ending_courier_killed" && c.To < c.From && c.P < level }) {
		t.Errorf("the twin differs in %+v, and random in %+v", twin.Changes, random.Changes)
	}
	if random.Weight != 0 || r.Sides[1].Entrants[0].Weight != 1 || math.Abs(r.Sides[0].Value+r.Sides[1].Value-1) > 1e-12 {
		t.Errorf("the equilibrium is %+v", r.Sides)
	}
}

func TestTwoSeedsProveNothing(t *testing.T) {
	r := play(t, draw(duel, 2, Options{Agents: []string{"scripted", "idle"}, Opponents: []string{"idle"}}))
	if best := r.Sides[0].Entrants[0]; best.score() != 1 || len(best.Beats) > 0 {
		t.Errorf("with a score of %v it beats %v", best.score(), best.Beats)
	}
}

func TestAnEntrantsNameEntersItAgain(t *testing.T) {
	for _, e := range fixture.Must(enter([]string{"mine.yaml|human_diplomacy,weight=2|idle"}, []Sweep{{"noise", []string{"0", "1"}}})) {
		if again := fixture.Must(newEntrant(e.Label)); again.text != e.text || strings.Count(e.text, "doctrine=") != 2 {
			t.Errorf("%s is %s, and its name gives %s", e.Label, e.text, again.text)
		}
	}
}

// invented returns a zero-sum tournament of the given mean payoffs, with noise on each episode.
func invented(payoffs [][]float64, noise float64, r *rand.Rand) *Report {
	d := &Draw{match: evals.Match{Game: duel, Side: duel.Sides[0], Rival: duel.Sides[1]}, rows: make([]entrant, len(payoffs)), columns: make([]entrant, len(payoffs[0]))}
	var ours, theirs []evals.Result
	for row := range payoffs {
		for column, mean := range payoffs[row] {
			episodes := make([]evals.Episode, 30)
			for i := range episodes {
				score := mean + noise*r.NormFloat64()
				episodes[i] = evals.Episode{Ending: "end", Score: score, Outcome: []float64{0}, Rival: &evals.Episode{Ending: "end", Score: 1 - score, Outcome: []float64{0}}}
			}
			d.match.Agent.Label, d.match.Opponent.Label = string(rune('A'+row)), string(rune('a'+column))
			ours, theirs = append(ours, d.match.Result(episodes)), append(theirs, d.match.RivalResult(episodes))
		}
	}
	return d.report(len(payoffs), ours, theirs)
}

func TestRockPaperScissorsIsACycleAndAnEvenMixture(t *testing.T) {
	r := invented([][]float64{{0.1, 0.1, 0.1}, {0.5, 0.2, 0.8}, {0.8, 0.5, 0.2}, {0.2, 0.8, 0.5}}, 0.01, rand.New(rand.NewPCG(1, 1)))
	if fmt.Sprint(r.Cycles) != "[{[B b D a C c] true}]" {
		t.Errorf("the cycles are %v", r.Cycles)
	}
	for _, e := range slices.Concat(r.Sides[0].Entrants[1:], r.Sides[1].Entrants) {
		if math.Abs(e.Weight-1.0/3) > 0.02 {
			t.Errorf("%s has the weight %g", e.Name, e.Weight)
		}
	}
	if r := invented([][]float64{{0.5, 0.6}, {0.2, 0.7}}, 0.01, rand.New(rand.NewPCG(1, 1))); len(r.Cycles) > 0 {
		t.Errorf("a game with a saddle has the cycles %v", r.Cycles)
	}
}

func TestEqualEntrantsAreSeldomToldApart(t *testing.T) {
	const tournaments = 300
	r, alarms := rand.New(rand.NewPCG(2, 2)), 0
	for range tournaments {
		side := invented(slices.Repeat([][]float64{{0.5}}, 5), 0.1, r).Sides[0]
		if slices.ContainsFunc(side.Entrants, func(s Standing) bool { return len(s.Beats) > 0 }) {
			alarms++
		}
	}
	if alarms == 0 || alarms > 25 { // 15 are allowed for, with a standard deviation of 4
		t.Errorf("%d of %d rankings claim a gap", alarms, tournaments)
	}
}

func TestASweepPoolsTheRestOfItsGridAndThePageKeepsLabelsAsText(t *testing.T) {
	sweeps := []Sweep{{"noise", []string{"0", "1"}}, {"rules", []string{"obey", "ignore"}}}
	r := play(t, draw(duel, 20, Options{Agents: []string{"scripted,label=<script>"}, Sweeps: sweeps}))
	grid := r.Sides[0].Entrants
	noisy, lawless := r.Effects[0].Points[1], r.Effects[1].Points[1]
	if len(grid) != 4 || math.Abs(noisy.Score.Mean-(grid[2].score()+grid[3].score())/2) > 1e-12 || noisy.Gain.High >= 0 ||
		math.Abs(lawless.Score.Mean-(grid[1].score()+grid[3].score())/2) > 1e-12 {
		t.Errorf("the effects are %+v", r.Effects)
	}
	var page strings.Builder
	fixture.Check(r.Page(&page))
	for text, want := range map[string]int{"<script>": 0, "ZgotmplZ": 0, "<svg": 2, "<circle": 4, "--heat: 1\"": 2} {
		if got := strings.Count(page.String(), text); min(got, 4) < want || want == 0 && got > 0 {
			t.Errorf("the page has %s %d times", text, got)
		}
	}
}

// interrupt plays some episodes, and then cancels.
func interrupt(t *testing.T, d *Draw, after int) *Report {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, err := d.Play(ctx, 1, func(n int) {
		if after -= n; after <= 0 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
	return r
}

func TestAnInterruptedTournamentResumesToTheSameReport(t *testing.T) {
	o := Options{Agents: []string{"scripted", "random"}, Opponents: []string{"scripted", "idle"}}
	whole := encoded(play(t, draw(duel, 24, o)))
	o.Folder = runs.Folder(t.TempDir())
	if part := interrupt(t, draw(duel, 24, o), 56); part.Manifest.Complete || len(part.Sides[0].Entrants) != 1 {
		t.Errorf("the first part is %+v", part.Sides)
	}

	var batches []int
	d := draw(duel, 24, o)
	r := fixture.Must(d.Play(t.Context(), 1, func(n int) { batches = append(batches, n) }))
	if encoded(r) != whole || fmt.Sprint(batches) != "[24 24 8 8 8 0 8 8 8]" {
		t.Errorf("it went on in batches of %v, to\n%s\nand not\n%s", batches, encoded(r), whole)
	}
	fixture.Check(d.Save(r))
	if files := fixture.Must(fs.Glob(os.DirFS(string(o.Folder)), "*")); fmt.Sprint(files) != "[episodes.parquet report.html report.json]" {
		t.Errorf("the folder holds %v", files)
	}
}

func TestADoctrineThatWasEditedMeanwhileIsPlayedAgain(t *testing.T) {
	campaign, path := fixture.Must(env.Load("cinder-seed")), filepath.Join(t.TempDir(), "mine.yaml")
	original := string(fixture.Must(doctrine.Text("human_network_defense")))
	fixture.Check(os.WriteFile(path, []byte(original), 0o644))
	o := Options{Agents: []string{path}, Opponents: []string{"idle", "scripted"}, Folder: runs.Folder(t.TempDir())}
	interrupt(t, draw(campaign, 2, o), 2)
	for edit, kept := range map[string]int{"": 2, "# the same episodes, for all that a sample of them can show\n": 0} {
		fixture.Check(os.WriteFile(path, []byte(original+edit), 0o644))
		if episodes := fixture.Must(draw(campaign, 2, o).pairing(0, 0).recall(t.Context(), 1)); len(episodes) != kept {
			t.Errorf("after %q, %d episodes are kept", edit, len(episodes))
		}
	}

	d := draw(campaign, 3, o)
	fixture.Check(os.WriteFile(path, []byte(strings.Replace(original, "0.4", "0.5", 1)), 0o644))
	if _, err := d.Play(t.Context(), 1, func(int) {}); err == nil || !strings.Contains(err.Error(), "was changed") {
		t.Errorf("an edit during play gives %v", err)
	}
}
