package htn

import (
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/scenarios"
)

// reroutingPays solves the power flow with and without the seat's standby links, taking each fellow's
// receivers to be as sound as its last word suggests, and reports whether they would bring the side more.
func (p *planner) reroutingPays() bool {
	n := p.Model.Sides[p.Model.Side].Networks
	if p.Estate.Served[scenarios.Power] > 0.99 || p.Estate.Switches.Standby[scenarios.Power].Until > p.Now+day || !n.In(scenarios.Power, int(p.Self.Post)) {
		return false
	}
	var room [scenarios.MaxNodes]grid.Condition
	nodes, own := room[:len(n.Posts)], n.Nodes[p.Self.Post]
	for node := range nodes {
		nodes[node] = grid.Whole
	}
	for seat, post := range p.Model.Sides[p.Model.Side].Seats {
		if node := n.Node(post); node != scenarios.None && node != own {
			nodes[node].Health[scenarios.Power] = p.Staff.Fellows[seat].Served[scenarios.Power]
		}
	}
	nodes[own].Health[scenarios.Power] = float32(p.Self.Share(p.Archetype(), p.Archetype().Receiver))
	p.solver.Solve(n, nodes, &p.service)
	expected := p.service.Served[scenarios.Power][own]
	without := p.service.Usable
	nodes[own].Standby = 1 << scenarios.Power
	p.solver.Solve(n, nodes, &p.service)
	// A shortfall that it cannot account for is a break that it has not heard of.
	return p.service.Usable > without*1.001 || p.Estate.Served[scenarios.Power] < expected-0.01
}
