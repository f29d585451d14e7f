package env_test

import (
	"fmt"
	"testing"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
)

func BenchmarkStep(b *testing.B) {
	for _, worlds := range []int{64, 1024} {
		b.Run(fmt.Sprint(worlds), func(b *testing.B) {
			g, err := env.Load("intercept")
			if err != nil {
				b.Fatal(err)
			}
			opponent, _ := agents.Lookup("")
			v, err := g.NewVector(env.Options{Worlds: worlds}, opponent)
			if err != nil {
				b.Fatal(err)
			}
			defer v.Close()
			frame, actions := v.Layout().NewFrame(), v.Layout().NewActions()
			err = v.Reset(env.ResetOptions{Seed: new(uint64(0))}, frame)
			for i := uint64(0); b.Loop() && err == nil; i++ {
				v.Layout().Sample(frame, i, actions)
				err = v.Step(actions, frame)
			}
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(b.N*worlds)/b.Elapsed().Seconds(), "env-steps/s")
		})
	}
}
