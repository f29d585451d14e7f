// Package observe encodes a belief as a vector of named fields. It cannot import the true world.
package observe

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
)

// Limit bounds every field on both sides. Most stay within ±1.
const Limit = 4

// precision is the error, as a share of the distances involved, with which a field may place a body.
const precision = 1e-4

// Block is a run of fields.
type Block interface {
	config.Binder[*belief.Model]
	Fields() []string
	// Write fills in out, which has one zero for each field.
	Write(v *belief.View, out []float32)
}

// Blocks holds the blocks that a side's observation can list.
var Blocks = config.Registry[*belief.Model, Block]{
	"brood":      func() Block { return new(brood) },
	"fields":     func() Block { return new(fields) },
	"marks":      func() Block { return new(marks) },
	"staff":      func() Block { return new(staff) },
	"units":      func() Block { return new(roster) },
	"budgets":    func() Block { return new(budgets) },
	"jobs":       func() Block { return new(jobs) },
	"neighbours": func() Block { return new(neighbours) },
	"sectors":    func() Block { return new(sectors) },
	"signs":      func() Block { return new(signs) },
	"own_state":  func() Block { return new(ownState) },
	"peers":      func() Block { return new(peers) },
	"policy":     func() Block { return new(policy) },
	"sites":      func() Block { return new(sites) },
	"threats":    func() Block { return new(threats) },
	"tracks":     func() Block { return new(tracks) },
}

// names implements Fields for the block that embeds it.
type names struct{ fields []string }

func (n *names) Fields() []string { return n.fields }

func (n *names) add(prefix string, fields ...string) {
	for _, field := range fields {
		n.fields = append(n.fields, prefix+"."+field)
	}
}

// clip bounds a field, and reads NaN as zero.
func clip(x float64) float32 { return clip32(float32(x)) }

func clip32(x float32) float32 {
	switch {
	case x <= Limit && x >= -Limit:
		return x
	case x > 0:
		return Limit
	case x < 0:
		return -Limit
	}
	return 0
}

// squash maps an amount of any size to [0, 1], reaching one half at the scale.
func squash(x, scale float32) float32 {
	if x > 0 {
		return 1 - scale/(x+scale)
	}
	return 0
}

// root is a square root in single precision, which is all that a field holds, at half the cost.
func root(x float64) float32 { return float32(math.Sqrt(float64(float32(x)))) }

func flag(b bool) float32 {
	if b {
		return 1
	}
	return 0
}
