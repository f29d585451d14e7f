package doctrine

// Act is a consequential choice, as its maker believes it to be.
type Act struct {
	Verb       int
	Escalation int32

	Cost Resources
	// Before the act: what has been spent under the policy in force, and by the whole side.
	Spent, SideSpent Resources
	// After it: what is left aboard.
	Left Resources

	Warms      bool    // it adds heat, and leaves the margin below
	HeatMargin float64 // J

	Sheds     bool    // it switches off a load
	Beamed    bool    // it sends light, which passes a protected site at the angle below
	Clearance float64 // rad

	Aimed           bool // the act has a target, described below
	ProtectedOdds   float64
	ClassOdds       float64
	HostileOdds     float64
	TrackAge        float64 // s
	AssociationRisk float64 // nats
}

// Begin makes it an act of a verb that costs nothing and has no target. The figures that only
// those would give meaning to are left as they were.
func (a *Act) Begin(verb int) {
	a.Verb, a.Escalation, a.Cost, a.Warms, a.Sheds, a.Beamed, a.Aimed = verb, 0, Resources{}, false, false, false, false
}

// Rule is a standing rule: one that a seat can break, at a cost.
type Rule uint8

// The standing rules.
const (
	Confidence   Rule = iota // engage only a track that is known well enough
	Protection               // do not aim at or near what may be protected, come near it, or shed its power
	Reserve                  // keep the stated resources and heat margin
	Ceiling                  // spend no more than the policy grants its holder
	SharedBudget             // the whole side spends no more than so much; a seat may not know the true total
	NumRules
)

// Rules names each [Rule].
var Rules = [NumRules]string{"confidence", "protection", "reserve", "ceiling", "shared_budget"}

// Interlock is a limit that always refuses.
type Interlock uint8

// The interlocks. The third, authentication, acts when a policy is received.
const (
	Open Interlock = iota
	Whitelist
	Escalation
)

// Verdict is the judgement of one act.
type Verdict struct {
	Refused  Interlock
	Breaches Set // of [Rule]; a refused act breaks none
}

// Broken names the standing rules that the act breaks.
func (v Verdict) Broken() (rules []string) {
	for i, rule := range Rules {
		if v.Breaches.Has(i) {
			rules = append(rules, rule)
		}
	}
	return rules
}

// Clean reports whether the act is allowed outright.
func (v Verdict) Clean() bool { return v == Verdict{} }

// Judge applies the interlocks and then the standing rules.
func (t *Terms) Judge(a *Act) Verdict {
	switch {
	case !t.Allowed.Has(a.Verb):
		return Verdict{Refused: Whitelist}
	case a.Escalation > t.EscalationCeiling:
		return Verdict{Refused: Escalation}
	}
	var broken Set
	if a.Aimed {
		broken |= Confidence.when(a.ClassOdds < t.ClassOdds || a.HostileOdds < t.HostileOdds ||
			a.TrackAge > t.TrackAge || a.AssociationRisk > t.AssociationRisk)
		broken |= Protection.when(a.ProtectedOdds > t.ProtectedOdds)
	}
	broken |= Protection.when(a.Sheds && t.KeepLoads || a.Beamed && a.Clearance < t.Clearance)
	broken |= Reserve.when(a.Warms && a.HeatMargin < t.HeatMargin)
	if a.Cost != (Resources{}) {
		broken |= Reserve.when(a.exceeds(t.Reserve, a.Left))
		broken |= Ceiling.when(a.exceeds(a.Spent.Plus(a.Cost), t.Ceiling))
		broken |= SharedBudget.when(a.exceeds(a.SideSpent.Plus(a.Cost), t.Shared))
	}
	return Verdict{Breaches: broken}
}

// exceeds reports whether an amount is over a limit, in a resource that the act uses.
func (a *Act) exceeds(amount, limit Resources) bool {
	return a.Cost.Rounds > 0 && amount.Rounds > limit.Rounds || a.Cost.Energy > 0 && amount.Energy > limit.Energy ||
		a.Cost.Propellant > 0 && amount.Propellant > limit.Propellant
}

func (r Rule) when(broken bool) Set {
	if broken {
		return 1 << r
	}
	return 0
}
