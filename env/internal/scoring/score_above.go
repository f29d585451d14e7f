package scoring

import "github.com/solarwar/solarwar/scenarios"

type scoreAbove struct {
	Threshold float64 `yaml:"threshold" range:"[0,1)"`
}

func (*scoreAbove) Bind(*scenarios.Scenario) error { return nil }

func (q *scoreAbove) Answer(score float64) bool { return score > q.Threshold }
