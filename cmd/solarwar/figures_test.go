package main

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/cmd/solarwar/internal/describe"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/runs"
)

var figureSeeds = flag.Int("figures", 0, "measure the baselines of the task pages on this many seeds, and rewrite the pages")

const (
	figuresFile    = "figures.json"
	figuresCommand = "go test ./cmd/solarwar -run TestTaskPages -timeout 0 -figures 5000"
	campaignSeeds  = 2000
	firstHeldOut   = 7_000_000 // far from the seeds that anything is developed on
)

var (
	baselineAgents = []string{agents.Default, "ppo", agents.Default + ",rules=ignore", "random", "idle"}
	playMetrics    = []string{"score", "compliance"}
	beliefMetrics  = []string{"brier", "track_coverage_50", "track_coverage_90", "track_coverage_99", "track_completeness", "class_ece"}
)

// figures are the measurements behind one page.
type figures struct {
	provenance
	Seeds     evals.Seeds `json:"seeds"`
	Baselines []baseline  `json:"baselines"`
	Ablations []ablation  `json:"ablations"`
}

// provenance is all that the figures of some seeds depend on.
type provenance struct {
	Rules    string `json:"rules_hash"`
	Agents   int    `json:"agents_revision"`
	Metrics  int    `json:"metrics_revision"`
	Policies uint32 `json:"policies_crc32"` // of the shipped files
}

type baseline struct {
	Side    string                    `json:"side"`
	Agent   string                    `json:"agent"`
	Metrics map[string]evals.Estimate `json:"metrics"`
}

// ablation is how the first side's scripted agent does under one override.
type ablation struct {
	Set string `json:"set"`
	baseline
	Gain evals.Estimate `json:"gain"` // in score, paired by seed
}

// figures returns those on file, having first measured them if that was asked for.
func (p page) figures(text string) *figures {
	var settings struct {
		Ablations []string `yaml:"ablations"`
	}
	p.decode("figures", text, &settings)
	now := provenance{p.game.Spec.RulesHash, agents.Revision, evals.MetricsRevision, 0}
	for _, path := range fixture.Must(filepath.Glob(fixture.Path("checkpoints/" + p.game.Spec.Scenario + "*" + checkpoints.Extension))) {
		now.Policies = crc32.Update(now.Policies, crc32.IEEETable, fixture.Must(os.ReadFile(path)))
	}

	folder, all := fixture.Path("docs/tasks"), map[string]figures{}
	if saved, err := os.ReadFile(folder + "/" + figuresFile); err == nil {
		p.must(json.Unmarshal(saved, &all))
	}
	if *figureSeeds > 0 {
		f := figures{provenance: now, Seeds: evals.Seeds{First: firstHeldOut, Count: *figureSeeds}}
		if p.game.Scenario.Room > 0 {
			f.Seeds.Count = min(f.Seeds.Count, campaignSeeds)
		}
		p.measure(&f, settings.Ablations)
		all[p.game.Spec.Scenario] = f
		p.must(runs.Folder(folder).Write(figuresFile, runs.JSON(all)))
	}
	f := all[p.game.Spec.Scenario]
	if f.provenance != now || !slices.EqualFunc(f.Ablations, settings.Ablations, func(a ablation, set string) bool { return a.Set == set }) {
		p.Errorf("the figures are not those of %+v and the ablations %q: run %s", now, settings.Ablations, figuresCommand)
	}
	return &f
}

func (p page) measure(f *figures, ablations []string) {
	play := func(game *env.Game, side, agent string, metrics []string) (baseline, *evals.Result) {
		match, err := evals.NewMatch(game, side, "")
		p.must(err)
		match.Agent, match.SkipTracks = fixture.Must(agents.Parse(agent)), slices.Equal(metrics, playMetrics)
		result, err := match.Play(p.Context(), f.Seeds, 0, nil)
		p.must(err)
		kept := baseline{result.Side, agent, map[string]evals.Estimate{}}
		for _, metric := range metrics {
			if estimate, applies := result.Metrics[metric]; applies {
				kept.Metrics[metric] = estimate
			}
		}
		return kept, &result
	}

	var unablated *evals.Result
	for _, side := range p.game.Sides {
		metrics := slices.Concat(playMetrics, beliefMetrics)
		for _, agent := range baselineAgents {
			if c, err := checkpoints.Shipped(p.game.Spec.Scenario, side.ID); agent == "ppo" && (err != nil || c.Sides[side.ID] == nil) {
				continue
			}
			kept, result := play(p.game, side.ID, agent, metrics)
			f.Baselines, unablated, metrics = append(f.Baselines, kept), cmp.Or(unablated, result), playMetrics
		}
	}
	for _, set := range ablations {
		game, err := env.Load(p.game.Spec.Scenario, set)
		p.must(err)
		kept, result := play(game, "", agents.Default, playMetrics)
		f.Ablations = append(f.Ablations, ablation{set, kept, fixture.Must(result.Gain(unablated))})
	}
}

func (b *baseline) cell(metric string) string {
	return (&evals.Result{Metrics: b.Metrics}).Cell(metric)
}

func (f *figures) sections() []describe.Section {
	play := describe.Section{
		Lead:    fmt.Sprintf("Means and 95%% intervals on the %d evaluation seeds from %d, with `scripted` in any other side's seats:", f.Seeds.Count, f.Seeds.First),
		Columns: []string{"Side", "Agent", "Score", "Compliance"},
	}
	beliefs := describe.Section{Lead: "The calibration of `scripted` and of its tracks:", Columns: []string{"Side", "Metric", "Value"}}
	for _, b := range f.Baselines {
		play.Add("`"+b.Side+"`", "`"+b.Agent+"`", b.cell("score"), b.cell("compliance"))
		for _, metric := range evals.Metrics(nil) {
			if _, applies := b.Metrics[metric.Name]; applies && slices.Contains(beliefMetrics, metric.Name) {
				beliefs.Add("`"+b.Side+"`", "`"+metric.Name+"`", b.cell(metric.Name))
			}
		}
	}
	ablations := describe.Section{Columns: []string{"With `--set`", "Score", "Change, paired by seed", "Compliance"}}
	for _, a := range f.Ablations {
		ablations.Lead = fmt.Sprintf("Ablations, for `%s` as `%s` on the same seeds:", a.Agent, a.Side)
		ablations.Add("`"+a.Set+"`", a.cell("score"), fmt.Sprintf("%+.3f [%+.3f, %+.3f]", a.Gain.Mean, a.Gain.Low, a.Gain.High), a.cell("compliance"))
	}
	return slices.DeleteFunc([]describe.Section{play, ablations, beliefs}, func(s describe.Section) bool { return len(s.Rows) == 0 })
}
