package observe

import (
	"fmt"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
)

// peers gives each peer as last heard: the age of the news, its rounds as a share of its magazines,
// the share that it launched without its claim being heard, its temperature, whether it had
// lost a capability, and the policy that it held.
type peers struct {
	names
	stride int
	scale  []float32 // by post: one over its rounds
}

const peerFields = 6

func mostPeers(m *belief.Model) (most int) {
	for _, post := range m.Sides[m.Side].Seats {
		most = max(most, len(m.Entities[post].Peers))
	}
	return most
}

func (b *peers) Bind(m *belief.Model) error {
	for i := range mostPeers(m) {
		prefix := fmt.Sprintf("peer%d", i)
		b.add(prefix, "present", "age", "rounds", "unclaimed", "temperature", "crippled")
		b.add(prefix+".holds", m.PolicyNames().IDs...)
	}
	b.stride = peerFields + len(m.Policies)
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
		out[4], out[5] = clip(float64(p.Warmth)), flag(p.Lost != 0)
		if p.Policy != doctrine.Hold {
			out[peerFields+p.Policy] = 1
		}
	}
}
