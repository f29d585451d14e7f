package observe

import (
	"errors"
	"fmt"

	"github.com/solarwar/solarwar/env/belief"
)

// sectors gives, for each sector, how lately anyone is known to have surveyed it, and the objects
// of each class that it should still hold, where one is an even share.
type sectors struct{ names }

func (b *sectors) Bind(m *belief.Model) error {
	if m.Sectors == nil {
		return errors.New("the side's tracking has no sectors")
	}
	for sector := range m.Sectors.Count() {
		prefix := fmt.Sprintf("sector%d", sector)
		b.add(prefix, "surveyed")
		for _, class := range m.Classes {
			b.add(prefix+".unseen", class.ID)
		}
	}
	return nil
}

func (b *sectors) Write(v *belief.View, out []float32) {
	stride, even, interval := 1+len(v.Model.Classes), float32(len(v.Sectors)), float32(v.Model.Interval)
	for sector := range v.Sectors {
		fields := out[sector*stride:][:stride]
		if looked := v.Sectors[sector].Looked; looked > 0 {
			fields[0] = 1 - squash(float32(v.Now-looked), interval)
		}
		v.Unseen(sector, fields[1:])
		for i, unseen := range fields[1:] {
			if fields[1+i] = unseen * even; fields[1+i] > Limit {
				fields[1+i] = Limit
			}
		}
	}
}
