package htn

import (
	"math"
	"math/bits"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/indicator"
	"github.com/solarwar/solarwar/scenarios"
)

// leadLineage is the task of a seat with a motive.
var leadLineage = compound("lead the lineage", by("see to each matter", nil, treat, grow, attack, subvert, restrain))

var treat = optional("treat with the other side", by("answer", politicsFree, focusOn((*planner).awaiting), reply))

var reply = compound("reply to an offer",
	by("refuse openly", func(p *planner) bool { return p.atWar() && p.Escalation >= 0.5 }, doFocus("refuse")),
	by("hold out for its fields", (*planner).wantsFields, doFocus("offer_resources")),
	by("agree to a truce", nil, doFocus("negotiate")),
)

var grow = optional("grow", by("change the posture", func(p *planner) bool { return p.free(belief.LogisticsDesk) }, instruct))

var instruct = compound("instruct the colonies",
	by("lie dormant", (*planner).beaten, optional("withdraw", by("withdraw", nil, do("withdraw")))),
	by("breed what is most needed", nil, focusOn((*planner).brood), primitive((*planner).breed)),
	by("work as loudly as it dares", nil, focusOn((*planner).loudness), doFocus("set_throttle")),
	by("guard against beams", nil, focusOn((*planner).covering), doFocus("set_cover")),
	by("spread out", func(p *planner) bool { return p.Redundancy >= 0.7 }, focusOn(func(*planner) int { return 1 }), doFocus("set_hops")),
	by("send a settler to a clock", nil, primitive((*planner).board)),
)

var attack = optional("attack", by("raid with the rounds that are not in reserve", (*planner).armed, primitive((*planner).raid)))

var subvert = optional("subvert the other side",
	by("use the stolen keys together", func(p *planner) bool { return p.intrigues() && p.ripe() }, anyTarget("usurp")),
	by("steal a key", func(p *planner) bool { return p.intrigues() && p.elapsed() >= 0.4*(1-p.Capture)+0.1*(1-p.Escalation) }, anyTarget("infiltrate")),
)

var restrain = optional("keep the peace", by("sabotage a hostile fellow", (*planner).betrayed, anyTarget("sabotage")))

func (p *planner) colonies() (n int) {
	for _, count := range p.Staff.Brood.Colonies {
		n += int(count)
	}
	return n
}

// hurt reports whether the lineage has lost more than its doctrine will bear.
func (p *planner) hurt() bool {
	b := &p.Staff.Brood
	return b.Lost > 0 && float64(b.Lost) >= p.Retreat*float64(b.Founded+1)
}

func (p *planner) atWar() bool { return p.Staff.Hostile && !p.hurt() }

// beaten reports whether it is hurt, and nobody will treat with it.
func (p *planner) beaten() bool { return p.hurt() && p.Staff.Pacts[0].Heard == belief.NoTerms }

// wantsFields reports whether it asks for a partition: for as long as it means to breed, unless that is the offer.
func (p *planner) wantsFields() bool {
	return p.Staff.Pacts[p.focus].Heard == belief.Partition || !p.hurt() && p.elapsed() < 0.75*p.Replication
}

// awaiting returns a party whose offer it has thought over for long enough, and not matched.
func (p *planner) awaiting() int {
	return p.party(func(party int, pact *belief.Pact) bool {
		if pact.Heard == belief.NoTerms || pact.Heard == pact.Offered || p.Now < pact.HeardAt+40*day*p.Uncertainty {
			return false
		}
		p.focus = int16(party)
		refuses := p.atWar() && p.Escalation >= 0.5
		return pact.OfferedAt < pact.HeardAt || !refuses && (pact.Offered == belief.NoTerms || !p.wantsFields())
	})
}

var setBrood, setThrottle, raiding, boarding = known("set_brood"), known("set_throttle"), known("raid"), known("board")

// The kinds of brood.
const (
	noBrood = iota
	settlers
	batteries
	lookouts
)

// brood returns the kind of brood that is most needed.
func (p *planner) brood() int {
	known, colonies, t := &p.Staff.Brood, float64(p.colonies()), p.elapsed()
	terms, _ := p.Staff.Pacts[0].Agreed()
	wanted := 6 * p.Reserve * colonies * indicator.Of(p.Staff.Hostile || known.Lost > 0) // for guards
	switch {
	case p.atWar() && t < 0.55*(1.1-p.Replication)+0.15 && p.Replication < 0.95 && (t > 0.3*p.Replication || p.Replication < 0.5):
		return batteries
	case float64(known.Rounds) < wanted && known.Lit > 0:
		return batteries
	case float64(known.Lookouts) < p.Information*colonies && p.Staff.Hostile && known.Rounds > 0:
		return lookouts
	case !p.atWar() && (terms == belief.Truce || p.hurt()):
		return noBrood
	}
	return settlers
}

// breed orders the brood in focus.
func (p *planner) breed() bool {
	v := p.first(setBrood)
	if v == nil {
		return false
	}
	return p.order(v, slices.IndexFunc(v.measure.Targets, func(technology int) bool {
		if technology == scenarios.None || p.Model.Technologies[technology].Launcher == nil {
			return p.focus == noBrood
		}
		round := p.Model.Technologies[technology].Launcher.Round
		return [...]bool{settlers: round.Becomes != nil, batteries: round.Controller != nil && round.Controller.Name == "battery", lookouts: round.Lookout != scenarios.None}[p.focus]
	}))
}

// loudness returns the level of throttle nearest to the risk that the doctrine will run.
func (p *planner) loudness() int {
	v, nearest := p.first(setThrottle), scenarios.None
	for level := 0; v != nil && level < v.Targets; level++ {
		if nearest < 0 || math.Abs(v.measure.Levels[level]-p.Risk) < math.Abs(v.measure.Levels[nearest]-p.Risk) {
			nearest = level
		}
	}
	return nearest
}

func (p *planner) covering() int {
	if p.Redundancy >= 0.4 && (p.Staff.Brood.Lost > 0 || p.Redundancy >= 0.7 && p.Staff.Hostile) {
		return int(belief.OnceLit)
	}
	return int(belief.Bare)
}

// board sends settlers to a clock late in the episode, if the doctrine prizes captures, and recalls that order once it is no longer at war.
func (p *planner) board() bool {
	v := p.first(boarding)
	if v == nil {
		return false
	}
	if p.atWar() && p.Capture >= 0.5 && p.elapsed() > 0.3 {
		return p.order(v, 0)
	}
	return p.Staff.Posture.Board > 0 && p.order(v, v.Targets-1)
}

// armed reports whether it has rounds to spare, and has waited long enough.
func (p *planner) armed() bool {
	spare := float64(p.Staff.Brood.Rounds) - 6*p.Reserve*float64(p.colonies())
	return p.free(belief.WeaponDesk) && p.atWar() && spare >= 6 && p.elapsed() < 0.9 && p.elapsed() >= 0.5*(1-p.Escalation)
}

// raid picks the site that is nearest to its colonies, within its range, and by turns; it spares habitats as far as it weighs civilians.
func (p *planner) raid() bool {
	v := p.first(raiding)
	if v == nil {
		return false
	}
	best, most, speed := scenarios.None, 0.0, 0.0
	for i := range p.Model.Technologies {
		if t := &p.Model.Technologies[i]; t.Guard != nil && t.Launcher != nil && t.Launcher.Salvo > 0 {
			speed = max(speed, 1.2*t.Launcher.Speed) // the Sun helps
		}
	}
	for target, site := range v.measure.Targets {
		a, reach := &p.Model.Archetypes[p.Chart[site].Archetype], 0.0
		there, _ := p.Chart[site].Arc.At(p.Model.Mu, (p.Now+p.Model.Duration)/2)
		for field, n := range p.Staff.Brood.Colonies[:len(p.Model.Fields)] {
			if n > 0 {
				here, _ := p.Chart[p.Model.Fields[field].Site].Arc.At(p.Model.Mu, (p.Now+p.Model.Duration)/2)
				reach += float64(n) * max(0, 1-here.Sub(there).Norm()/min(p.Range, speed*(p.Model.Duration-p.Now)))
			}
		}
		worth := 0.2 + 0.6*indicator.Of(a.Receiver != scenarios.None) + 0.6*indicator.Of(a.Clock != scenarios.None && a.Beam == scenarios.None)
		if a.Holds.People > 0 {
			worth = 1.5 * (1 - p.Civilians)
		}
		if worth *= reach / (1 + float64(p.memory.Raided[target%len(p.memory.Raided)])/3); worth > most {
			best, most = target, worth
		}
	}
	if p.worth = float32(most); !p.order(v, best) {
		return false
	}
	p.memory.Raided[best%len(p.memory.Raided)]++
	return true
}

// intrigues reports whether it works the mole, which the first of its side's hostile seats does.
func (p *planner) intrigues() bool {
	first := !slices.ContainsFunc(p.Staff.Fellows[:p.Number()], func(b belief.Bulletin) bool { return b.Hostile })
	return first && p.atWar() && p.Capture > 0 && p.free(belief.NetworkDesk)
}

// ripe reports whether to use the keys: once they make a quorum, or just in time to spoil the end.
func (p *planner) ripe() bool {
	victim := p.Model.Infiltrated(p.Model.Side)
	return victim != scenarios.None && (bits.OnesCount8(p.Staff.Intrigue.Keys) >= p.Model.Sides[victim].Polity.Mole.Quorum || p.elapsed() > 0.935)
}

// betrayed reports whether the seat wants peace, and a fellow is spoiling it.
func (p *planner) betrayed() bool {
	seats := len(p.Model.Sides[p.Model.Side].Seats)
	return !p.Staff.Hostile && p.Civilians >= 0.4 && p.elapsed() > 0.3 && p.free(belief.IntelligenceDesk) &&
		slices.ContainsFunc(p.Staff.Fellows[:seats], func(b belief.Bulletin) bool { return b.Hostile })
}
