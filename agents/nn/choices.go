package nn

import "math"

// Choices is a distribution over actions: for each head, the softmax of the logits that a mask offers.
// Gorgonia's own softmax is not used, since it takes the wrong maximum and gives −∞ for masked logits.
type Choices struct {
	P       []float64 // of each choice of each head, in order
	Entropy float64   // the sum of the heads', in nats

	logP  []float64
	heads []head
}

type head struct {
	from, to int
	entropy  float64
}

// NewChoices returns room for a distribution over heads of the given sizes.
func NewChoices(sizes []int) *Choices {
	c, n := new(Choices), 0
	for _, size := range sizes {
		c.heads, n = append(c.heads, head{from: n, to: n + size}), n+size
	}
	c.P, c.logP = make([]float64, n), make([]float64, n)
	return c
}

// Set computes the distribution. The mask must offer a choice in every head.
func (c *Choices) Set(logits []float32, mask []uint8) {
	c.Entropy = 0
	for i := range c.heads {
		h := &c.heads[i]
		z, offered, p, logP := logits[h.from:h.to], mask[h.from:h.to], c.P[h.from:h.to], c.logP[h.from:h.to]
		top, total := float32(math.Inf(-1)), 0.0
		for j, m := range offered {
			if m != 0 && z[j] > top {
				top = z[j]
			}
		}
		for j, m := range offered {
			if p[j], logP[j] = 0, 0; m != 0 {
				logP[j] = float64(z[j] - top)
				p[j] = math.Exp(logP[j])
				total += p[j]
			}
		}
		share, logTotal := 1/total, math.Log(total)
		h.entropy = 0
		for j := range p {
			p[j], logP[j] = p[j]*share, logP[j]-logTotal
			h.entropy -= p[j] * logP[j]
		}
		c.Entropy += h.entropy
	}
}

// LogProbability returns that of an action, which is an offered choice for each head.
func (c *Choices) LogProbability(action []int32) (sum float64) {
	for i, h := range c.heads {
		sum += c.logP[h.from+int(action[i])]
	}
	return sum
}

// Draw picks a head's choice by a uniform draw from [0, 1).
func (c *Choices) Draw(head int, u float64) (choice int32) {
	for j, p := range c.Of(head) {
		if p > 0 && u >= 0 { // so that rounding never leads to a choice that is not offered
			choice, u = int32(j), u-p
		}
	}
	return choice
}

// Of returns the probabilities of one head's choices.
func (c *Choices) Of(head int) []float64 { return c.P[c.heads[head].from:c.heads[head].to] }

// Slopes writes the derivatives, with respect to the logits, of a·log π(action) + b·entropy:
//
//	a (δ − p) − b p (log p + H), where H is the entropy of the logit's own head
func (c *Choices) Slopes(action []int32, a, b float64, out []float32) {
	for i, h := range c.heads {
		for j := h.from; j < h.to; j++ {
			// Subnormal slopes would slow every product that they enter.
			if out[j] = 0; c.P[j] > 1e-12 {
				out[j] = float32(-c.P[j] * (a + b*(c.logP[j]+h.entropy)))
			}
		}
		out[h.from+int(action[i])] += float32(a)
	}
}
