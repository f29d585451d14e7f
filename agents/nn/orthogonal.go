package nn

// orthogonaliser sets every singular value of a matrix to about 1. Along momentum that is treated so,
// a direction with little signal is learned as fast as one with much.
type orthogonaliser struct {
	rows, columns          int
	x, next, gram, squared []float32
	polynomial             []float32
}

func newOrthogonaliser(rows, columns int) *orthogonaliser {
	matrix := func(rows int) []float32 { return make([]float32, rows*columns) }
	return &orthogonaliser{rows, columns, matrix(rows), matrix(rows), matrix(columns), matrix(columns), matrix(columns)}
}

// of takes five Newton-Schulz steps, which bring any singular value above 0.002 of the matrix's norm to between 0.6 and 1.25:
//
//	X ← X (a I + b G + c G²), where G = XᵀX
//
// The result is good until the next call.
func (o *orthogonaliser) of(matrix []float32) []float32 {
	const a, b, c = 3.4445, -4.7750, 2.0315
	k, n := o.rows, o.columns
	clear(o.x)
	AddScaled(o.x, float32(1/(norm(matrix)+1e-12)), matrix)
	for range 5 {
		fastest.multiply(product{m: n, n: n, k: k, a: o.x, aRow: 1, aColumn: n, b: o.x, out: o.gram})
		fastest.multiply(product{m: n, n: n, k: n, a: o.gram, aRow: n, aColumn: 1, b: o.gram, out: o.squared})
		clear(o.polynomial)
		for i := range n {
			o.polynomial[i*n+i] = a
		}
		AddScaled(o.polynomial, b, o.gram)
		AddScaled(o.polynomial, c, o.squared)
		fastest.multiply(product{m: k, n: n, k: n, a: o.x, aRow: n, aColumn: 1, b: o.polynomial, out: o.next})
		o.x, o.next = o.next, o.x
	}
	return o.x
}
