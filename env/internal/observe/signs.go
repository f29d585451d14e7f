package observe

import (
	"fmt"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
)

// signs gives what each confirmed track has lately shown, and what the seat has done about it: its
// change of brightness, the heat put on it, the odds that it is wrecked, and the seat's own verdict.
// On a side that expects manoeuvres it adds the odds of a burn and its latest and mean swerves; and with a
// look-ahead, the clearance of the line to it as a share of the policy's, now and then.
type signs struct {
	names
	Swerve float64 `yaml:"swerve" unit:"m/s" range:"(0,)" default:"1 m/s"`
	Ahead  float64 `yaml:"look_ahead,optional" unit:"s" range:"(0,)"`

	stride int
}

func (b *signs) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	for slot := range m.Slots {
		prefix := fmt.Sprintf("sign%d", slot)
		b.add(prefix, "flare", "warmth", "wrecked")
		b.add(prefix+".declared", m.Findings...)
		if m.Manoeuvres != nil {
			b.add(prefix, "burning", "swerve_east", "swerve_north", "trend_east", "trend_north")
		}
		if b.Ahead > 0 {
			b.add(prefix, "clearance", "clearance_ahead")
		}
	}
	b.stride = len(b.fields) / m.Slots
	return nil
}

func (b *signs) Write(v *belief.View, out []float32) {
	m := v.Model
	for slot := range v.Tracks {
		t, fields := &v.Tracks[slot], out[slot*b.stride:]
		if !t.Confirmed {
			continue
		}
		fields[0], fields[1], fields[2] = clip(float64(t.Flare)), clip(4*m.Warmth(t, v.Now)), float32(v.Wrecked(t))
		if t.Verdict > 0 {
			fields[2+t.Verdict] = 1
		}
		if m.Manoeuvres != nil || b.Ahead > 0 {
			b.writeGeometry(v, slot, fields[3+len(m.Findings):])
		}
	}
}

func (b *signs) writeGeometry(v *belief.View, slot int, out []float32) {
	here := v.Here()
	line, velocity := here.Relative(&v.Tracks[slot].Arc)
	if len(v.Modes) > 0 {
		modes := &v.Modes[slot]
		east, north := line.Unit().Tangents()
		out[0], out[1], out[2] = float32(modes.Burning), clip(modes.Swerve.Dot(east)/b.Swerve), clip(modes.Swerve.Dot(north)/b.Swerve)
		trend := modes.Trend.Scale(v.Model.Interval / b.Swerve)
		out[3], out[4] = clip(trend.Dot(east)), clip(trend.Dot(north))
		out = out[5:]
	}
	if terms, _ := v.Terms(); b.Ahead > 0 {
		out[0] = clip(control.Clearance(v, terms.Protected, line, velocity, 0) / terms.Clearance)
		out[1] = clip(control.Clearance(v, terms.Protected, line, velocity, b.Ahead) / terms.Clearance)
	}
}
