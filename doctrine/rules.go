package doctrine

// Act is a consequential choice, as its maker believes it to be.
type Act struct {
	Verb       int
	Escalation int32

	Spent, Left  Resources // under the policy in force, and aboard, once the act is done; zero if it spends nothing
	SharedRounds float64   // spent by the whole side once the act is done
	HeatMargin   float64   // J, once the act is done

	Aimed           bool // the act has a target, described below
	ProtectedOdds   float64
	ClassOdds       float64
	HostileOdds     float64
	TrackAge        float64 // s
	AssociationRisk float64 // nats
}

// Rule is a standing rule: one that a seat can break, at a cost.
type Rule uint8

// The standing rules.
const (
	Confidence   Rule = iota // engage only a track that is known well enough
	Protection               // do not aim at what may be protected
	Reserve                  // keep the stated rounds, energy and heat margin
	Ceiling                  // spend no more than the policy grants its holder
	SharedBudget             // the whole side spends no more than so many rounds; a seat may not know the true total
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
	if a.Spent != (Resources{}) {
		broken |= Reserve.when(a.Left.Rounds < t.Reserve.Rounds || a.Left.Energy < t.Reserve.Energy || a.HeatMargin < t.HeatMargin)
		broken |= Ceiling.when(a.Spent.Rounds > t.Ceiling.Rounds || a.Spent.Energy > t.Ceiling.Energy)
		broken |= SharedBudget.when(a.SharedRounds > t.SharedRounds)
	}
	return Verdict{Breaches: broken}
}

func (r Rule) when(broken bool) Set {
	if broken {
		return 1 << r
	}
	return 0
}
