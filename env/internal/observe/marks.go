package observe

import (
	"fmt"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// marks gives what the seat has noted of each confirmed track, and the odds that the party whose field it is in is hostile.
type marks struct{ names }

const markFields = 9

func (b *marks) Bind(m *belief.Model) error {
	if m.Slots == 0 {
		return errNoTracking
	}
	if m.Polity == nil {
		return errNoPolity
	}
	for slot := range m.Slots {
		b.add(fmt.Sprint("mark", slot), "field", "hostility", "known_for", "unshared_for", "claimed", "withheld", "dismissed", "borrowed", "inspected")
	}
	return nil
}

func (b *marks) Write(v *belief.View, out []float32) {
	for slot := range v.Tracks {
		t, d := &v.Tracks[slot], &v.Staff.Dockets[slot]
		if !t.Confirmed {
			continue
		}
		var hostility float32
		if party := v.Model.Party(t.Field); party != scenarios.None {
			hostility = v.Staff.Hostility[party]
		}
		*(*[markFields]float32)(out[slot*markFields:]) = [...]float32{
			float32(t.Field) / scenarios.MaxFields, hostility, age(v, float64(d.Began)), age(v, float64(d.Told)), flag(float64(d.Claimed) > v.Now),
			float32(d.Marks & 1), float32(d.Marks >> 1 & 1), float32(d.Marks >> 2 & 1), float32(d.Marks >> 3 & 1),
		}
	}
}
