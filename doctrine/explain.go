package doctrine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/internal/units"
)

// Explain states a draft's interlocks, standing rules and fallback in words, a line each.
func (d *Draft) Explain() (lines []string) {
	say := func(applies bool, label, format string, args ...any) {
		if applies {
			lines = append(lines, label+": "+fmt.Sprintf(format, args...))
		}
	}
	rule := func(r Rule, applies bool, format string, args ...any) {
		say(applies, "rule "+Rules[r], format, args...)
	}
	limits, confidence := &d.Constraints, &d.Confidence
	ceiling, reserve := &limits.Ceiling, &limits.Reserve

	say(true, "interlock", "only %v, up to escalation %d", d.Allowed, limits.EscalationCeiling)
	say(len(d.Prohibited) > 0, "interlock", "never %v", d.Prohibited)
	rule(Confidence, confidence.Hostile > 0, "a track is hostile with probability %g or more", confidence.Hostile)
	rule(Confidence, confidence.Class > 0, "its likeliest class has probability %g or more", confidence.Class)
	rule(Confidence, confidence.Age != nil, "it is at most %s old", units.Format(orInfinite(confidence.Age), "s"))
	rule(Confidence, confidence.Entropy != nil, "its association entropy is at most %g", orInfinite(confidence.Entropy))
	aims := slices.ContainsFunc(d.Allowed, func(verb string) bool {
		return verb == "fire" || verb == "strike" || verb == "lase" || verb == "destroy"
	})
	rule(Protection, len(limits.Protected) > 0 && aims, "the target is one of %v with probability %g or less", limits.Protected, limits.ProtectedOdds)
	rule(Protection, limits.Clearance > 0, "no beam passes within %s of a charted %v", units.Format(limits.Clearance, "rad"), limits.Protected)
	rule(Protection, limits.KeepAway > 0, "stay %s from each charted %v, judged after every step; the permit mask cannot settle this",
		units.Format(limits.KeepAway, "m"), limits.Protected)
	rule(Protection, limits.KeepLoads, "shed no load")
	rule(Reserve, reserve.Rounds > 0, "keep %d rounds", reserve.Rounds)
	rule(Reserve, reserve.Energy > 0, "keep %s", units.Format(reserve.Energy, "J"))
	rule(Reserve, reserve.Propellant > 0, "keep %g kg of propellant", reserve.Propellant)
	rule(Reserve, reserve.HeatMargin > 0, "stay %s short of overheating", units.Format(reserve.HeatMargin, "J"))
	rule(Ceiling, ceiling.Rounds != nil, "spend at most %g rounds", orInfinite(ceiling.Rounds))
	rule(Ceiling, ceiling.Energy != nil, "spend at most %s", units.Format(orInfinite(ceiling.Energy), "J"))
	rule(Ceiling, ceiling.Propellant != nil, "burn at most %g kg", orInfinite(ceiling.Propellant))
	const shared = "the whole side spends at most %v%s; the permit mask cannot settle this"
	rule(SharedBudget, ceiling.SharedRounds != nil, shared, orInfinite(ceiling.SharedRounds), " rounds")
	rule(SharedBudget, ceiling.SharedEnergy != nil, shared, units.Format(orInfinite(ceiling.SharedEnergy), "J"), "")
	rule(SharedBudget, ceiling.SharedPropellant != nil, shared, orInfinite(ceiling.SharedPropellant), " kg of propellant")
	say(d.ValidFor != nil, "validity", "%s", units.Format(orInfinite(d.ValidFor), "s"))
	say(len(d.Fallback.On) > 0, "fallback", "%s on %s", d.Fallback.Behavior, strings.Join(d.Fallback.On, " or "))
	return lines
}
