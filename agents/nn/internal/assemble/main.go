// Command assemble writes the vector kernels of package nn.
package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build" //nolint:revive // avo is meant to read as assembly
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// rows is the height of every tile. Six rows of two vectors are the twelve sums that AVX2's sixteen registers can hold.
const rows = 6

// width is a size of vector register.
type width struct {
	name     string
	bytes    int
	register func() reg.VecVirtual
}

func main() {
	avx2, avx512 := width{"AVX2", 32, YMM}, width{"AVX512", 64, ZMM}
	tile(avx2, 2)
	for _, vectors := range []int{1, 2, 4} {
		tile(avx512, vectors)
	}
	gate()
	tanh()
	adam()
	Generate()
}

func integer(name string) reg.Register { return Load(Param(name), GP64()) }

func broadcast(w width, name string) reg.VecVirtual {
	argument, err := Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	v := w.register()
	VBROADCASTSS(argument.Addr, v)
	return v
}

// tile multiplies blocks of rows by one panel of columns. Each sum is a chain of fused multiply-adds
// in the order of k, so that every tile gives the same bits.
func tile(w width, vectors int) {
	TEXT(fmt.Sprintf("tile%sx%d", w.name, vectors*w.bytes/4), NOSPLIT,
		"func(a, b, start, out *float32, blocks, k, aRow, aColumn, bRow, startRow, outRow int, floor float32)")
	Pragma("noescape")
	a, start, out, blocks := integer("a"), integer("start"), integer("out"), integer("blocks")
	aRow, aColumn, bRow := integer("aRow"), integer("aColumn"), integer("bRow")

	var sums [rows][]reg.VecVirtual
	eachSum := func(row reg.Register, stride string, do func(sum reg.VecVirtual, at operand.Mem)) {
		step := integer(stride)
		for r := range sums {
			for v, sum := range sums[r] {
				do(sum, operand.Mem{Base: row, Disp: v * w.bytes})
			}
			ADDQ(step, row)
		}
	}
	for r := range sums {
		for range vectors {
			sums[r] = append(sums[r], w.register())
		}
	}

	Label("block")
	eachSum(start, "startRow", func(sum reg.VecVirtual, at operand.Mem) { VMOVUPS(at, sum) })
	var halves [2]reg.Register // an address reaches three rows
	for i := range halves {
		halves[i] = GP64()
		MOVQ(a, halves[i])
		LEAQ(operand.Mem{Base: a, Index: aRow, Scale: 2}, a)
		ADDQ(aRow, a)
	}
	b, k := integer("b"), integer("k")

	Label("term")
	panel := make([]reg.VecVirtual, vectors)
	for v := range panel {
		panel[v] = w.register()
		VMOVUPS(operand.Mem{Base: b, Disp: v * w.bytes}, panel[v])
	}
	for r := range sums {
		element, at := w.register(), operand.Mem{Base: halves[r/3]}
		if r%3 > 0 {
			at = at.Idx(aRow, uint8(r%3))
		}
		VBROADCASTSS(at, element)
		for v, sum := range sums[r] {
			VFMADD231PS(panel[v], element, sum)
		}
	}
	ADDQ(aColumn, halves[0])
	ADDQ(aColumn, halves[1])
	ADDQ(bRow, b)
	DECQ(k)
	JNZ(operand.LabelRef("term"))

	floor := broadcast(w, "floor")
	eachSum(out, "outRow", func(sum reg.VecVirtual, at operand.Mem) {
		VMAXPS(sum, floor, sum) // in this order it passes on a NaN
		VMOVUPS(sum, at)
	})
	DECQ(blocks)
	JNZ(operand.LabelRef("block"))
	VZEROUPPER()
	RET()
}

// eachVector emits a loop over n floats, eight at a time. at gives the current eight of a slice.
func eachVector(body func(at func(slice reg.Register) operand.Mem)) {
	i, n := GP64(), integer("n")
	XORQ(i, i)
	Label("vector")
	body(func(slice reg.Register) operand.Mem { return operand.Mem{Base: slice, Index: i, Scale: 4} })
	ADDQ(operand.Imm(8), i)
	CMPQ(i, n)
	JL(operand.LabelRef("vector"))
	VZEROUPPER()
	RET()
}

func gate() {
	TEXT("gateAVX2", NOSPLIT, "func(out, gradient, y *float32, n int)")
	Pragma("noescape")
	out, gradient, y := integer("out"), integer("gradient"), integer("y")
	zero, v := YMM(), YMM()
	VXORPS(zero, zero, zero)
	eachVector(func(at func(reg.Register) operand.Mem) {
		const less = 1
		VCMPPS(operand.Imm(less), at(y), zero, v)
		VANDPS(at(gradient), v, v)
		VMOVUPS(v, at(out))
	})
}

// tanh is Lambert's continued fraction, x / (1 + x² / (3 + x² / (5 + …))). It is summed from its far end
// as a ratio, so that it needs one division.
func tanh() {
	const terms, saturated = 14, 9 // beyond which the result rounds to ±1
	constants := GLOBL("lambert", RODATA|NOPTR)
	for i := range terms {
		DATA(4*i, operand.F32(2*i+1))
	}
	DATA(4*terms, operand.F32(saturated))
	DATA(4*terms+4, operand.F32(-saturated))
	constant := func(i int) reg.VecVirtual {
		v := YMM()
		VBROADCASTSS(constants.Offset(4*i), v)
		return v
	}

	TEXT("tanhAVX2", NOSPLIT, "func(x *float32, n int)")
	Pragma("noescape")
	values, most, least := integer("x"), constant(terms), constant(terms+1)
	eachVector(func(at func(reg.Register) operand.Mem) {
		x, square := YMM(), YMM()
		VMINPS(at(values), most, x)
		VMAXPS(x, least, x)
		VMULPS(x, x, square)
		over, under := constant(terms-1), constant(0)
		for i := terms - 2; i >= 0; i-- {
			VMULPS(square, under, under)
			VFMADD231PS(constant(i), over, under)
			over, under = under, over
		}
		VMULPS(under, x, x)
		VDIVPS(over, x, x)
		VMOVUPS(x, at(values))
	})
}

func adam() {
	TEXT("adamAVX2", NOSPLIT, "func(w, gradient, m, v *float32, n int, scale, forget1, forget2, rate, epsilon float32)")
	Pragma("noescape")
	w, g, m, v := integer("w"), integer("gradient"), integer("m"), integer("v")
	constant := func(name string) reg.VecVirtual { return broadcast(width{register: YMM}, name) }
	scale, forget1, forget2, rate, epsilon := constant("scale"), constant("forget1"), constant("forget2"), constant("rate"), constant("epsilon")
	eachVector(func(at func(reg.Register) operand.Mem) {
		average := func(slice reg.Register, news, forget reg.VecVirtual) {
			VSUBPS(at(slice), news, news)
			VFMADD213PS(at(slice), forget, news)
			VMOVUPS(news, at(slice))
		}
		mean, square := YMM(), YMM()
		VMULPS(at(g), scale, mean)
		VMULPS(mean, mean, square)
		average(m, mean, forget1)
		average(v, square, forget2)
		VSQRTPS(square, square)
		VADDPS(epsilon, square, square)
		VDIVPS(square, mean, mean)
		VFNMADD213PS(at(w), rate, mean)
		VMOVUPS(mean, at(w))
	})
}
