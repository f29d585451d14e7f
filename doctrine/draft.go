package doctrine

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/config"
)

// Draft is a policy as a file states it: everything but who issues it, to whom and when.
type Draft struct {
	ID         string   `yaml:"id"`
	Priority   int      `yaml:"priority,optional" range:"[0,1000]"`
	ValidAfter float64  `yaml:"valid_after,optional" unit:"s"`
	ValidFor   *float64 `yaml:"valid_for" unit:"s" range:"(0,)"`
	Objectives []struct {
		Metric string  `yaml:"metric" oneof:"value_at_risk time_to_go hostility"`
		Sense  string  `yaml:"sense" oneof:"minimize maximize"`
		Weight float64 `yaml:"weight" default:"1"`
	} `yaml:"objectives"`
	Allowed     []string `yaml:"allowed_actions"`
	Prohibited  []string `yaml:"prohibited_actions"`
	Constraints struct {
		Ceiling struct {
			Rounds           *int     `yaml:"rounds"`
			SharedRounds     *int     `yaml:"shared_rounds"`
			Energy           *float64 `yaml:"energy" unit:"J"`
			SharedEnergy     *float64 `yaml:"shared_energy" unit:"J"`
			Propellant       *float64 `yaml:"propellant" unit:"kg"`
			SharedPropellant *float64 `yaml:"shared_propellant" unit:"kg"`
		} `yaml:"resource_ceiling,optional"`
		Reserve struct {
			Rounds     int     `yaml:"rounds,optional"`
			Energy     float64 `yaml:"energy,optional" unit:"J"`
			Propellant float64 `yaml:"propellant,optional" unit:"kg"`
			HeatMargin float64 `yaml:"heat_margin,optional" unit:"J"`
		} `yaml:"minimum_reserve,optional"`
		EscalationCeiling int      `yaml:"escalation_ceiling,optional"`
		Protected         []string `yaml:"protected"`
		ProtectedOdds     float64  `yaml:"protected_p_max" default:"0.1" range:"[0,1]"`
		Clearance         float64  `yaml:"beam_clearance,optional" unit:"rad" range:"[0,1]"`
		KeepAway          float64  `yaml:"keep_away,optional" unit:"m"`
		KeepLoads         bool     `yaml:"keep_loads,optional"`
	} `yaml:"constraints" default:"{}"`
	Confidence struct {
		Class   float64  `yaml:"track_class_p_min,optional" range:"[0,1]"`
		Hostile float64  `yaml:"track_faction_p_min,optional" range:"[0,1]"`
		Age     *float64 `yaml:"max_track_age" unit:"s"`
		Entropy *float64 `yaml:"max_association_entropy"`
	} `yaml:"required_confidence,optional"`
	Fallback struct {
		Behavior string   `yaml:"behavior" default:"hold"`
		On       []string `yaml:"on" oneof:"policy_expired authority_lost partition"`
		Silence  *float64 `yaml:"partition_after" unit:"s" range:"(0,)"`
	} `yaml:"fallback" default:"{}"`
}

// Vocabulary lists the names that a draft may use, each in the order that gives its index.
type Vocabulary struct {
	Verbs, Archetypes, Policies []string
	Places                      config.Places
}

// Template compiles the draft into a record that is ready to [Policy.Issue].
func (d *Draft) Template(v *Vocabulary) (Policy, error) {
	var err error
	set := func(kind string, names, known []string) (s Verbs) {
		for i, name := range names {
			if bit := slices.Index(known, name); bit >= 0 {
				s[bit/64] |= 1 << (bit % 64)
			} else if err == nil {
				err = v.Places[&names[i]].Errorf("%s", config.Unknown(kind, name, known))
			}
		}
		return s
	}
	limits, most, confidence := &d.Constraints, &d.Constraints.Ceiling, &d.Confidence
	allowed, prohibited := set("verb", d.Allowed, v.Verbs), set("verb", d.Prohibited, v.Verbs)
	p := Policy{
		Template: int16(slices.Index(v.Policies, d.ID)), Priority: int16(d.Priority),
		ValidFrom: d.ValidAfter, Expires: d.ValidAfter + orInfinite(d.ValidFor),
		Terms: Terms{
			Allowed:           Verbs{allowed[0] &^ prohibited[0], allowed[1] &^ prohibited[1]},
			EscalationCeiling: int32(limits.EscalationCeiling),
			Ceiling:           Resources{orInfinite(most.Rounds), orInfinite(most.Energy), orInfinite(most.Propellant)},
			Shared:            Resources{orInfinite(most.SharedRounds), orInfinite(most.SharedEnergy), orInfinite(most.SharedPropellant)},
			Reserve:           Resources{float64(limits.Reserve.Rounds), limits.Reserve.Energy, limits.Reserve.Propellant},
			HeatMargin:        limits.Reserve.HeatMargin,
			Protected:         set("archetype", limits.Protected, v.Archetypes)[0],
			ProtectedOdds:     limits.ProtectedOdds,
			Clearance:         limits.Clearance,
			KeepAway:          limits.KeepAway,
			KeepLoads:         limits.KeepLoads,
			ClassOdds:         confidence.Class,
			HostileOdds:       confidence.Hostile,
			TrackAge:          orInfinite(confidence.Age),
			AssociationRisk:   orInfinite(confidence.Entropy),
			Objectives:        d.objectives(),
		},
		Fallback: Fallback{
			Template: int16(slices.Index(v.Policies, d.Fallback.Behavior)),
			Silence:  orInfinite(d.Fallback.Silence),
		},
	}
	for status, name := range Statuses {
		p.Fallback.On[status] = slices.Contains(d.Fallback.On, name)
	}
	switch behavior := &d.Fallback.Behavior; {
	case err != nil:
	case limits.Clearance+limits.KeepAway > 0 && len(limits.Protected) == 0:
		err = v.Places[&limits.Protected].Errorf("beam_clearance and keep_away need protected: the archetypes of the charted sites to keep clear of")
	case p.Fallback.Template == Hold && *behavior != "hold":
		err = v.Places[behavior].Errorf("%s", config.Unknown("behavior", *behavior, append([]string{"hold"}, v.Policies...)))
	case p.Fallback.Template != Hold && len(d.Fallback.On) == 0:
		err = v.Places[behavior].Errorf("a fallback needs on: the failures that bring it about")
	case p.Fallback.On[Partitioned] != (d.Fallback.Silence != nil):
		err = v.Places[&d.Fallback.On].Errorf("on: [partition] and partition_after, the silence that counts as one, go together")
	}
	return p, err
}

func (d *Draft) objectives() (o Objectives) {
	weights := map[string]*float64{"value_at_risk": &o.ValueAtRisk, "time_to_go": &o.TimeToGo, "hostility": &o.Hostility}
	for _, objective := range d.Objectives {
		if objective.Sense == "minimize" {
			objective.Weight = -objective.Weight
		}
		*weights[objective.Metric] += objective.Weight
	}
	return o
}

func orInfinite[T int | float64](limit *T) float64 {
	if limit == nil {
		return math.Inf(1)
	}
	return float64(*limit)
}
