package observe

import (
	"fmt"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// threats gives, for each confirmed track, its closest approach to a valued site of the seat's
// side, the shots that are known to be pending against it, and what else is heading there.
type threats struct {
	names
	Miss    float64  `yaml:"miss" unit:"m" range:"(0,)"`
	Value   float64  `yaml:"value" range:"(0,)" default:"1"`
	Harmful []string `yaml:"harmful,optional"` // archetypes; by default the hostile classes

	harmful doctrine.Set
}

const threatFields = 9

func (b *threats) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	for _, class := range m.Classes {
		if class.Hostile && b.Harmful == nil {
			b.harmful |= 1 << class.Archetype.Index
		}
	}
	for _, name := range b.Harmful {
		archetype, err := m.ArchetypeNames().Find(name)
		if err != nil {
			return err
		}
		b.harmful |= 1 << archetype
	}
	for slot := range m.Slots {
		b.add(fmt.Sprintf("threat%d", slot), "time_to_go", "miss", "miss_error", "site", "value", "own_shots", "peer_shots", "company", "earlier")
	}
	return nil
}

func (b *threats) Write(v *belief.View, out []float32) {
	perTime, perValue, perSite := 1/v.Model.Duration, 1/b.Value, 1/float32(len(v.Chart))
	tracks, chart, now, missScale := v.Tracks, v.Chart, v.Now, float32(b.Miss)
	for slot := range tracks {
		t := &tracks[slot]
		if threat := &t.Threat; t.Confirmed && threat.Site != scenarios.None {
			fields := (*[threatFields]float32)(out[slot*threatFields:])
			fields[0] = clip((threat.Time - now) * perTime)
			fields[1] = squash(threat.Miss, missScale)
			fields[2] = squash(threat.Error, missScale)
			fields[3] = float32(threat.Site+1) * perSite
			fields[4] = clip(chart[threat.Site].Value * perValue)
		}
	}
	for i := range v.Shots {
		if shot := &v.Shots[i]; shot.Slot != scenarios.None && shot.Pending(&tracks[shot.Slot]) {
			countShot(&out[int(shot.Slot)*threatFields+6-int(flag(shot.By == v.Self.Post))])
		}
	}
	b.writeOthers(v, out)
}

// writeOthers tells each threat of the others that are heading for its site with no shot pending: a quarter
// of their summed odds of being harmful, and the same of those that arrive before it, at any site.
func (b *threats) writeOthers(v *belief.View, out []float32) {
	for slot := range v.Tracks {
		other := (*[threatFields]float32)(out[slot*threatFields:])
		if other[0] <= 0 {
			continue
		}
		odds, unopposed := float32(v.Model.OddsOf(&v.Tracks[slot], b.harmful))/4, other[5]+other[6] == 0
		for i := range v.Tracks {
			if t := (*[threatFields]float32)(out[i*threatFields:]); t[0] > 0 && i != slot {
				t[7], t[8] = min(t[7]+odds*flag(unopposed && other[3] == t[3]), Limit), min(t[8]+odds*flag(other[0] < t[0]), Limit)
			}
		}
	}
}

// countShot adds a half for each shot.
func countShot(field *float32) {
	if *field < Limit {
		*field += 0.5
	}
}
