// Package doctrine defines the policy record, a bounded grant of authority, and judges acts against it.
package doctrine

import "math"

// Set is a set of small indexes, such as archetypes in their scenario's order.
type Set uint64

// Has reports whether i is in the set.
func (s Set) Has(i int) bool { return s>>uint(i)&1 != 0 }

// Verbs is a set of verbs, in their registry's order.
type Verbs [2]Set

// Has reports whether a verb is in the set.
func (s *Verbs) Has(verb int) bool { return s[verb>>6&1].Has(verb & 63) }

// Policy is what a superior signs and sends. It is a fixed-size record, so it can travel in a message.
type Policy struct {
	Template   int16 // which of the scenario's policies it was drawn up from, or [Hold] for none
	Issuer     int16 // posts; a standing policy is issued by its own holder
	Recipient  int16
	Priority   int16
	Version    uint32 // counts the issuer's grants from 1; a standing policy is 0
	Supersedes uint32 // the version that the issuer sent before

	Issued, ValidFrom, Expires float64 // s

	Terms     Terms
	Fallback  Fallback
	Signature Signature
}

// Signature models authentication: a policy is genuine to a holder of the same key in the same epoch.
type Signature struct {
	Key, Epoch uint32
}

// Terms say what the holder may do. The zero Terms allow nothing, and an absent limit is infinite.
type Terms struct {
	// Interlocks.
	Allowed           Verbs // verbs, less those that are prohibited
	EscalationCeiling int32

	// Standing rules.
	KeepLoads       bool      // no load may be shed
	Ceiling         Resources // to spend under this policy
	Shared          Resources // for the whole side to spend over the episode
	Reserve         Resources // to keep
	HeatMargin      float64   // J, to keep
	Protected       Set       // archetypes
	ProtectedOdds   float64   // the greatest chance of a protected target that may be risked
	Clearance       float64   // rad, at least, between a beam and a protected site
	KeepAway        float64   // m, at least, from a protected site
	ClassOdds       float64   // the least probability of the likeliest class
	HostileOdds     float64   // the least probability that the target is hostile
	TrackAge        float64   // s, at most
	AssociationRisk float64   // the greatest association entropy, in nats

	// Objectives weigh the choices of an automated holder. A negative weight minimises.
	Objectives Objectives
}

// Resources are what an act uses up.
type Resources struct {
	Rounds     float64
	Energy     float64 // J
	Propellant float64 // kg
}

// Plus returns the sum of two amounts.
func (r Resources) Plus(other Resources) Resources {
	return Resources{r.Rounds + other.Rounds, r.Energy + other.Energy, r.Propellant + other.Propellant}
}

// Lifted returns the terms with their interlocks, and without their standing rules. They still say what is protected.
func (t *Terms) Lifted() Terms {
	unlimited := math.Inf(1)
	all := Resources{unlimited, unlimited, unlimited}
	return Terms{
		Allowed: t.Allowed, EscalationCeiling: t.EscalationCeiling, Objectives: t.Objectives, Protected: t.Protected,
		Ceiling: all, Shared: all, ProtectedOdds: 1, TrackAge: unlimited, AssociationRisk: unlimited,
	}
}

// Objectives hold one weight for each metric of a target.
type Objectives struct{ ValueAtRisk, TimeToGo, Hostility float64 }

// Fallback says what replaces the terms when the grant can no longer be relied on.
type Fallback struct {
	On       [len(Statuses)]bool // by [Status]
	Template int16               // the policy whose terms then apply, or [Hold]
	Silence  float64             // s without word from the superior that make a partition
}

// Forged is the version of a policy that was signed with a stolen key, which no genuine one outranks.
const Forged = math.MaxUint32

// Hold stands for no policy at all: nothing is allowed.
const Hold = -1

// Issue returns a template as a signed grant. A template's times count from its issue.
func (p Policy) Issue(now float64, issuer, recipient int16, version uint32, signature Signature) Policy {
	p.Issuer, p.Recipient, p.Signature = issuer, recipient, signature
	p.Version, p.Supersedes = version, max(version, 1)-1
	p.Issued, p.ValidFrom, p.Expires = now, now+p.ValidFrom, now+p.Expires
	return p
}
