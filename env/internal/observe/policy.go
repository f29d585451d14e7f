package observe

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
)

// policy gives the status of the seat's authority, which policy it holds, and that policy's main terms.
type policy struct{ names }

func (b *policy) Bind(m *belief.Model) error {
	b.add("policy", doctrine.Statuses[:]...)
	b.add("policy", "time_left", "hostile_odds_needed", "shared_rounds_left")
	b.add("policy.is", m.PolicyNames().IDs...)
	return nil
}

func (b *policy) Write(v *belief.View, out []float32) {
	terms, status := v.Terms()
	out[status] = 1
	out = out[len(doctrine.Statuses):]
	out[0] = clip(min(1, (v.Mandate.Current.Expires-v.Now)/v.Model.Duration))
	out[1] = float32(terms.HostileOdds)
	out[2] = clip(1 - v.SideSpent().Rounds/terms.Shared.Rounds)
	if template := v.Mandate.Current.Template; template != doctrine.Hold {
		out[3+template] = 1
	}
}
