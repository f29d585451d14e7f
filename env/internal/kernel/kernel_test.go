package kernel_test

import (
	"cmp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/rng"
)

func TestEventsLeaveByTimeThenKindThenID(t *testing.T) {
	fixture.Property(t, 200, func(t *rapid.T) {
		var queue kernel.Queue
		var model []kernel.Event
		for _, x := range rapid.SliceOfN(rapid.IntRange(-40, 63), 50, 200).Draw(t, "operations") {
			if x >= 0 {
				e := kernel.Event{Time: float64(x % 4), Kind: kernel.Kind(x / 4 % 4), ID: rng.Key(x / 16)}
				queue.Push(e)
				model = append(model, e)
			} else if len(model) > 0 {
				slices.SortFunc(model, func(a, b kernel.Event) int {
					return cmp.Or(cmp.Compare(a.Time, b.Time), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID))
				})
				if !queue.Due(model[0].Time) || queue.Due(model[0].Time-0.5) || queue.Pop() != model[0] {
					t.Fatalf("%v was not next", model[0])
				}
				model = model[1:]
			}
		}
	})
}

func TestAHandleDiesWithItsItem(t *testing.T) {
	var pool kernel.Pool[int]
	old, item := pool.New()
	*item = 1
	pool.Free(old)
	fresh, item := pool.New()
	if pool.Get(old) != nil || pool.Get(kernel.Handle{}) != nil || pool.Get(fresh) != item || *item != 0 || len(pool.Items) != 1 {
		t.Errorf("pool: %+v", pool)
	}
}
