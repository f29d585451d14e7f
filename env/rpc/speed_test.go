package rpc_test

import (
	"fmt"
	"testing"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/rpc"
	"github.com/solarwar/solarwar/internal/fixture"
)

// BenchmarkTransport fetches frames without stepping, by resetting no world.
func BenchmarkTransport(b *testing.B) {
	for _, worlds := range []int{64, 1024} {
		b.Run(fmt.Sprint(worlds), func(b *testing.B) {
			_, address := serve(b, rpc.Config{}, "127.0.0.1:0")
			v := fixture.Must(dial(b, address).NewVector(b.Context(), bundled, env.Options{Worlds: worlds, Workers: 1}, ""))
			frame := v.Layout().NewFrame()
			fixture.Check(v.Reset(env.ResetOptions{}, frame))
			b.SetBytes(int64(len(frame.Bytes)))
			for none := make([]bool, worlds); b.Loop(); {
				fixture.Check(v.Reset(env.ResetOptions{Mask: none}, frame))
			}
		})
	}
}
