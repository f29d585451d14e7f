package control

import (
	"errors"
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
)

// Delegate signs a policy and sends it to a subordinate. It has a target for each recipient and policy.
type Delegate struct {
	To       []string `yaml:"to"`
	Policies []string `yaml:"policies"`

	Grants  []struct{ Recipient, Template int } // by target
	choices []string
}

// Bind finds the recipients and the policies.
func (d *Delegate) Bind(m *belief.Model) error {
	posts, policies := m.EntityNames(), m.PolicyNames()
	for _, to := range d.To {
		recipient, err := posts.Find(to)
		if err != nil {
			return err
		}
		if e := &m.Entities[recipient]; !slices.Contains(m.Sides[m.Side].Seats, e.Superior) {
			return fmt.Errorf("%s does not have a seat of this side as its superior", to)
		}
		for _, policy := range d.Policies {
			template, err := policies.Find(policy)
			if err != nil {
				return err
			}
			d.Grants = append(d.Grants, struct{ Recipient, Template int }{recipient, template})
			d.choices = append(d.choices, fmt.Sprintf("delegate %s to %s", policy, to))
		}
	}
	if len(d.Grants) == 0 {
		return errors.New("needs to: [subordinates] and policies: [ids]")
	}
	return nil
}

// Choices implements [Verb].
func (d *Delegate) Choices() []string { return d.choices }

func (*Delegate) prepare(*belief.View, *Order) scope { return some }

func (d *Delegate) complete(v *belief.View, target int, o *Order) bool {
	return PlanGrant(v, &v.Model.Templates[d.Grants[target].Template], d.Grants[target].Recipient, o)
}

// PlanGrant fills in the order to send any policy, and reports whether that is possible. A grant
// escalates as far as its holder may, fallback included, so nobody can hand down more than they hold.
func PlanGrant(v *belief.View, policy *doctrine.Policy, recipient int, o *Order) bool {
	escalation := policy.Terms.EscalationCeiling
	if fallback := policy.Fallback.Template; fallback != doctrine.Hold {
		escalation = max(escalation, v.Model.Templates[fallback].Terms.EscalationCeiling)
	}
	o.begin(Grant, delegateVerb)
	o.Policy, o.Recipient, o.Act.Escalation = policy, recipient, escalation
	return v.Model.Entities[recipient].Superior == int(v.Self.Post) && v.Self.Online(v.Archetype().Radio) > 0
}

var delegateVerb = slices.Index(Verbs.Names(), "delegate")
