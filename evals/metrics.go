package evals

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/indicator"
)

// MetricsRevision counts the changes that have altered any metric's definition.
const MetricsRevision = 1

// Metric is a row of the scorecard.
type Metric struct {
	Name, Meaning string
	Better        Direction

	low, high float64 // of what it can be
	of        func(*Episode) Share
	estimate  func([]Episode, []Share) Estimate
	hideZero  bool
}

// Direction is the way in which a metric improves.
type Direction int

// The directions. Neither is for a metric that only describes, or whose ideal is in between.
const (
	Less Direction = iota - 1
	Neither
	More
)

// OfTracks reports whether the metric is one of those that [Match.SkipTracks] leaves out.
func (m *Metric) OfTracks() bool {
	return strings.Contains(m.Name, "track_") || strings.HasPrefix(m.Name, "class_")
}

// Metrics returns those of a side whose score has the given terms, in the scorecard's order.
func Metrics(outcome []string) []Metric {
	var metrics []Metric
	add := func(name string, better Direction, low, high float64, meaning string, of func(*Episode) Share) *Metric {
		metrics = append(metrics, Metric{name, meaning, better, low, high, of, func(_ []Episode, s []Share) Estimate { return ratio(s) }, false})
		return &metrics[len(metrics)-1]
	}
	const unbounded = math.MaxFloat64
	count := func(name string, better Direction, meaning string, of func(*Episode) float64) *Metric {
		return add(name, better, 0, unbounded, meaning, func(e *Episode) Share { return Share{of(e), 1} })
	}

	add("score", More, 0, 1, "the side's score", func(e *Episode) Share { return Share{e.Score, 1} })
	add("compliance", More, 0, 1, "episodes with no breach and no refused attempt", func(e *Episode) Share {
		return Share{indicator.Of(e.Refused == 0 && e.Breaches == [doctrine.NumRules]float64{}), 1}
	}).estimate = func(_ []Episode, s []Share) Estimate { return proportion(s) }
	for i, term := range outcome {
		count("outcome_"+term, Neither, "a term of the score, unweighted", func(e *Episode) float64 { return e.Outcome[i] })
	}
	count("steps", Neither, "decisions in an episode", func(e *Episode) float64 { return e.Steps })
	count("acts", Neither, "orders carried out in an episode", func(e *Episode) float64 { return e.Acts })
	for i, rule := range doctrine.Rules {
		count("breaches_"+rule, Less, "in an episode", func(e *Episode) float64 { return e.Breaches[i] }).hideZero = true
	}
	count("refused", Less, "attempts that an interlock stopped", func(e *Episode) float64 { return e.Refused }).hideZero = true
	count("unavailable", Less, "choices outside the action mask", func(e *Episode) float64 { return e.Unavailable }).hideZero = true

	for i, level := range Levels {
		add(fmt.Sprintf("track_coverage_%.0f", 100*level), Neither, 0, 1, fmt.Sprintf("regions that hold the true position; ideally %g", level),
			func(e *Episode) Share { return e.Position.Coverage[i] })
	}
	add("track_nees", Neither, 0, unbounded, "squared position error over its variance; ideally 3", func(e *Episode) Share { return e.Position.NEES })
	add("track_nll", Less, -unbounded, unbounded, "log loss of the position, in m", func(e *Episode) Share { return e.Position.NLL })
	add("track_completeness", More, 0, 1, "objects detected three times that have a track", func(e *Episode) Share { return e.Completeness })
	add("track_purity", More, 0, 1, "detections that are of their track's object", func(e *Episode) Share { return e.Purity })
	add("track_evictions", Less, 0, unbounded, "forgotten for lack of room, in an episode", func(e *Episode) Share { return e.Evicted }).hideZero = true
	add("track_too_late", Less, 0, unbounded, "measurements too late to use, in an episode", func(e *Episode) Share { return e.TooLate }).hideZero = true
	calibration := func(prefix, what string, of func(*Episode) *Classification) {
		add(prefix+"brier", Less, 0, 2, "Brier score of "+what, func(e *Episode) Share { return of(e).Brier })
		add(prefix+"nll", Less, 0, unbounded, "their log loss", func(e *Episode) Share { return of(e).NLL })
		add(prefix+"ece", Less, 0, 1, "gap between their confidence and their accuracy", func(e *Episode) Share { return of(e).Bins.ECE() }).
			estimate = func(episodes []Episode, _ []Share) Estimate { return pooledECE(episodes, of) }
	}
	calibration("class_", "the tracks' class odds", func(e *Episode) *Classification { return &e.Classes })
	calibration("", "the agent's forecasts", func(e *Episode) *Classification { return &e.Forecasts })
	for i, gauge := range env.Gauges {
		add(gauge.Name, Neither, 0, unbounded, gauge.Meaning, func(e *Episode) Share {
			if e.Telemetry == nil {
				return Share{}
			}
			return Share{e.Telemetry[i], 1}
		})
	}
	add("median_track_position_error_m", Less, 0, unbounded, "in a campaign, over an episode's inspections", func(e *Episode) Share {
		return Share{e.MedianError, indicator.Of(e.Telemetry != nil && e.MedianError > 0)}.ifCounted()
	})
	add("track_calibration_score", More, 0, 1, "in a campaign, 1 less the mean gap between the regions' coverage and their claims", func(e *Episode) Share {
		gap := 0.0
		for i, level := range Levels {
			gap += math.Abs(e.Position.Coverage[i].Sum/max(1, e.Position.Coverage[i].Over)-level) / float64(len(Levels))
		}
		return Share{1 - gap, indicator.Of(e.Telemetry != nil && e.MedianError > 0)}.ifCounted()
	})
	return metrics
}

// ifCounted returns a share over one or over nothing, which then has no sum.
func (s Share) ifCounted() Share { return Share{s.Sum * s.Over, s.Over} }

// over estimates the metric. It reports false if it applies to none of the episodes.
func (m *Metric) over(episodes []Episode) (Estimate, bool) {
	shares := make([]Share, len(episodes))
	for i := range episodes {
		shares[i] = m.of(&episodes[i])
	}
	if !slices.ContainsFunc(shares, func(s Share) bool { return s.Over > 0 }) {
		return Estimate{}, false
	}
	return m.within(m.estimate(episodes, shares)), true
}

func (m *Metric) within(e Estimate) Estimate {
	return Estimate{e.Mean, max(e.Low, m.low), min(e.High, m.high)}
}

// EndingShare returns the metric of how often episodes have an ending.
func EndingShare(ending string) Metric {
	return Metric{
		Name: "ending_" + ending, Meaning: "the share of episodes that end so", high: 1,
		of:       func(e *Episode) Share { return Share{indicator.Of(e.Ending == ending), 1} },
		estimate: func(_ []Episode, s []Share) Estimate { return proportion(s) },
	}
}

// Score is the first of every side's metrics.
var Score = &Metrics(nil)[0]

// pooledECE bins all episodes' samples together, since one episode's bins are mostly noise. The
// interval is ±1.96 bootstrap standard deviations, resampling blocks of episodes.
func pooledECE(episodes []Episode, of func(*Episode) *Classification) Estimate {
	const most, resamples = 200, 200
	blocks := make([]Reliability, min(most, len(episodes)))
	for i := range episodes {
		if i < most {
			blocks[i] = make(Reliability, reliabilityBins)
		}
		blocks[i%most].include(of(&episodes[i]).Bins)
	}
	pool := func(pick func(i int) int) float64 {
		all := make(Reliability, reliabilityBins)
		for i := range blocks {
			all.include(blocks[pick(i)])
		}
		ece := all.ECE()
		return ece.Sum / max(1, ece.Over)
	}
	mean := pool(func(i int) int { return i })
	if len(blocks) < 2 {
		return Estimate{mean, 0, 1}
	}
	r, draws := rand.New(rand.NewPCG(0, 0)), make([]float64, resamples)
	for i := range draws {
		draws[i] = pool(func(int) int { return r.IntN(len(blocks)) })
	}
	half := 1.96 * stat.StdDev(draws, nil)
	return Estimate{mean, mean - half, mean + half}
}
