package evals

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// Record is several results of one side on the same seeds, such as an agent's against each of its opponents.
// A seed's episodes share their luck, so they count as one sample. All must have been played in this
// process: a saved report has no episodes.
type Record []*Result

// Difference is by how much one record exceeds another, and the chance of so great a gap if they were equal.
type Difference struct {
	Estimate
	P float64 `json:"p"`
}

// shares returns a metric's mean over the results, by seed.
func (r Record) shares(metric *Metric) []Share {
	shares, n := make([]Share, len(r[0].episodes)), float64(len(r))
	for _, result := range r {
		for i := range shares {
			s := metric.of(&result.episodes[i])
			shares[i] = Share{shares[i].Sum + s.Sum/n, shares[i].Over + s.Over/n}
		}
	}
	return shares
}

// Metrics returns those that apply to the first result, in the scorecard's order.
func (r Record) Metrics() []Metric { return r[0].metrics }

// Estimate pools a metric over the results.
func (r Record) Estimate(metric *Metric) Estimate {
	var episodes []Episode
	for _, result := range r {
		episodes = append(episodes, result.Scored()...)
	}
	return metric.within(metric.estimate(episodes, r.shares(metric)))
}

// Less compares a metric with another record's, by a paired t test. Pairing by seed cancels the luck that
// the two share, so it can resolve a difference that is smaller than either's own interval.
func (r Record) Less(other Record, metric *Metric) Difference {
	var differences []Share
	theirs := other.shares(metric)
	for i, ours := range r.shares(metric) {
		if ours.Over > 0 && theirs[i].Over > 0 {
			differences = append(differences, Share{ours.Sum/ours.Over - theirs[i].Sum/theirs[i].Over, 1})
		}
	}
	if len(differences) == 0 {
		return Difference{Estimate{0, -math.MaxFloat64, math.MaxFloat64}, 1}
	}
	d := Difference{ratio(differences), 1}
	if t := (distuv.StudentsT{Sigma: 1, Nu: float64(len(differences) - 1)}); t.Nu > 0 && math.Abs(d.Mean) > 1e-12 {
		d.P = 2 * t.Survival(min(1e9, math.Abs(d.Mean)/(d.High-d.Mean)*t.Quantile(0.975)))
		// Where few seeds differ, the t test claims more than even their all falling one way could show.
		differing := len(slices.DeleteFunc(differences, func(s Share) bool { return s.Sum == 0 }))
		d.P = max(d.P, math.Exp2(float64(1-differing)))
	}
	return d
}

// Gain estimates by how much the score exceeds that of another result on the same seeds.
func (r *Result) Gain(over *Result) (Estimate, error) {
	if len(r.episodes) == 0 || !slices.EqualFunc(r.episodes, over.episodes, func(a, b Episode) bool { return a.Seed == b.Seed }) {
		return Estimate{}, errors.New("a paired difference needs both results' episodes, on the same seeds")
	}
	return Record{r}.Less(Record{over}, Score).Estimate, nil
}

// Holm raises the p-values of a family of tests, so that the chance of any false finding among them is no more than the level used.
func Holm(family []*Difference) {
	family = slices.Clone(family)
	slices.SortFunc(family, func(a, b *Difference) int { return cmp.Compare(a.P, b.P) })
	floor := 0.0
	for rank, d := range family {
		floor = max(floor, min(1, d.P*float64(len(family)-rank)))
		d.P = floor
	}
}
