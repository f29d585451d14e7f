package observe

import (
	"fmt"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
)

// peers gives each peer as last heard: the age of the news, its rounds as a share of its magazines,
// the share that it launched without its claim being heard, and the policy that it held.
type peers struct {
	names
	stride int
	scale  []float32 // by post: one over its rounds
}

func (b *peers) Bind(m *belief.Model) error {
	most := 0
	for _, post := range m.Sides[m.Side].Seats {
		most = max(most, len(m.Entities[post].Peers))
	}
	for i := range most {
		prefix := fmt.Sprintf("peer%d", i)
		b.add(prefix, "present", "age", "rounds", "unclaimed")
		b.add(prefix+".holds", m.PolicyNames().IDs...)
	}
	b.stride = 4 + len(m.Policies)
	for _, e := range m.Entities {
		b.scale = append(b.scale, 1/float32(max(1, e.Archetype.Rounds())))
	}
	return nil
}

func (b *peers) Write(v *belief.View, out []float32) {
	for i := range v.Peers {
		p, out := &v.Peers[i], out[i*b.stride:]
		out[0], out[1] = 1, squash(float32(v.Now-p.Sent), float32(v.Model.Duration/10))
		out[2], out[3] = float32(p.Left)*b.scale[p.Post], float32(p.Unclaimed())*b.scale[p.Post]
		if p.Policy != doctrine.Hold {
			out[4+p.Policy] = 1
		}
	}
}
