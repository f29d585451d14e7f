package observe

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// sites gives each charted site's value and range, and the rounds of each kind known to be aimed at it.
type sites struct {
	names
	Range float64 `yaml:"range" unit:"m" range:"(0,)"`
	Value float64 `yaml:"value" range:"(0,)" default:"1"`

	rounds []int // archetypes
}

func (b *sites) Bind(m *belief.Model) error {
	for _, post := range m.Sides[m.Side].Seats {
		for _, c := range m.Entities[post].Archetype.Components {
			if c.Launcher != nil && !slices.Contains(b.rounds, c.Launcher.Round.Index) {
				b.rounds = append(b.rounds, c.Launcher.Round.Index)
			}
		}
	}
	for _, e := range m.Charted() {
		b.add("site."+e.ID, "value", "range")
		for _, round := range b.rounds {
			b.add("site."+e.ID+".sent", m.Archetypes[round].ID)
		}
	}
	return nil
}

func (b *sites) Write(v *belief.View, out []float32) {
	stride, here := 2+len(b.rounds), v.Here()
	for i := range v.Chart {
		offset, _ := here.Relative(v.Site(i))
		out[i*stride], out[i*stride+1] = clip(v.Chart[i].Value/b.Value), clip(offset.Norm()/b.Range)
	}
	for _, shot := range v.Shots {
		if kind := slices.Index(b.rounds, int(shot.Round)); shot.Site != scenarios.None && kind >= 0 {
			countShot(&out[int(shot.Site)*stride+2+kind])
		}
	}
}
