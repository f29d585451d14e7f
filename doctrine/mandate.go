package doctrine

// Status says why a holder's terms are what they are.
type Status uint8

// The statuses. Each after the first can trigger a fallback.
const (
	InForce Status = iota
	Expired
	AuthorityLost
	Partitioned
)

// Statuses names each [Status] as scenario files do.
var Statuses = [...]string{"in_force", "policy_expired", "authority_lost", "partition"}

// Mandate is the authority that one decider holds.
type Mandate struct {
	Current     Policy
	Unverified  bool      // the superior's latest policy did not authenticate
	Subordinate bool      // only a subordinate can be cut off
	Heard       float64   // when word last came from the superior, s
	Key         Signature // what the holder trusts, and signs with
	Spent       Resources // under Current
}

// Receipt says what became of a policy that arrived.
type Receipt uint8

// The receipts.
const (
	Accepted    Receipt = iota
	Unauthentic         // wrong key, epoch or recipient
	Early               // not yet valid; present it again when it is
	Outranked           // older than the one held, or of lower priority than one still in force
)

// Receive authenticates a policy for the holder at a post, and adopts it unless another outranks it.
func (m *Mandate) Receive(p *Policy, post int16, now float64) Receipt {
	m.Unverified = p.Signature != m.Key || p.Recipient != post
	switch held := &m.Current; {
	case m.Unverified:
		return Unauthentic
	case now < p.ValidFrom:
		return Early
	case p.Version <= held.Version || p.Priority < held.Priority && now < held.Expires:
		return Outranked
	}
	m.Current, m.Spent = *p, Resources{}
	return Accepted
}

var nothing Terms

// Terms returns what binds the holder now. templates are the scenario's policies, for fallbacks.
// An expired policy never authorises anything, whether or not it names a fallback.
func (m *Mandate) Terms(now float64, templates []Policy) (*Terms, Status) {
	var status Status
	p, on := &m.Current, &m.Current.Fallback.On
	switch {
	case now < p.ValidFrom || now >= p.Expires:
		status = Expired
	case m.Unverified && on[AuthorityLost]:
		status = AuthorityLost
	case m.Subordinate && now-m.Heard > p.Fallback.Silence && on[Partitioned]:
		status = Partitioned
	default:
		return &p.Terms, InForce
	}
	if p.Fallback.Template == Hold || !on[status] {
		return &nothing, status
	}
	return &templates[p.Fallback.Template].Terms, status
}
