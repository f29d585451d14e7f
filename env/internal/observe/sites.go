package observe

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
)

// sites gives some or all charted sites' value and range, and the rounds of each kind known to be aimed at it.
type sites struct {
	names
	Range float64  `yaml:"range" unit:"m" range:"(0,)"`
	Value float64  `yaml:"value" range:"(0,)" default:"1"`
	Only  []string `yaml:"only"`

	sites  []int // in the chart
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
	for _, id := range b.Only {
		if _, err := m.Site(id); err != nil {
			return err
		}
	}
	for site, e := range m.Charted() {
		if len(b.Only) > 0 && !slices.Contains(b.Only, e.ID) {
			continue
		}
		b.sites = append(b.sites, site)
		b.add("site."+e.ID, "value", "range")
		for _, round := range b.rounds {
			b.add("site."+e.ID+".sent", m.Archetypes[round].ID)
		}
	}
	return nil
}

func (b *sites) Write(v *belief.View, out []float32) {
	stride, here := 2+len(b.rounds), v.Here()
	for i, site := range b.sites {
		offset, _ := here.Relative(v.Site(site))
		out[i*stride], out[i*stride+1] = clip(v.Chart[site].Value/b.Value), clip(offset.Norm()/b.Range)
	}
	for i := 0; i < len(v.Shots) && len(b.rounds) > 0; i++ {
		shot := &v.Shots[i]
		if kind := slices.Index(b.rounds, int(shot.Round)); kind >= 0 && slices.Contains(b.sites, int(shot.Site)) {
			countShot(&out[slices.Index(b.sites, int(shot.Site))*stride+2+kind])
		}
	}
}
