package control

import (
	"errors"
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// Transmit beams power to a receiver, or pushes a sail. It has a target for each recipient: a charted
// site, or a peer, which it aims at as last heard. A customer is served only while it is known to have a job.
type Transmit struct {
	Emitter
	To []string `yaml:"to"`

	Sites []int // in the chart, by target; scenarios.None for a peer
	posts []int
}

// Bind finds the beam and the recipients.
func (t *Transmit) Bind(m *belief.Model) error {
	if len(t.To) == 0 {
		return errors.New("needs to: [entities with a receiver or a sail]")
	}
	for _, to := range t.To {
		post, err := m.EntityNames().Find(to)
		if err != nil {
			return err
		}
		e := &m.Entities[post]
		site, _ := m.Site(to)
		if e.Archetype.Receiver == scenarios.None && e.Archetype.Sail == scenarios.None {
			return fmt.Errorf("%s has no receiver or sail", to)
		}
		if !e.Charted && (e.Side != m.Side || len(e.Peers) == 0) {
			return fmt.Errorf("%s is neither charted nor a peer, so nobody knows where it is", to)
		}
		t.Sites, t.posts = append(t.Sites, site), append(t.posts, post)
		t.offer("transmit to %s%s", to, t.suffix())
	}
	return t.bindToSeats(m, "transmit")
}

func (t *Transmit) complete(v *belief.View, target int, o *Order) bool {
	post, site := t.posts[target], t.Sites[target]
	recipient := &v.Model.Entities[post]
	if post == int(v.Self.Post) || recipient.Archetype.Demand() != nil && !v.Jobs[site].Wanted(v.Now) {
		return false
	}
	if o.Act.Escalation = 0; recipient.Side != v.Model.Side {
		o.Act.Escalation = int32(t.Technology.Beam.Escalation)
	}
	if o.Site, o.Peer = int16(site), scenarios.None; site == scenarios.None {
		o.Peer = int16(slices.IndexFunc(v.Peers, func(p belief.Peer) bool { return int(p.Post) == post }))
	}
	return max(o.Site, o.Peer) != scenarios.None && t.toward(v, Target(v, &o.Aim), o)
}
