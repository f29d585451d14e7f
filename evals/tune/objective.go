package tune

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/config"
)

// objective ranks the results of one run of seeds.
type objective struct {
	evals.Metric
	minCompliance float64
}

func newObjective(name string, outcome []string, minCompliance float64) (objective, error) {
	if !(minCompliance >= 0 && minCompliance <= 1) {
		return objective{}, config.Invalid("the least compliance must be from 0 to 1, not %v", minCompliance)
	}
	metrics := evals.Metrics(outcome)
	var tunable []string
	for _, metric := range metrics {
		if metric.Better != evals.Neither {
			tunable = append(tunable, metric.Name)
		}
	}
	switch i := slices.IndexFunc(metrics, func(m evals.Metric) bool { return m.Name == name }); {
	case i < 0:
		return objective{}, config.Invalid("%s", config.Unknown("metric", name, tunable))
	case metrics[i].Better == evals.Neither:
		return objective{}, config.Invalid("neither more nor less %s is always better, so it cannot be tuned for", name)
	default:
		return objective{metrics[i], minCompliance}, nil
	}
}

// shortfall returns how many more episodes would have had to comply.
func (o objective) shortfall(r *evals.Result) float64 {
	const rounding = 1e-6
	return max(0, math.Ceil((o.minCompliance-r.Metrics["compliance"].Mean)*float64(r.Episodes)-rounding))
}

// cost orders results by their shortfall, and then by the metric. The metric's part is within ±π/2,
// so that no gain in it, whatever its scale, pays for one more episode with a breach.
func (o objective) cost(r *evals.Result) float64 {
	estimate, applies := r.Metrics[o.Name]
	if !applies {
		return math.Inf(1)
	}
	return math.Pi*o.shortfall(r) - math.Atan(float64(o.Better)*estimate.Mean)
}
