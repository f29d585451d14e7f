package tune

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

// search seeks the least cost in the unit cube by CMA-ES, from its centre. CMA-ES reads only the order
// of costs, so steps and penalties do not mislead it. It stops at the first error, after so many
// trials, or when its samples no longer differ. The caller keeps the best.
func search(dimensions, trials int, seed uint64, cost func(point []float64) (float64, error)) error {
	const spread, finest = 0.3, 1e-4 // standard deviations, at the start and at the end
	var initial mat.Cholesky
	initial.Factorize(mat.NewDiagDense(dimensions, slices.Repeat([]float64{spread * spread}, dimensions)))
	method := &optimize.CmaEsChol{
		// Gonum's samples are spread by the covariance alone, so the step that it measures them by must be 1.
		InitCholesky: &initial, InitStepSize: 1,
		// More than the usual 4 + 3 ln n, so that one lucky candidate moves the mean less.
		Population: 10 + 2*dimensions,
		StopLogDet: 2 * float64(dimensions) * math.Log(finest),
		Src:        rand.NewPCG(seed, 0),
	}

	var fault error
	problem := optimize.Problem{
		Func: func(x []float64) (y float64) {
			y, fault = cost(fold(x))
			return y
		},
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, fault },
	}
	settings := &optimize.Settings{FuncEvaluations: trials, Converger: optimize.NeverTerminate{}}
	_, err := optimize.Minimize(problem, slices.Repeat([]float64{0.5}, dimensions), settings, method)
	return cmp.Or(fault, err)
}

// fold reflects a point into the unit cube. Clamping it would leave plateaus outside to get lost on.
func fold(x []float64) []float64 {
	folded := make([]float64, len(x))
	for i := range x {
		folded[i] = math.Abs(math.Remainder(x[i], 2))
	}
	return folded
}
