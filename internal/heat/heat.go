// Package heat integrates a small network of lumped thermal nodes:
//
//	Cᵢ dTᵢ/dt = Pᵢ − εᵢAᵢσ (Tᵢ⁴ − T_sky⁴) + Σⱼ Gᵢⱼ (Tⱼ − Tᵢ)
package heat

import (
	"math"

	"github.com/solarwar/solarwar/internal/physics"
)

// MaxNodes is the most that a network has.
const MaxNodes = 4

// Values holds a number for each node.
type Values [MaxNodes]float64

// Network is what stays constant over a step.
type Network struct {
	Nodes       int
	Capacity    Values           // J/K
	Emitting    Values           // emissivity × area × view factor, m²
	Power       Values           // W
	Conductance [MaxNodes]Values // W/K, symmetric
	Sky         float64          // K
}

// Accuracy bounds one step, as shares of each node's temperature.
type Accuracy struct{ Change, Error float64 }

// Step advances from the given temperatures for as long as the accuracy allows, up to a limit in s.
// It returns the time taken and each temperature's change. What the nodes have not kept of their
// power, they have radiated: conduction cancels exactly.
func (n *Network) Step(from *Values, limit float64, a Accuracy) (h float64, change Values) {
	flow, h := n.flow(from), limit
	for i := range n.Nodes {
		// A node that its links would stop within the change sets no limit, however fast it starts.
		most := 0.9 * a.Change * from[i]
		if unopposed := math.Abs(flow[i]) - most*n.linked(i); unopposed*h > most*n.Capacity[i] {
			h = most * n.Capacity[i] / unopposed
		}
	}
	for range 64 {
		excess := n.attempt(from, &flow, h, a, &change)
		if excess <= 1 {
			break
		}
		h *= max(0.1, 0.9/excess)
	}
	return h, change
}

// linked returns a node's conductance to all the others, in W/K.
func (n *Network) linked(i int) (conductance float64) {
	for _, g := range n.Conductance[i][:n.Nodes] {
		conductance += g
	}
	return conductance
}

// flow returns the net power into each node, in W.
func (n *Network) flow(t *Values) (flow Values) {
	for i := range n.Nodes {
		flow[i] = n.Power[i] - physics.Radiated(n.Emitting[i], t[i]) + physics.Radiated(n.Emitting[i], n.Sky)
		for j := range n.Nodes {
			flow[i] += n.Conductance[i][j] * (t[j] - t[i])
		}
	}
	return flow
}

// gamma makes the method L-stable, so that a node which settles in seconds allows steps of hours.
const gamma = 1 - math.Sqrt2/2

// attempt takes one step of the second-order Rosenbrock method, with J the Jacobian of the flow:
//
//	(C − γhJ) k₁ = flow(T),   (C − γhJ) k₂ = flow(T + h k₁) − 2 C k₁,   ΔT = h (3 k₁ + k₂)/2
//
// It returns about by what factor the step is too long. Its error is its gap from h k₁, passed once
// more through the same matrix so that a node which has simply settled counts for nothing.
func (n *Network) attempt(from, flow *Values, h float64, a Accuracy, change *Values) (excess float64) {
	var m [MaxNodes]Values
	n.factor(&m, from, gamma*h)
	k1, ahead := *flow, *from
	n.solve(&m, &k1)
	for i := range n.Nodes {
		ahead[i] += h * k1[i]
	}
	k2 := n.flow(&ahead)
	for i := range n.Nodes {
		k2[i] -= 2 * n.Capacity[i] * k1[i]
	}
	n.solve(&m, &k2)
	var gap Values
	for i := range n.Nodes {
		change[i], gap[i] = h*(3*k1[i]+k2[i])/2, h*(k1[i]+k2[i])/2*n.Capacity[i]
	}
	n.solve(&m, &gap)
	for i := range n.Nodes {
		if over := math.Abs(change[i]) / (a.Change * from[i]); over > excess {
			excess = over
		}
		if over := math.Abs(gap[i]) / (a.Error * from[i]); over > 1 {
			excess = math.Max(excess, 1.1*math.Sqrt(over))
		}
	}
	return excess
}

// factor makes m the LU form of C − weight × J, with the pivots inverted. It is diagonally dominant, so it needs no pivoting.
func (n *Network) factor(m *[MaxNodes]Values, t *Values, weight float64) {
	for i := range n.Nodes {
		for j := range n.Nodes {
			m[i][j] = -weight * n.Conductance[i][j]
		}
		m[i][i] = n.Capacity[i] + weight*(n.linked(i)+4*physics.StefanBoltzmann*n.Emitting[i]*t[i]*t[i]*t[i])
	}
	for k := range n.Nodes {
		m[k][k] = 1 / m[k][k]
		for i := k + 1; i < n.Nodes; i++ {
			m[i][k] *= m[k][k]
			for j := k + 1; j < n.Nodes; j++ {
				m[i][j] -= m[i][k] * m[k][j]
			}
		}
	}
}

func (n *Network) solve(m *[MaxNodes]Values, x *Values) {
	for i := range n.Nodes {
		for k := range i {
			x[i] -= m[i][k] * x[k]
		}
	}
	for i := n.Nodes - 1; i >= 0; i-- {
		for k := i + 1; k < n.Nodes; k++ {
			x[i] -= m[i][k] * x[k]
		}
		x[i] *= m[i][i]
	}
}
