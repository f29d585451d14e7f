package tournament

import (
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/mat"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/nash"
)

// level is the greatest chance that a family of comparisons holds any false finding.
const level = 0.05

// Report is an evaluation's, with a result for each pair from each side, and what follows from them.
type Report struct {
	evals.Report
	Sides   []Side   `json:"sides"` // the agents', and then the opponents' if there is one
	Cycles  []Cycle  `json:"cycles"`
	Effects []Effect `json:"sweeps"`
}

// Side is the entrants of one side, in the order given.
type Side struct {
	ID       string     `json:"side"`
	Entrants []Standing `json:"entrants"`
	Value    float64    `json:"nash_score"` // what it expects when both sides play their mixtures
}

// Standing is how one entrant did.
type Standing struct {
	Name    string                    `json:"name"`
	Payoffs []evals.Estimate          `json:"payoffs"` // its score against each entrant of the other side
	Weight  float64                   `json:"nash_weight"`
	Rank    int                       `json:"rank"`    // by its mean score, from 1
	Beats   []string                  `json:"beats"`   // those whose mean score is significantly less
	Metrics map[string]evals.Estimate `json:"metrics"` // over all of its episodes
	Endings map[string]float64        `json:"endings"` // as shares of those
	Changes []Change                  `json:"against_first,omitempty"`

	record evals.Record
}

// Change is how an entrant's metric differs from the first entrant's. But for the score's, its p allows for the other changes.
type Change struct {
	Metric string  `json:"metric"`
	From   float64 `json:"from"`
	To     float64 `json:"to"`
	evals.Difference

	meaning string
}

// Effect is how the agents' mean score goes with a swept option, over the rest of the grid and all opponents.
type Effect struct {
	Key    string  `json:"key"`
	Points []Point `json:"points"`
}

// Point is the score at one value, and its gain over the first value.
type Point struct {
	Value string           `json:"value"`
	Score evals.Estimate   `json:"score"`
	Gain  evals.Difference `json:"gain"`
}

// report covers the first few agents. Results are by agent and then opponent.
func (d *Draw) report(rows int, ours, theirs []evals.Result) *Report {
	columns := len(d.columns)
	r := &Report{Report: evals.Report{Manifest: d.Manifest, Results: slices.Concat(ours[:rows*columns], theirs[:min(len(theirs), rows*columns)])}, Cycles: []Cycle{}, Effects: []Effect{}}
	r.Manifest.Complete = rows == len(d.rows)
	r.Sides = []Side{newSide(rows, columns, func(row, column int) *evals.Result { return &ours[row*columns+column] })}
	if d.match.Rival != nil {
		r.Sides = append(r.Sides, newSide(columns, rows, func(column, row int) *evals.Result { return &theirs[row*columns+column] }))
		r.Cycles = cycles(r.Sides)
	}
	r.equilibrate()
	for i := 0; i < len(d.Sweeps) && r.Manifest.Complete; i++ {
		r.Effects = append(r.Effects, d.effect(i, r.Sides[0].Entrants))
	}
	return r
}

func newSide(entrants, opponents int, result func(entrant, opponent int) *evals.Result) Side {
	s := Side{ID: result(0, 0).Side}
	for i := range entrants {
		var record evals.Record
		for j := range opponents {
			record = append(record, result(i, j))
		}
		s.Entrants = append(s.Entrants, newStanding(record))
	}
	s.rank()
	for i := 1; i < entrants; i++ {
		s.Entrants[i].Changes = changes(&s.Entrants[i], &s.Entrants[0])
	}
	return s
}

func newStanding(record evals.Record) Standing {
	s := Standing{Name: record[0].Agent, Beats: []string{}, Metrics: map[string]evals.Estimate{}, Endings: map[string]float64{}, record: record}
	for _, metric := range record.Metrics() {
		s.Metrics[metric.Name] = record.Estimate(&metric)
	}
	for _, result := range record {
		s.Payoffs = append(s.Payoffs, result.Metrics["score"])
		for ending, n := range result.Endings {
			s.Endings[ending] += float64(n) / float64(result.Episodes*len(record))
		}
	}
	return s
}

func (s *Standing) score() float64 { return s.Metrics["score"].Mean }

func (s *Side) rank() {
	gaps := map[[2]int]*evals.Difference{} // by the better and the worse
	for i := range s.Entrants {
		e := &s.Entrants[i]
		e.Rank = 1
		for j := range s.Entrants {
			if other := &s.Entrants[j]; other.score() > e.score() {
				e.Rank++
				gaps[[2]int{j, i}] = new(other.record.Less(e.record, evals.Score))
			}
		}
	}
	evals.Holm(slices.Collect(maps.Values(gaps)))
	for i := range s.Entrants {
		for j := range s.Entrants {
			if gap := gaps[[2]int{i, j}]; gap != nil && gap.P < level {
				s.Entrants[i].Beats = append(s.Entrants[i].Beats, s.Entrants[j].Name)
			}
		}
	}
}

// changes returns the change in the score, and then those in the other metrics and the endings.
func changes(s, first *Standing) []Change {
	metrics := slices.DeleteFunc(slices.Clone(s.record.Metrics()), func(m evals.Metric) bool { return m.Name == "ece" }) // which has no meaning for one seed
	endings := slices.AppendSeq(slices.Collect(maps.Keys(s.Endings)), maps.Keys(first.Endings))
	slices.Sort(endings)
	for _, ending := range slices.Compact(endings) {
		metrics = append(metrics, evals.EndingShare(ending))
	}
	var all []Change
	for i := range metrics {
		m := &metrics[i]
		if _, both := first.Metrics[m.Name]; both || strings.HasPrefix(m.Name, "ending_") {
			all = append(all, Change{m.Name, first.record.Estimate(m).Mean, s.record.Estimate(m).Mean, s.record.Less(first.record, m), m.Meaning})
		}
	}
	others := all[1:]
	family := make([]*evals.Difference, len(others))
	for i := range others {
		family[i] = &others[i].Difference
	}
	evals.Holm(family)
	return all
}

// equilibrate finds the mixtures of a Nash equilibrium of the mean payoffs.
func (r *Report) equilibrate() {
	payoffs := func(s *Side) *mat.Dense {
		m := mat.NewDense(len(s.Entrants), len(s.Entrants[0].Payoffs), nil)
		m.Apply(func(i, j int, _ float64) float64 { return s.Entrants[i].Payoffs[j].Mean }, m)
		return m
	}
	game := nash.ZeroSum(payoffs(&r.Sides[0]))
	if len(r.Sides) > 1 {
		game.Column = payoffs(&r.Sides[1]).T()
	}
	profile := game.Solve()
	for player := range r.Sides {
		r.Sides[player].Value = game.Payoffs(profile)[player]
		for i, weight := range profile[player] {
			r.Sides[player].Entrants[i].Weight = weight
		}
	}
}

func (d *Draw) effect(sweep int, entrants []Standing) Effect {
	effect := Effect{Key: d.Sweeps[sweep].Key}
	var first evals.Record
	for _, value := range d.Sweeps[sweep].Values {
		var record evals.Record
		for row := range entrants {
			if d.rows[row].values[sweep] == value {
				record = append(record, entrants[row].record...)
			}
		}
		if first == nil {
			first = record
		}
		effect.Points = append(effect.Points, Point{value, record.Estimate(evals.Score), record.Less(first, evals.Score)})
	}
	return effect
}
