package observe

import (
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
)

var errNoTracking = errors.New("the side keeps no tracks; give it tracking")

// tracks gives each confirmed track's estimate for now, its uncertainty, age, trust and class odds.
type tracks struct {
	names
	Motion
	Error   float64 `yaml:"error" unit:"m" range:"(0,)"`
	Across  float64 `yaml:"across,optional" unit:"m" range:"(0,)"` // the scale of the error across the line of sight
	Vectors bool    `yaml:"vectors,optional"`

	stride int
}

const trackFields = 7

func (b *tracks) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	for slot := range m.Slots {
		prefix := fmt.Sprintf("track%d", slot)
		b.add(prefix, "present", "range", "closing", "error", "age", "misses", "trust")
		for _, class := range m.Classes {
			b.add(prefix+".is", class.ID)
		}
		if b.Across > 0 {
			b.add(prefix, "error_across")
		}
		if b.Vectors {
			b.addMotion(prefix)
		}
	}
	b.stride = len(b.fields) / m.Slots
	return nil
}

func (b *tracks) Write(v *belief.View, out []float32) {
	m, here := v.Model, v.Here()
	perRange, perSpeed, perAge, perMiss := 1/b.Range, 1/b.Speed, 1/m.MaxAge, 1/float32(m.DropAfter)
	perError := 1 / b.Error
	classes := len(m.Classes)
	var axes orbit.Axes
	if b.Vectors {
		axes = here.Axes()
	}
	for slot := range v.Tracks {
		t := &v.Tracks[slot]
		if !t.Confirmed {
			continue
		}
		r, velocity, _ := here.Near(&t.Arc, precision)
		distance := root(r.Norm2() * perRange * perRange) // in units of the range
		row := out[slot*b.stride:]
		fields, rest := (*[trackFields]float32)(row), row[trackFields:]
		fields[0] = 1
		fields[1] = clip32(distance)
		fields[2] = clip32(float32(-r.Dot(velocity)*perSpeed*perRange) / distance)
		fields[3] = squash(root(t.Spread(m.Noise(t), v.Now)*perError*perError), 1)
		fields[4] = clip((v.Now - t.Epoch) * perAge)
		fields[5] = float32(t.Misses) * perMiss
		fields[6] = v.Trust(t)
		copy(rest, t.Odds[:classes])
		if rest = rest[classes:]; b.Across > 0 {
			rest[0], rest = squash(root(t.SpreadAcross(m.Noise(t), v.Now, r.Unit())), float32(b.Across)), rest[1:]
		}
		if b.Vectors {
			b.write(&axes, r, velocity, rest)
		}
	}
}
