package vec_test

import (
	"testing"

	"github.com/solarwar/solarwar/internal/vec"
)

func TestTangentsCompleteARightHandedFrame(t *testing.T) {
	for _, v := range []vec.V{{X: 1}, {Z: 1}, {Z: -1}, {X: 1, Y: -2, Z: 3}, {}} {
		u := v.Unit()
		if east, north := u.Tangents(); east.Cross(north).Sub(u).Norm() > 1e-15 || east.Z != 0 {
			t.Errorf("at %v: east %v, north %v", u, east, north)
		}
	}
}

func TestASpheroidScalesItsAxes(t *testing.T) {
	u := vec.V{X: 1, Y: 2, Z: 2}.Unit()
	east, _ := u.Tangents()
	s := vec.Spheroid(u, 9, 4)
	if s.Mul(u).Sub(u.Scale(9)).Norm() > 1e-14 || s.Mul(east).Sub(east.Scale(4)).Norm() > 1e-14 {
		t.Errorf("got %v", s)
	}
}
