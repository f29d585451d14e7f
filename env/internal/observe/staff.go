package observe

import (
	"errors"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

var errNoPolity = errors.New("the side has no polity")

// pen writes fields one after another.
type pen []float32

func (p *pen) put(fields ...float32) { *p = (*p)[copy(*p, fields):] }

// age maps the time since something to [0, 1], reaching one half at a twentieth of the episode. What has never happened is 1.
func age(v *belief.View, when float64) float32 {
	if when == 0 {
		return 1
	}
	return squash(float32(v.Now-when), float32(v.Model.Duration/20))
}

// staff gives a seat's desks, standing and networks; each party's signs and dealings; and each fellow's bulletin.
type staff struct{ names }

func (b *staff) Bind(m *belief.Model) error {
	if m.Polity == nil {
		return errNoPolity
	}
	b.add("staff.busy", belief.Desks[:]...)
	b.add("staff", "cohesion", "hostile", "recognised", "concealing", "thrifty", "asking", "islanded", "dark", "usurped", "key_age", "alarm_age")
	b.add("staff.served", scenarios.Layers[:]...)
	b.add("staff.standby", scenarios.Layers[scenarios.Communications], scenarios.Layers[scenarios.Timing], scenarios.Layers[scenarios.Power])
	for _, post := range m.Polity.Parties {
		prefix := "party." + m.Entities[post].ID
		b.add(prefix, "hostility", "offered", "heard", "agreed", "unpublished")
		b.add(prefix, belief.SignNames[:]...)
	}
	for _, post := range m.Sides[m.Side].Seats {
		b.add("fellow."+m.Entities[post].ID, "age", "cohesion", "hostile", "ceiling", "asking", "alarm_age", "suspect", "power", "found")
	}
	return nil
}

func (b *staff) Write(v *belief.View, out []float32) {
	s, switches, p := v.Staff, &v.Estate.Switches, pen(out)
	for _, until := range s.Desks {
		p.put(squash(float32(until-v.Now), float32(v.Model.Interval)))
	}
	p.put(s.Cohesion, flag(s.Hostile), flag(s.Recognised), flag(v.Now < s.Concealed), flag(v.Now < s.Thrifty), flag(s.Asks), flag(switches.Islanded),
		flag(v.Now < switches.Dark), flag(v.Mandate.Current.Version == doctrine.Forged), age(v, s.Rotated), age(v, s.Alarmed))
	p.put(v.Estate.Served[:]...)
	for _, layer := range [...]int{scenarios.Communications, scenarios.Timing, scenarios.Power} {
		p.put(flag(switches.Standby[layer].Holds(v.Now)))
	}
	for party := range v.Model.Polity.Parties {
		pact := &s.Pacts[party]
		agreed, _ := pact.Agreed()
		p.put(s.Hostility[party], float32(pact.Offered)/2, float32(pact.Heard)/2, flag(agreed != belief.NoTerms), flag(s.Signs[party] != s.Published[party]))
		for sign := range belief.SignNames {
			p.put(float32(s.Signs[party] >> sign & 1))
		}
	}
	for seat, post := range v.Model.Sides[v.Model.Side].Seats {
		f, found := &s.Fellows[seat], float32(0)
		if post == int(v.Self.Post) {
			p.put(0, 0, 0, 0, 0, 0, 0, 0, 0)
			continue
		}
		for _, n := range f.Found {
			found += float32(n)
		}
		p.put(age(v, f.Sent), f.Cohesion, flag(f.Hostile), clip32(float32(f.Ceiling)/2), flag(f.Asks), age(v, f.Alarmed),
			float32(f.Suspect)/scenarios.MaxNodes, f.Served[scenarios.Power], squash(found, 4))
	}
}
