package observe

import (
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
)

// Motion holds the scales of a relative position and velocity, which a block gives in the axes of the seat's orbit.
type Motion struct {
	Range float64 `yaml:"range" unit:"m" range:"(0,)"`
	Speed float64 `yaml:"speed" unit:"m/s" range:"(0,)"`
}

const motionFields = 6

func (n *names) addMotion(prefix string) {
	n.add(prefix+".position", "radial", "along", "normal")
	n.add(prefix+".velocity", "radial", "along", "normal")
}

func (m *Motion) write(axes *orbit.Axes, offset, velocity vec.V, out []float32) {
	r, v, fields := axes.Local(offset).Scale(1/m.Range), axes.Local(velocity).Scale(1/m.Speed), (*[motionFields]float32)(out)
	fields[0], fields[1], fields[2] = clip(r.X), clip(r.Y), clip(r.Z)
	fields[3], fields[4], fields[5] = clip(v.X), clip(v.Y), clip(v.Z)
}
