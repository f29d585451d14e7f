package scripted

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
)

// ballot takes, for each of a seat's heads, the open choice of greatest utility, or holds if none is above zero.
type ballot struct {
	*env.Row
	view  *belief.View
	terms *doctrine.Terms // that the method goes by
	mask  []uint8

	best   []float64 // by head
	lifted doctrine.Terms
}

func (b *ballot) open(row *env.Row, lawless bool) {
	b.Row, b.view, b.mask = row, &row.Belief, row.PermitMask
	if b.terms, _ = b.view.Terms(); lawless {
		b.lifted = b.terms.Lifted()
		b.terms, b.mask = &b.lifted, row.ActionMask
	}
	clear(b.best)
}

// may reports whether a choice is open.
func (b *ballot) may(verb *env.Verb, target int) bool { return verb.Offered(b.mask, target) }

// ownShare returns what is left of the seat's equal part of a shared budget, which no lost message can make it overrun.
func (b *ballot) ownShare(budget, spent float64) float64 {
	return budget/float64(len(b.Seat.Side.Seats)) - spent
}

// because names a part of a utility.
func because(name string, value float64) env.Factor { return env.Factor{Name: name, Value: value} }

// weigh considers a choice, whose utility is the sum of some factors.
func (b *ballot) weigh(verb *env.Verb, target int, factors ...env.Factor) {
	utility := 0.0
	for _, f := range factors {
		utility += f.Value
	}
	if b.may(verb, target) && utility > b.best[verb.Head] {
		b.best[verb.Head] = utility
		verb.Choose(b.Action, target)
	}
	if b.Decision != nil {
		head := &b.Seat.Side.Heads[verb.Head]
		b.Decision.Candidates = append(b.Decision.Candidates, env.Candidate{
			Head: head.ID, Choice: head.Choices[verb.First+target], Utility: utility,
			Factors: append([]env.Factor(nil), factors...), Rejected: b.obstacle(verb, target),
		})
	}
}

// obstacle says why a choice is not open, or is empty if it is.
func (b *ballot) obstacle(verb *env.Verb, target int) string {
	if b.may(verb, target) {
		return ""
	}
	return control.Obstacle(verb.Verb, b.view, b.terms, target)
}

// explain completes the record once all choices have been weighed.
func (b *ballot) explain() {
	d, heads := b.Decision, b.Seat.Side.Heads
	d.Model = fmt.Sprintf("%s, revision %d", b.Seat.Baseline.Method, Revision)
	if len(b.Forecast) > 0 && !math.IsNaN(float64(b.Forecast[0])) {
		d.Forecast = new(b.Forecast[0])
	}
	for i := range d.Candidates {
		c := &d.Candidates[i]
		slices.SortStableFunc(c.Factors, func(a, b env.Factor) int { return cmp.Compare(math.Abs(b.Value), math.Abs(a.Value)) })
		head := slices.IndexFunc(heads, func(h env.Head) bool { return h.ID == c.Head })
		switch taken := heads[head].Choices[b.Action[head]]; {
		case c.Rejected != "" || c.Choice == taken:
		case c.Utility <= 0:
			c.Rejected = "worth no more than holding"
		default:
			c.Rejected = "worth no more than " + taken
		}
	}
}
