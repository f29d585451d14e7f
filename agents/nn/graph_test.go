package nn

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gorgonia.org/gorgonia"

	"github.com/solarwar/solarwar/internal/fixture"
)

func Example() {
	var p Parameters
	line := p.Add("line", 1, 1, true)
	g := NewGraph(&p, 2)
	x := g.Input("x", 1, 1)
	y := g.Dense(x, line, nil, Linear)
	fixture.Check(g.Minimise(g.Loss(y, func(sample int, y, slopes []float32) float64 {
		miss := y[0] - (3*float32(sample) + 1)
		slopes[0] = 2 * miss
		return float64(miss * miss)
	})))

	adam, gradient := NewOptimiser(&p), make([]float32, len(p.Weights))
	for range 500 {
		g.Backward(gradient, 1, func(int) { x.Row(0, 1)[0] = 1 })
		if move, ok := adam.Step(gradient, 0.1, 10); ok {
			move(line)
		}
	}
	fmt.Printf("y = %.2f x + %.2f\n", p.Weights[line.Weight(0, 0)], p.Weights[line.Weight(0, 1)])
	// Output: y = 3.00 x + 1.00
}

// everything builds a graph with every operation, odd sizes, and a value that has three uses.
func everything(f Activation) (g *Graph, losses []*Value) {
	r, p := rand.New(rand.NewPCG(3, 4)), new(Parameters)
	embed, pool, first := p.Add("embed", 3, 5, true), p.Add("pool", 5, 19, false), p.Add("first", 2, 19, true)
	context, query, choose := p.Add("context", 19, 5, true), p.Add("query", 3, 5, false), p.Add("choose", 5, 2, true)
	actor, critic := p.Add("actor", 19, 9, true), p.Add("critic", 19, 1, true)
	for _, l := range p.Layers {
		p.Randomise(l, 1, r)
	}

	g = NewGraph(p, 7)
	loose, members := g.Input("loose", 1, 2), g.Input("members", 4, 3)
	copy(loose.data, normals(r, len(loose.data)))
	copy(members.data, normals(r, len(members.data)))
	h := g.Dense(g.Mean(g.Dense(members, embed, nil, f)), pool, g.Dense(loose, first, nil, Linear), f)
	each := g.Dense(g.Dense(members, query, g.Dense(h, context, nil, Linear), f), choose, nil, Linear)
	out := g.Scatter(g.Dense(h, actor, nil, Linear), each, [][]int{{1, 5}, {2, 6}, {3, 7}, {4, 8}})

	choices, mask, action := NewChoices([]int{5, 4}), []uint8{1, 0, 1, 1, 1, 1, 1, 0, 1}, []int32{2, 3}
	losses = []*Value{
		g.Loss(out, func(_ int, logits, slopes []float32) float64 {
			choices.Set(logits, mask)
			choices.Slopes(action, 0.7, -1.3, slopes)
			return 0.7*choices.LogProbability(action) - 1.3*choices.Entropy
		}),
		g.Loss(g.Dense(h, critic, nil, Linear), func(_ int, value, slopes []float32) float64 {
			slopes[0] = 2 * value[0]
			return float64(value[0] * value[0])
		}),
	}
	fixture.Check(g.Minimise(losses...))
	return g, losses
}

func gradientOf(g *Graph) []float32 {
	gradient := make([]float32, len(g.parameters.Weights))
	g.Backward(gradient, 1, func(int) {})
	return gradient
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	for _, f := range []Activation{Tanh, ReLU} {
		g, losses := everything(f)
		gradient, weights, kinks := gradientOf(g), g.parameters.Weights, 0
		loss := func(i int, step float32) (sum float64) {
			defer func(was float32) { weights[i] = was }(weights[i])
			weights[i] += step
			g.Forward()
			for _, x := range slices.Concat(losses[0].data, losses[1].data) {
				sum += float64(x)
			}
			return sum
		}
		for i := range weights {
			const h, tolerance = 1.0 / 1024, 3e-3
			below, here, above := loss(i, -h), loss(i, 0), loss(i, h)
			if f == ReLU && math.Abs(above-2*here+below)/h > 0.03 {
				kinks++
			} else if want := (above - below) / (2 * h); math.Abs(float64(gradient[i])-want) > tolerance*(1+math.Abs(want)) {
				t.Errorf("%s: weight %d has the gradient %v, and the slope %v", f, i, gradient[i], want)
			}
		}
		if kinks > len(weights)/50 {
			t.Errorf("%d of %d weights were skipped, for kinks", kinks, len(weights))
		}
	}
}

func TestGorgoniasTapeMachineGivesTheSameGradient(t *testing.T) {
	g, _ := everything(ReLU)
	want, machine := gradientOf(g), gorgonia.NewTapeMachine(g.graph)
	defer machine.Close()
	fixture.Check(machine.RunAll())
	for i, l := range g.layers {
		if got := g.gradients[i].Value().Data().([]float32); !agree(got, l.of(want), 1e-6) {
			t.Errorf("%s: %v, want %v", l.Name, got, l.of(want))
		}
	}
}

func TestALearningStepAllocatesNothing(t *testing.T) {
	if len(available) == 1 {
		t.Skip("gonum's product starts goroutines")
	}
	g, _ := everything(ReLU)
	gradient := gradientOf(g)
	if n := testing.AllocsPerRun(10, func() { g.Backward(gradient, 2, func(int) {}) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestDrawsFollowTheSoftmaxOfWhatIsOffered(t *testing.T) {
	c, counts := NewChoices([]int{2, 4}), make([]int, 4)
	c.Set([]float32{0, 0, 1000, 9999, 1000 + math.Ln2*2, 9999}, []uint8{1, 1, 1, 0, 1, 0})
	for i := range 1001 {
		counts[c.Draw(1, (float64(i)+0.5)/1000)]++ // the last is past 1, as rounding might leave it
	}
	if !slices.Equal(counts, []int{200, 0, 801, 0}) {
		t.Errorf("the counts are %v", counts)
	}
}
