package nn

import (
	"math"

	"golang.org/x/sys/cpu"
)

//go:generate go run ./internal/assemble -out vector_amd64.s -stubs vector_amd64.go -pkg nn

// tile is a kernel for panels of some columns. Its strides are in bytes.
type tile struct {
	columns int
	run     func(a, b, start, out *float32, blocks, k, aRow, aColumn, bRow, startRow, outRow int, floor float32)
}

const tileRows = 6

var zeros [64]float32 // as wide as the widest tile

func vectorKernels() (found []kernels) {
	with := func(tiles ...tile) kernels {
		return kernels{
			func(p product) { multiplyByTiles(&p, tiles) },
			func(out, gradient, y []float32) {
				gateAVX2(&out[0], &gradient[:len(out)][0], &y[:len(out)][0], len(out))
			},
			func(x []float32) { tanhAVX2(&x[0], len(x)) },
			func(w, g, m, v []float32, c adamStep) {
				adamAVX2(&w[0], &g[:len(w)][0], &m[:len(w)][0], &v[:len(w)][0], len(w), c.scale, c.forget1, c.forget2, c.rate, c.epsilon)
			},
		}
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		found = append(found, with(tile{16, tileAVX2x16}))
	}
	if found != nil && cpu.X86.HasAVX512F {
		found = append(found, with(tile{64, tileAVX512x64}, tile{32, tileAVX512x32}, tile{16, tileAVX512x16}))
	}
	return found
}

// multiplyByTiles covers the columns with the widest tiles that fit.
func multiplyByTiles(p *product, tiles []tile) {
	_, _, _ = p.a[(p.m-1)*p.aRow+(p.k-1)*p.aColumn], p.b[p.k*p.n-1], p.out[p.m*p.n-1] // the tiles check no bounds
	floor := float32(math.Inf(-1))
	if p.rectify {
		floor = 0
	}
	column := 0
	for _, t := range tiles {
		// With a stride of 0 a block is one row, done six times over.
		blocks := func(row, count, stride int) {
			start, startRow := &zeros[0], 0
			if p.start != nil {
				start, startRow = &p.start[:(p.m-1)*p.startRow+p.n][row*p.startRow+column], p.startRow
			}
			t.run(&p.a[row*p.aRow], &p.b[column], start, &p.out[row*p.n+column],
				count, p.k, stride*p.aRow, 4*p.aColumn, 4*p.n, stride*startRow, stride*p.n, floor)
		}
		for ; column+t.columns <= p.n; column += t.columns {
			if p.m < tileRows {
				for row := range p.m {
					blocks(row, 1, 0)
				}
				continue
			}
			if blocks(0, p.m/tileRows, 4); p.m%tileRows != 0 {
				blocks(p.m-tileRows, 1, 4) // which overlaps the last whole block
			}
		}
	}
}
