package ppo

import (
	"fmt"
	"slices"
)

// Point is one iteration of one side, and a row of the learning curve.
type Point struct {
	Side      string  `json:"side" parquet:"side,dict"`
	Iteration int     `json:"iteration" parquet:"iteration"`
	Steps     int64   `json:"env_steps" parquet:"env_steps"` // of this side, so far
	Seconds   float64 `json:"seconds" parquet:"seconds"`     // of the whole run, so far

	// Of the episodes that ended in the iteration, if any did.
	Episodes   int      `json:"episodes" parquet:"episodes"`
	Score      *float64 `json:"score,omitempty" parquet:"score"`
	Compliance *float64 `json:"compliance,omitempty" parquet:"compliance"`
	Cost       *float64 `json:"cost,omitempty" parquet:"cost"` // breaches and refused attempts in each

	Imitating    bool    `json:"imitating" parquet:"imitating"` // then KL and the clip fraction are zero
	Price        float64 `json:"price" parquet:"price"`
	Luck         float64 `json:"luck" parquet:"luck"` // the share of the advantages' variance that twins explain
	KL           float64 `json:"kl" parquet:"kl"`
	Entropy      float64 `json:"entropy" parquet:"entropy"`
	ClipFraction float64 `json:"clip_fraction" parquet:"clip_fraction"`
	PolicyLoss   float64 `json:"policy_loss" parquet:"policy_loss"`
	ValueLoss    float64 `json:"value_loss" parquet:"value_loss"`
	ForecastLoss float64 `json:"forecast_loss" parquet:"forecast_loss"`
	Speed        float64 `json:"samples_per_s" parquet:"samples_per_s"` // a sample is one seat's decision
}

// results are sums over finished episodes, and the env-steps that were taken.
type results struct{ episodes, score, compliant, breaches, steps float64 }

func (r *results) count(score float64, breaches int) {
	r.add(results{episodes: 1, score: score, compliant: float64(1 - min(1, breaches)), breaches: float64(breaches)})
}

func (r *results) add(o results) {
	*r = results{r.episodes + o.episodes, r.score + o.score, r.compliant + o.compliant, r.breaches + o.breaches, r.steps + o.steps}
}

// losses are sums over samples.
type losses struct{ samples, policy, value, forecast, entropy, kl, clipped float64 }

func (l *losses) add(o losses) {
	*l = losses{l.samples + o.samples, l.policy + o.policy, l.value + o.value, l.forecast + o.forecast, l.entropy + o.entropy, l.kl + o.kl, l.clipped + o.clipped}
}

func (l *learner) point(played results, learned losses, luck float64) Point {
	n := learned.samples
	p := Point{
		Side: l.side.ID, Steps: l.steps, Price: l.price, Luck: luck, Imitating: l.imitating, KL: learned.kl / n, Entropy: learned.entropy / n,
		ClipFraction: learned.clipped / n, PolicyLoss: learned.policy / n, ValueLoss: learned.value / n, ForecastLoss: learned.forecast / n,
	}
	p.setResults(played)
	return p
}

func (p *Point) setResults(r results) {
	if n := r.episodes; n > 0 {
		p.Episodes, p.Score, p.Compliance, p.Cost = int(n), new(r.score/n), new(r.compliant/n), new(r.breaches/n)
	}
}

// Summary is each side's latest point, but with the results of its last thousand episodes or so, and the speed of the whole run.
type Summary []Point

// Recent returns the run's summary.
func (t *Trainer) Recent() Summary {
	sides := len(t.learners)
	summary := Summary(slices.Clone(t.Curve[len(t.Curve)-sides:]))
	for side := range summary {
		var played results
		for i := len(t.Curve) - sides + side; i >= 0 && played.episodes < 1000; i -= sides {
			if p, n := t.Curve[i], float64(t.Curve[i].Episodes); n > 0 {
				played.add(results{episodes: n, score: n * *p.Score, compliant: n * *p.Compliance, breaches: n * *p.Cost})
			}
		}
		summary[side].setResults(played)
		pace := 0.0
		for i := side; i < len(t.Curve); i += sides {
			pace += 1 / t.Curve[i].Speed
		}
		summary[side].Speed = float64(t.iteration) / pace
	}
	return summary
}

// Lines gives a line for each side.
func (s Summary) Lines() (lines []string) {
	for _, p := range s {
		played := ""
		if p.Episodes > 0 {
			played = fmt.Sprintf("  score %.3f  compliance %.3f  cost %.2f", *p.Score, *p.Compliance, *p.Cost)
		}
		update := fmt.Sprintf("price %.3f  KL %.4f", p.Price, p.KL)
		if p.Imitating {
			update = "imitating"
		}
		lines = append(lines, fmt.Sprintf("%s  %.1fM steps%s  %s  entropy %.2f  %.0fk samples/s", p.Side, float64(p.Steps)/1e6, played, update, p.Entropy, p.Speed/1e3))
	}
	return lines
}
