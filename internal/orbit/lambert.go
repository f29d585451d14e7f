package orbit

import (
	"math"

	"github.com/solarwar/solarwar/internal/vec"
)

// Lambert returns the velocities at both ends of the conic that runs from r1 to r2 in the given
// time without a full revolution. The arc turns anticlockwise about pole. It fails for ends in
// line with the centre, which leave the plane undefined.
//
// It solves Lancaster and Blanchard's time equation T(x), which falls steadily from x = −1.
func Lambert(mu float64, r1, r2 vec.V, flight float64, pole vec.V) (v1, v2 vec.V, ok bool) {
	normal := r1.Cross(r2)
	if normal.Norm2() == 0 || flight <= 0 {
		return v1, v2, false
	}
	n1, n2, chord := r1.Norm(), r2.Norm(), r2.Sub(r1).Norm()
	out1, out2 := r1.Scale(1/n1), r2.Scale(1/n2)
	semiperimeter := (n1 + n2 + chord) / 2
	// Half-angle forms keep their precision near 0° and 180°.
	mean := math.Sqrt(n1 * n2)
	lambda := mean * out1.Add(out2).Norm() / (2 * semiperimeter)
	sigma := mean * out1.Sub(out2).Norm() / chord
	if normal = normal.Unit(); normal.Dot(pole) < 0 {
		lambda, normal = -lambda, normal.Scale(-1)
	}

	// ln T is close to linear in ln(1 + x).
	goal := math.Log(flight * math.Sqrt(2*mu/semiperimeter) / semiperimeter)
	excess := func(xi float64) float64 { return math.Log(lambertTime(math.Expm1(xi), lambda)) - goal }
	near, atNear := 0.0, excess(0)
	far := math.Copysign(1, atNear)
	atFar := excess(far)
	for atNear*atFar > 0 && math.Abs(far) < 32 {
		near, atNear, far = far, atFar, 2*far
		atFar = excess(far)
	}
	if !(atNear*atFar <= 0) {
		return v1, v2, false
	}
	x := math.Expm1(root(excess, near, atNear, far, atFar, 1e-14))

	y := math.Sqrt(1 - lambda*lambda*(1-x*x))
	gamma, rho := math.Sqrt(mu*semiperimeter/2), (n1-n2)/chord
	minus, plus, turning := lambda*y-x, lambda*y+x, gamma*sigma*(y+lambda*x)
	v1 = out1.Scale(gamma*(minus-rho*plus)/n1).Plus(turning/n1, normal.Cross(out1))
	v2 = out2.Scale(-gamma*(minus+rho*plus)/n2).Plus(turning/n2, normal.Cross(out2))
	return v1, v2, true
}

// lambertTime returns the dimensionless time of flight. x is below 1 on ellipses and above on hyperbolas.
func lambertTime(x, lambda float64) float64 {
	e := 1 - x*x
	y := math.Sqrt(1 - lambda*lambda*e)
	eta := y - lambda*x
	// The closed form is 0/0 on a parabola, where Battin's series ₂F₁(3, 1; 5/2; s) is quick.
	if s := (1 - lambda - x*eta) / 2; math.Abs(s) < 0.1 {
		sum := 0.0
		for n, term := 0.0, 1.0; math.Abs(term) > 1e-17; n++ {
			sum += term
			term *= s * (3 + n) / (2.5 + n)
		}
		return eta * (2./3*eta*eta*sum + 2*lambda)
	}
	width := math.Sqrt(math.Abs(e))
	psi := math.Asinh(eta * width)
	if e > 0 {
		psi = math.Atan2(eta*width, x*y+lambda*e)
	}
	return (psi/width - x + lambda*y) / e
}

// root returns a point between a and b where |f| is within tolerance of zero, given values of
// opposite sign at the two. It is false position with the Anderson–Björck correction.
func root(f func(float64) float64, a, fa, b, fb, tolerance float64) float64 {
	for i := 0; i < 60 && math.Abs(fb) > tolerance && a != b; i++ {
		c := b - fb*(b-a)/(fb-fa)
		fc := f(c)
		switch shrink := 1 - fc/fb; {
		case fc*fb < 0:
			a, fa = b, fb
		case shrink > 0:
			fa *= shrink
		default:
			fa /= 2
		}
		b, fb = c, fc
	}
	return b
}
