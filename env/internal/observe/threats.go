package observe

import (
	"fmt"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// threats gives, for each confirmed track, its closest approach to a valued site of the seat's
// side, and the shots that are known to be pending against it.
type threats struct {
	names
	Miss  float64 `yaml:"miss" unit:"m" range:"(0,)"`
	Value float64 `yaml:"value" range:"(0,)" default:"1"`
}

const threatFields = 7

func (b *threats) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	for slot := range m.Slots {
		b.add(fmt.Sprintf("threat%d", slot), "time_to_go", "miss", "miss_error", "site", "value", "own_shots", "peer_shots")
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
}

// countShot adds a half for each shot.
func countShot(field *float32) {
	if *field < Limit {
		*field += 0.5
	}
}
