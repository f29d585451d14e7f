package evals

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/runs"
)

// The files of an evaluation's folder.
const (
	ReportFile   = "report.json"
	EpisodesFile = "episodes.parquet"
	ShardFile    = "shard.gob"
)

// Report is the results of one evaluation, and what is needed to repeat it.
type Report struct {
	Manifest Manifest `json:"manifest"`
	Results  []Result `json:"results"`
}

// Manifest says what made a report. Episodes repeat bit for bit on the same platform.
type Manifest struct {
	Format    int      `json:"format"`
	Build     string   `json:"build"`
	Platform  string   `json:"platform"`
	Engine    int      `json:"engine_revision"`
	Agents    int      `json:"agents_revision"`
	Metrics   int      `json:"metrics_revision"`
	Seeds     Seeds    `json:"seeds"`
	Shard     *Shard   `json:"shard,omitempty"` // which part of those seeds was played
	Overrides []string `json:"overrides,omitempty"`
	Complete  bool     `json:"complete"` // false if it was interrupted

	Suite        string  `json:"suite,omitempty"`
	SuiteVersion int     `json:"suite_version,omitempty"`
	Entries      []Entry `json:"entries,omitempty"`
}

// Entry says how one entry of a suite was played.
type Entry struct {
	ID        string   `json:"id"`
	Scenario  string   `json:"scenario"`
	Side      string   `json:"side"`
	Opponent  string   `json:"opponent"`
	Seeds     Seeds    `json:"seeds"`               // in place of the manifest's
	Overrides []string `json:"overrides,omitempty"` // before the manifest's
}

// NewManifest describes this build playing the given seeds.
func NewManifest(seeds Seeds, overrides []string) Manifest {
	m := Manifest{
		Format: 1, Build: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH,
		Engine: env.EngineRevision, Agents: agents.Revision, Metrics: MetricsRevision, Seeds: seeds, Overrides: overrides,
	}
	if build, ok := debug.ReadBuildInfo(); ok {
		m.Build = build.Main.Version + " " + m.Build
	}
	return m
}

// Result is the scorecard of one match. A metric that does not apply is absent.
type Result struct {
	Entry     string              `json:"entry,omitempty"` // its id, in a suite
	Scenario  string              `json:"scenario"`
	Version   int                 `json:"version"`
	RulesHash string              `json:"rules_hash"`
	Agent     string              `json:"agent"`
	Opponent  string              `json:"opponent"`
	Side      string              `json:"side"`
	Episodes  int                 `json:"episodes"` // that the metrics cover
	Finished  int                 `json:"finished"` // more, if it was interrupted
	Digest    string              `json:"digest"`   // of every action and outcome
	Endings   map[string]int      `json:"endings"`
	Metrics   map[string]Estimate `json:"metrics"`

	outcome  []string
	metrics  []Metric
	episodes []Episode
}

// Result scores episodes of the match.
func (m *Match) Result(episodes []Episode) Result {
	spec := &m.Game.Spec
	r := Result{
		Entry: m.Entry, Scenario: spec.Scenario, Version: spec.Version, RulesHash: spec.RulesHash,
		Agent: m.Agent.Label, Opponent: m.Opponent.Label, Side: m.Side.ID, outcome: m.Side.Outcome,
	}
	return r.over(episodes)
}

// RivalResult scores the same episodes from the rival's side.
func (m *Match) RivalResult(episodes []Episode) Result {
	theirs := make([]Episode, len(episodes))
	for i := range episodes {
		theirs[i] = *episodes[i].Rival
	}
	return (&Match{Game: m.Game, Side: m.Rival, Agent: m.Opponent, Opponent: m.Agent}).Result(theirs)
}

// Scored returns the episodes that the metrics cover.
func (r *Result) Scored() []Episode { return r.episodes[:r.Episodes] }

// over returns the result of the same match over the given episodes. It keeps all that are finished,
// but scores only those before the first that is not, since short episodes finish soonest.
func (r Result) over(episodes []Episode) Result {
	unfinished := func(e Episode) bool { return e.Ending == "" }
	r.episodes = episodes
	if first := slices.IndexFunc(episodes, unfinished); first >= 0 {
		r.episodes, episodes = slices.DeleteFunc(slices.Clone(episodes), unfinished), episodes[:first]
	}
	r.Episodes, r.Finished, r.Endings, r.Metrics, r.metrics = len(episodes), len(r.episodes), map[string]int{}, map[string]Estimate{}, nil
	var digests []byte
	for i := range episodes {
		digests = binary.LittleEndian.AppendUint64(digests, episodes[i].Digest)
		r.Endings[episodes[i].Ending]++
	}
	digest := sha256.Sum256(digests)
	r.Digest = hex.EncodeToString(digest[:8])
	for _, metric := range Metrics(r.outcome) {
		if estimate, applies := metric.over(episodes); applies {
			r.Metrics[metric.Name] = estimate
		}
		if slices.ContainsFunc(r.episodes, func(e Episode) bool { return metric.of(&e).Over > 0 }) {
			r.metrics = append(r.metrics, metric)
		}
	}
	return r
}

// metrics returns those that apply to any result, in order.
func (r *Report) metrics() (all []Metric) {
	for _, result := range r.Results {
		for _, metric := range result.metrics {
			if !slices.ContainsFunc(all, func(m Metric) bool { return m.Name == metric.Name }) {
				all = append(all, metric)
			}
		}
	}
	return all
}

// Save writes the episodes and then the report, so that a folder with a report is whole.
func (r *Report) Save(folder runs.Folder) error {
	if err := r.SaveEpisodes(folder); err != nil {
		return err
	}
	if r.Manifest.Shard != nil {
		if err := folder.Write(ShardFile, r.writeShard); err != nil {
			return err
		}
	}
	return folder.Write(ReportFile, runs.JSON(r))
}

// SaveEpisodes writes a row for each episode of each result.
func (r *Report) SaveEpisodes(folder runs.Folder) error {
	text, integer := reflect.TypeFor[string](), reflect.TypeFor[int64]()
	columns := []runs.Column{
		{Name: "scenario", Type: text},
		{Name: "version", Type: integer},
		{Name: "rules_hash", Type: text},
		{Name: "agent", Type: text},
		{Name: "opponent", Type: text},
		{Name: "side", Type: text},
		{Name: "seed", Type: integer},
		{Name: "ending", Type: text},
	}
	if r.Manifest.Suite != "" {
		columns = append(columns, runs.Column{Name: "entry", Type: text})
	}
	metrics := r.metrics()
	for _, metric := range metrics {
		columns = append(columns, runs.Column{Name: metric.Name, Type: reflect.TypeFor[*float64]()})
	}
	rows := func(yield func([]any) bool) {
		for _, result := range r.Results {
			own := result.own(metrics)
			for i := range result.episodes {
				if !yield(result.row(&result.episodes[i], own)) {
					return
				}
			}
		}
	}
	return folder.Write(EpisodesFile, runs.Parquet(columns, rows))
}

// own returns the result's metrics of the same names, or nil where it has none. Another result's would
// not do, since the terms of a score differ from side to side.
func (r *Result) own(metrics []Metric) []*Metric {
	own := make([]*Metric, len(metrics))
	for column, metric := range metrics {
		if i := slices.IndexFunc(r.metrics, func(m Metric) bool { return m.Name == metric.Name }); i >= 0 {
			own[column] = &r.metrics[i]
		}
	}
	return own
}

func (r *Result) row(e *Episode, metrics []*Metric) []any {
	row := []any{r.Scenario, int64(r.Version), r.RulesHash, r.Agent, r.Opponent, r.Side, int64(e.Seed), e.Ending}
	if r.Entry != "" {
		row = append(row, r.Entry)
	}
	for _, metric := range metrics {
		var value *float64
		if metric != nil && metric.of(e).Over > 0 {
			value = new(metric.of(e).Sum / metric.of(e).Over)
		}
		row = append(row, value)
	}
	return row
}
