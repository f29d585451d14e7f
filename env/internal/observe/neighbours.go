package observe

import (
	"fmt"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// neighbours gives where each peer should be by now, from its last beacon, and the share of the
// seat's radio range that is to spare; and then where each charted site is.
type neighbours struct {
	names
	Motion
	sites int // where they start
}

func (b *neighbours) Bind(m *belief.Model) error {
	for i := range mostPeers(m) {
		prefix := fmt.Sprintf("neighbour%d", i)
		b.add(prefix, "link")
		b.addMotion(prefix)
	}
	b.sites = len(b.fields)
	for _, e := range m.Charted() {
		b.addMotion("place." + e.ID)
	}
	return nil
}

func (b *neighbours) Write(v *belief.View, out []float32) {
	here, a := v.Here(), v.Archetype()
	axes := here.Axes()
	for i := range v.Peers {
		offset, velocity, _ := here.Near(&v.Peers[i].Arc, precision)
		fields := out[i*(1+motionFields):]
		if a.Radio != scenarios.None {
			fields[0] = clip(1 - offset.Norm()/a.Components[a.Radio].Radio.Range)
		}
		b.write(&axes, offset, velocity, fields[1:])
	}
	for i := range v.Chart {
		offset, velocity := here.Relative(v.Site(i))
		b.write(&axes, offset, velocity, out[b.sites+i*motionFields:])
	}
}
