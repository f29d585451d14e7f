package ppo

import (
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

func BenchmarkIterate(b *testing.B) {
	for _, scenario := range scenarios.Bundled() {
		b.Run(scenario, func(b *testing.B) {
			t := trainer(b, scenario, plan(scenario, 1e9), 0)
			for b.Loop() {
				fixture.Must(t.Iterate())
			}
			b.ReportMetric(float64(b.N*len(t.learners[0].decisions))/b.Elapsed().Seconds(), "samples/s")
		})
	}
}
