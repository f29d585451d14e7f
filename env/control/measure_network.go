package control

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// networking holds the measures that change a seat's links, keys and subordinates' terms.
var networking = map[string]*measureKind{
	"route_power":            standby("route power by the standby links", scenarios.Power),
	"shift_timing_reference": standby("shift to the standby timing reference", scenarios.Timing),
	"island_subnet": {
		belief.NetworkDesk, "island the subnet", needsNetworks,
		func(_ *Measure, v *belief.View, _ int) bool { return !v.Estate.Switches.Islanded },
		func(_ *Measure, o Office, _ int) {
			o.View().Estate.Switches.Islanded = true
			o.Rewire(0)
		},
	},
	"restore_graph": {
		belief.NetworkDesk, "restore the graph", needsNetworks,
		func(m *Measure, v *belief.View, _ int) bool {
			return v.Estate.Switches.Islanded || v.Estate.Switches.Standby[scenarios.Communications].Until <= v.Now+m.Takes
		},
		func(m *Measure, o Office, _ int) {
			o.View().Estate.Switches.Islanded = false
			m.switchOver(o, scenarios.Communications)
		},
	},
	"rotate_keys": {belief.NetworkDesk, "rotate keys", needsNetworks, always, rotateKeys},
	"revoke_authority": {
		belief.NetworkDesk, "revoke the authority of %s", atNodes,
		func(_ *Measure, v *belief.View, node int) bool { return v.Staff.Revoked>>node&1 == 0 },
		func(_ *Measure, o Office, node int) {
			v := o.View()
			v.Staff.Revoked |= 1 << node
			v.Staff.Sway(-v.Model.Polity.Cohesion.Measure)
			o.Rewire(0)
		},
	},
	"grant_autonomy": {
		belief.NetworkDesk, "grant autonomy to %s", among((*belief.Model).EntityNames),
		func(_ *Measure, v *belief.View, post int) bool {
			return v.Model.Entities[post].Superior == int(v.Self.Post)
		},
		grantAutonomy,
	},
	"reserve_propellant": {
		belief.LogisticsDesk, "reserve %s of propellant", atLevels,
		func(_ *Measure, v *belief.View, _ int) bool { return len(v.Roster()) > 0 && v.Staff.Thrifty <= v.Now },
		func(m *Measure, o Office, level int) {
			v := o.View()
			v.Staff.Thrifty, v.Staff.Thrift = v.Now+m.For, m.Levels[level]
		},
	},
}

func needsNetworks(_ *Measure, k *belief.Model) ([]string, error) {
	if k.Sides[k.Side].Networks == nil {
		return nil, errors.New("the side has no networks")
	}
	return []string{""}, nil
}

func atNodes(m *Measure, k *belief.Model) (_ []string, err error) {
	m.Targets, err = find(k.EntityNames(), "to", m.To)
	for i := 0; i < len(m.Targets) && err == nil; i++ {
		if m.Targets[i] = k.Sides[k.Side].Networks.Node(m.Targets[i]); m.Targets[i] == scenarios.None {
			err = fmt.Errorf("%s is in none of the side's networks", m.To[i])
		}
	}
	return m.To, err
}

func standby(phrase string, layer int) *measureKind {
	return &measureKind{
		belief.NetworkDesk, phrase, needsNetworks,
		func(m *Measure, v *belief.View, _ int) bool {
			return v.Model.Sides[v.Model.Side].Networks.In(layer, int(v.Self.Post)) && v.Estate.Switches.Standby[layer].Until <= v.Now+m.Takes
		},
		func(m *Measure, o Office, _ int) { m.switchOver(o, layer) },
	}
}

// switchOver opens the seat's standby links in a layer once its desk has done the work, or keeps them open.
func (m *Measure) switchOver(o Office, layer int) {
	v := o.View()
	span := &v.Estate.Switches.Standby[layer]
	if !span.Holds(v.Now) {
		span.From = v.Now + m.Takes
		o.Rewire(span.From)
	}
	span.Until = v.Now + m.Takes + m.For
	o.Rewire(span.Until)
}

// rotateKeys also gives up a policy that it can no longer trust to be its superior's.
func rotateKeys(m *Measure, o Office, _ int) {
	v := o.View()
	mandate, staff := &v.Mandate, v.Staff
	mandate.Key.Epoch++
	if standing := v.Model.Entities[v.Self.Post].Policy; mandate.Current.Version == doctrine.Forged {
		mandate.Current = v.Model.Templates[standing].Issue(v.Now, v.Self.Post, v.Self.Post, 0, mandate.Key)
		mandate.Current.Terms.Protected |= staff.Protected
	}
	staff.Rotated, v.Estate.Switches.Dark = v.Now, v.Now+m.Takes
	o.Rewire(v.Now + m.Takes)
}

// grantAutonomy hands down the seat's own terms, to hold however long the recipient is cut off.
func grantAutonomy(m *Measure, o Office, post int) {
	v := o.View()
	terms, _ := v.Terms()
	policy := doctrine.Policy{Template: v.Mandate.Current.Template, Terms: *terms, Expires: cmp.Or(m.For, math.Inf(1))}
	policy.Fallback.Template, policy.Fallback.On[doctrine.Expired] = int16(v.Model.Entities[post].Policy), true
	o.Grant(policy, post)
}
