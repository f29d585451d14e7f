package observe

import (
	"errors"

	"github.com/solarwar/solarwar/env/belief"
)

// jobs gives each customer's light time and its job as last heard: whether that is only a forecast,
// when it opens and falls due, its value, its need, and what is owed once the known beams arrive.
type jobs struct {
	names
	Time   float64 `yaml:"time" unit:"s" range:"(0,)"`
	Energy float64 `yaml:"energy" unit:"J" range:"(0,)"`
	Value  float64 `yaml:"value" range:"(0,)" default:"1"`

	sites []int
}

const jobFields = 8

func (b *jobs) Bind(m *belief.Model) error {
	for site, e := range m.Charted() {
		if e.Archetype.Demand() != nil {
			b.sites = append(b.sites, site)
			b.add("job."+e.ID, "light_time", "wanted", "forecast", "opens_in", "due_in", "value", "need", "owed")
		}
	}
	if len(b.sites) == 0 {
		return errors.New("no charted entity has a receiver with a demand")
	}
	return nil
}

func (b *jobs) Write(v *belief.View, out []float32) {
	here := v.Here().R
	perTime, perEnergy := 1/b.Time, 1/b.Energy
	for i, site := range b.sites {
		job, fields := &v.Jobs[site], (*[jobFields]float32)(out[i*jobFields:])
		fields[0] = clip(v.Site(site).Moved(v.Model.Mu, v.Now).R.Sub(here).Norm() / v.Model.Light * perTime)
		if job.Wanted(v.Now) {
			fields[1], fields[2] = 1, flag(job.Forecast)
			fields[3], fields[4] = clip(max(0, job.Opens-v.Now)*perTime), clip((job.Due-v.Now)*perTime)
			fields[5], fields[6], fields[7] = clip(job.Value/b.Value), clip(job.Need*perEnergy), clip(v.Owed(site)*perEnergy)
		}
	}
}
