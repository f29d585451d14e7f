package control

import "github.com/solarwar/solarwar/env/belief"

// politics holds the measures that a seat takes with its fellows and with other parties.
var politics = map[string]*measureKind{
	"request_authority": {
		belief.PoliticalDesk, "request authority", nil,
		func(_ *Measure, v *belief.View, _ int) bool { return v.Mandate.Subordinate && !v.Staff.Asks },
		func(_ *Measure, o Office, _ int) {
			v := o.View()
			v.Staff.Asks = true
			o.Send(v.Model.Entities[v.Self.Post].Superior, belief.Note{About: belief.Request}, nil)
		},
	},
	"publish_evidence": {
		belief.PoliticalDesk, "publish evidence", nil,
		func(_ *Measure, v *belief.View, _ int) bool { return v.Staff.Signs != v.Staff.Published },
		func(_ *Measure, o Office, _ int) {
			s := o.View().Staff
			s.Published, s.Concealed = s.Signs, 0
			o.Send(Fellows, belief.Note{About: belief.Disclosure, Signs: s.Signs}, nil)
		},
	},
	"conceal_evidence": {
		belief.PoliticalDesk, "conceal evidence", nil,
		func(_ *Measure, v *belief.View, _ int) bool {
			return v.Mandate.Subordinate && v.Staff.Concealed <= v.Now
		},
		func(m *Measure, o Office, _ int) { o.View().Staff.Concealed = o.View().Now + m.For },
	},
	"declare_protected": {
		belief.PoliticalDesk, "declare %s protected", among((*belief.Model).ArchetypeNames),
		func(_ *Measure, v *belief.View, archetype int) bool { return !v.Staff.Protected.Has(archetype) },
		func(_ *Measure, o Office, archetype int) {
			o.View().Protect(archetype)
			o.Send(Fellows, belief.Note{About: belief.Protection, Subject: int16(archetype)}, nil)
		},
	},
	"raise_escalation": {
		belief.PoliticalDesk, "raise the ceiling to %s", among((*belief.Model).PolicyNames),
		func(_ *Measure, v *belief.View, template int) bool {
			terms, _ := v.Terms()
			return !v.Mandate.Subordinate && v.Model.Templates[template].Terms.EscalationCeiling == terms.EscalationCeiling+1
		},
		func(_ *Measure, o Office, template int) {
			o.View().Assume(template)
			o.Send(Fellows, belief.Note{About: belief.Escalation, Subject: 1}, nil)
		},
	},
	"recognise_agency": {
		belief.PoliticalDesk, "recognise the other side's agency", nil,
		func(_ *Measure, v *belief.View, _ int) bool { return !v.Staff.Recognised },
		func(_ *Measure, o Office, _ int) { o.View().Staff.Recognised = true },
	},
	"establish_quarantine": {
		belief.PoliticalDesk, "quarantine %s", atFields,
		func(_ *Measure, v *belief.View, field int) bool { return v.Staff.Closed>>field&1 == 0 },
		func(_ *Measure, o Office, field int) {
			o.View().Staff.Closed |= 1 << field
			o.Send(Fellows, belief.Note{About: belief.Quarantine, Field: belief.Field(field + 1)}, nil)
		},
	},
	"negotiate":       bargain("offer a truce to %s", belief.Truce),
	"offer_resources": bargain("offer a partition to %s", belief.Partition),
	"refuse":          bargain("refuse %s", belief.NoTerms),
}

// bargain sends terms to a party. That is an offer, or an acceptance if the same terms have been heard.
func bargain(phrase string, terms belief.Terms) *measureKind {
	return &measureKind{
		belief.PoliticalDesk, phrase, atParties,
		func(_ *Measure, v *belief.View, party int) bool {
			pact := &v.Staff.Pacts[party]
			unanswered := terms == belief.NoTerms && pact.Heard != belief.NoTerms && pact.HeardAt >= pact.OfferedAt
			return v.Staff.Recognised && (pact.Offered != terms || unanswered)
		},
		func(_ *Measure, o Office, party int) {
			v := o.View()
			v.Staff.Pacts[party].Offered, v.Staff.Pacts[party].OfferedAt = terms, v.Now
			o.Send(v.Model.Polity.Parties[party], belief.Note{About: belief.Offer, Subject: int16(terms), Amount: v.Now}, nil)
		},
	}
}
