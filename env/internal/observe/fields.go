package observe

import "github.com/solarwar/solarwar/env/belief"

// fields gives, for each field, its range, the seat's tracks and colonies there, whether it is under
// quarantine, and how long it is since the seat had it watched in each way.
type fields struct {
	names
	Range float64 `yaml:"range" unit:"m" range:"(0,)"`
}

const fieldFields = 4

func (b *fields) Bind(m *belief.Model) error {
	if m.Polity == nil {
		return errNoPolity
	}
	for _, field := range m.Fields {
		prefix := "field." + m.Entities[field.Post].ID
		b.add(prefix, "range", "tracks", "colonies", "closed")
		for _, technology := range m.Surveys {
			b.add(prefix+".unwatched", m.Technologies[technology].ID)
		}
	}
	return nil
}

func (b *fields) Write(v *belief.View, out []float32) {
	s, stride, here := v.Staff, fieldFields+len(v.Model.Surveys), v.Here().R
	for i := range v.Model.Fields {
		row := out[i*stride:][:stride]
		row[0] = clip(v.Site(v.Model.Fields[i].Site).R.Sub(here).Norm() / b.Range)
		row[2], row[3] = squash(float32(s.Brood.Colonies[i]), 4), float32(s.Closed>>i&1)
		for survey := range v.Model.Surveys {
			row[fieldFields+survey] = age(v, float64(s.Fields[i].Until[survey]))
		}
	}
	for slot := range v.Tracks {
		if t := &v.Tracks[slot]; t.Confirmed && t.Field != belief.Nowhere {
			tracks := &out[int(t.Field-1)*stride+1]
			*tracks = min(*tracks+0.25, Limit)
		}
	}
}
