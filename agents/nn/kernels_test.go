package nn

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func normals(r *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(r.NormFloat64())
	}
	return x
}

func agree(a, b []float32, tolerance float64) bool {
	return slices.EqualFunc(a, b, func(x, y float32) bool { return math.Abs(float64(x-y)) <= tolerance })
}

func TestEveryKernelMultipliesOddShapesAsThePortableOneDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		p := product{m: 1 + r.IntN(40), n: lanes * (1 + r.IntN(9)), k: 1 + r.IntN(70), rectify: r.IntN(2) == 0}
		if p.aRow, p.aColumn = p.k+r.IntN(3), 1; r.IntN(2) == 0 {
			p.aRow, p.aColumn = 1, p.m+r.IntN(3)
		}
		p.a, p.b = normals(r, (p.m-1)*p.aRow+(p.k-1)*p.aColumn+1), normals(r, p.k*p.n)
		if kind := r.IntN(3); kind > 0 {
			p.startRow = (kind - 1) * p.n
			p.start = normals(r, (p.m-1)*p.startRow+p.n)
		}

		want := make([]float32, p.m*p.n, p.m*p.n+1)
		for i := range want {
			row, column := i/p.n, i%p.n
			if p.start != nil {
				want[i] = p.start[row*p.startRow+column]
			}
			for k := range p.k {
				want[i] += p.a[row*p.aRow+k*p.aColumn] * p.b[k*p.n+column]
			}
			if p.rectify {
				want[i] = max(0, want[i])
			}
		}
		const guard = 7
		var results [][]float32
		for i, kernels := range available {
			p.out = slices.Repeat([]float32{guard}, p.m*p.n+1)
			if kernels.multiply(p); !agree(p.out, append(want, guard), 1e-4) {
				t.Fatalf("kernel %d is wrong for %d×%d×%d", i, p.m, p.k, p.n)
			}
			if results = append(results, p.out); i > 1 && !slices.Equal(p.out, results[1]) {
				t.Fatalf("the vector kernels differ in their last bits")
			}
		}
	})
}

func TestEveryKernelGatesAndStepsAsThePortableOneDoes(t *testing.T) {
	outputs := func(k kernels) []float32 {
		r := rand.New(rand.NewPCG(1, 2))
		const n = 3 * lanes
		w, gradient, m, v, gated := normals(r, n), normals(r, n), normals(r, n), slices.Repeat([]float32{0.5}, n), make([]float32, n)
		k.gate(gated, gradient, append(normals(r, n-1), 0))
		k.adam(w, gradient, m, v, adamStep{0.7, 0.1, 0.2, 0.3, 0.4})
		return slices.Concat(gated, w, m, v)
	}
	for i, k := range available {
		if !agree(outputs(k), outputs(available[0]), 1e-6) {
			t.Errorf("kernel %d differs", i)
		}
	}
}

func TestEveryKernelHasTheHyperbolicTangentToSinglePrecision(t *testing.T) {
	for i, k := range available {
		got, want := make([]float32, 256*lanes), make([]float32, 256*lanes)
		for j := range got {
			got[j] = float32(math.Sinh(float64(j-len(got)/2) / 150))
			want[j] = float32(math.Tanh(float64(got[j])))
		}
		got[0] = float32(math.NaN())
		if k.tanh(got); !math.IsNaN(float64(got[0])) || !agree(got[1:], want[1:], 5e-7) {
			t.Errorf("kernel %d is wrong", i)
		}
	}
}

func BenchmarkMultiply(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	p := product{m: 96, n: 128, k: 128, a: normals(r, 96*128), aRow: 128, aColumn: 1, b: normals(r, 128*128), out: make([]float32, 96*128)}
	for i, kernels := range available {
		b.Run([]string{"portable", "AVX2", "AVX-512"}[i], func(b *testing.B) {
			for b.Loop() {
				kernels.multiply(p)
			}
			b.ReportMetric(float64(2*p.m*p.n*p.k*b.N)/b.Elapsed().Seconds()/1e9, "GFLOPS")
		})
	}
}
