package belief

// Terms are what a pact would settle.
type Terms uint8

// The terms.
const (
	NoTerms   Terms = iota
	Truce           // neither harms the other, and the settlers spread no further
	Partition       // neither harms the other, and the settlers keep their fields
)

// TermNames names each of the [Terms].
var TermNames = [...]string{"none", "truce", "partition"}

// Pact is one party's copy of its dealings with another. Each holds the latest word sent and the latest
// heard, so offers that cross in flight agree as surely as an offer and its answer.
type Pact struct {
	Offered, Heard     Terms
	OfferedAt, HeardAt float64 // when each was sent, s
}

// Agreed returns the terms that this party takes to be agreed, and from when. Both parties reach the same time.
func (p *Pact) Agreed() (terms Terms, since float64) {
	if p.Offered != p.Heard {
		return NoTerms, 0
	}
	return p.Offered, max(p.OfferedAt, p.HeardAt)
}
