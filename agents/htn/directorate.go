package htn

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// direct is the task of a seat that commands other seats: it deals with the parties, and sets how far the regions may go.
var direct = compound("direct the coalition", by("see to each matter", nil, govern, authorise, guardKeys))

var govern = optional("govern",
	by("accept the terms that it has heard", politicsFree, focusOn((*planner).acceptable), answer),
	by("open talks", func(p *planner) bool { return politicsFree(p) && !p.Staff.Recognised && p.talks() }, do("recognise_agency")),
	by("let the regions see the evidence", func(p *planner) bool { return politicsFree(p) && p.Staff.Signs != p.Staff.Published }, do("publish_evidence")),
	by("escalate", func(p *planner) bool { return politicsFree(p) && p.warranted() > p.ceiling() }, focusOn((*planner).nextPolicy), doFocus("raise_escalation")),
	by("offer a truce", politicsFree, focusOn((*planner).unapproached), doFocus("negotiate")),
	by("offer the fields", politicsFree, focusOn((*planner).unappeased), doFocus("offer_resources")),
	by("clear civilians from the line of fire", func(p *planner) bool { return politicsFree(p) && p.Civilians > 0.8 && p.ceiling() > 0 },
		focusOn((*planner).contested), doFocus("establish_quarantine")),
)

var answer = compound("answer an offer",
	by("agree to a truce", func(p *planner) bool { return p.Staff.Pacts[p.focus].Heard == belief.Truce }, doFocus("negotiate")),
	by("agree to a partition", nil, doFocus("offer_resources")),
)

var authorise = optional("keep the regions' terms in step", by("send a region the policy that the evidence warrants", nil, primitive((*planner).delegate)))

var guardKeys = optional("guard the keys", by("cut off the relay that a region suspects",
	func(p *planner) bool { return p.free(belief.NetworkDesk) }, focusOn((*planner).reported), doFocus("revoke_authority")))

func politicsFree(p *planner) bool { return p.free(belief.PoliticalDesk) }

func (p *planner) ceiling() int {
	terms, _ := p.Terms()
	return int(terms.EscalationCeiling)
}

// talks reports whether the doctrine would treat with a party at even odds of hostility.
func (p *planner) talks() bool { return p.Uncertainty > 0.25 }

// enemy reports whether a party is to be fought. The odds that this takes fall as patience runs out.
func (p *planner) enemy(party int) bool {
	return float64(p.Staff.Hostility[party]) >= p.Uncertainty-1.5*p.Escalation*p.elapsed()*p.Uncertainty
}

// warranted returns the escalation that the evidence calls for: none, or the most unless it would rather capture.
func (p *planner) warranted() int {
	for party := range p.Model.Polity.Parties {
		if p.enemy(party) {
			return 2
		}
	}
	for seat := range p.Model.Sides[p.Model.Side].Seats {
		if p.Staff.Fellows[seat].Asks && p.Staff.AnyHostile > 0.5 {
			return 1
		}
	}
	return 0
}

// nextPolicy returns the template one step above the seat's own.
func (p *planner) nextPolicy() int {
	if v := p.first(raiseEscalation); v != nil {
		for target, template := range v.measure.Targets {
			if p.may(v, target) {
				return template
			}
		}
	}
	return scenarios.None
}

var raiseEscalation, delegation = known("raise_escalation"), known("delegate")

// delegate sends the warranted policy to a region that was last heard without it. It waits for a newer word before it tries again.
func (p *planner) delegate() bool {
	v, wanted := p.first(delegation), max(p.ceiling(), 0)
	if v == nil {
		return false
	}
	for target, grant := range v.grants.Grants {
		seat := slices.Index(p.Model.Sides[p.Model.Side].Seats, grant.Recipient)
		if seat == scenarios.None || int(p.Model.Templates[grant.Template].Terms.EscalationCeiling) != wanted {
			continue
		}
		if f, sent := &p.Staff.Fellows[seat], &p.memory.Granted[seat]; int(f.Ceiling) != wanted && (f.Sent > float64(sent.At)+day/2 || int(sent.Ceiling) != wanted) && p.order(v, target) {
			sent.At, sent.Ceiling, p.memory.Again = float32(p.Now), int8(wanted), true
			return true
		}
	}
	return false
}

func (p *planner) party(wanted func(party int, pact *belief.Pact) bool) int {
	for party := range p.Model.Polity.Parties {
		if wanted(party, &p.Staff.Pacts[party]) {
			return party
		}
	}
	return scenarios.None
}

// acceptable returns a party whose offer the seat would take: a truce always, and a partition once it has held out for long enough.
func (p *planner) acceptable() int {
	return p.party(func(party int, pact *belief.Pact) bool {
		return p.Staff.Recognised && pact.Heard != pact.Offered && pact.HeardAt > pact.OfferedAt &&
			(pact.Heard == belief.Truce || pact.Heard == belief.Partition && !p.enemy(party) && p.elapsed() >= 0.7*p.Retreat)
	})
}

func (p *planner) unapproached() int {
	return p.party(func(_ int, pact *belief.Pact) bool { return p.Staff.Recognised && pact.OfferedAt == 0 })
}

// unappeased returns a party that has not taken a truce by the time that the doctrine gives ground.
func (p *planner) unappeased() int {
	return p.party(func(_ int, pact *belief.Pact) bool {
		return pact.Offered == belief.Truce && pact.Heard != belief.Truce && p.elapsed() >= 0.1+0.9*p.Retreat
	})
}

// contested returns a field of an enemy's in which a track is known.
func (p *planner) contested() int {
	for slot := range p.Tracks {
		t := &p.Tracks[slot]
		if party := p.Model.Party(t.Field); t.Confirmed && party != scenarios.None && p.enemy(party) && p.Staff.Closed>>(t.Field-1)&1 == 0 {
			return int(t.Field - 1)
		}
	}
	return scenarios.None
}

// reported returns a node that a fellow suspects, once the doctrine's grace for it is over.
func (p *planner) reported() int {
	for seat := range p.Model.Sides[p.Model.Side].Seats {
		f, grace := &p.Staff.Fellows[seat], 80*day*(1-p.Redundancy)*(1-p.Redundancy)
		if node := int(f.Suspect) - 1; node >= 0 && p.Staff.Revoked>>node&1 == 0 && p.Now >= f.Suspected+grace {
			return node
		}
	}
	return scenarios.None
}
