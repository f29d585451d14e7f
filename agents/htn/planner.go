package htn

import (
	"cmp"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// planner plans for one seat at a time. All that it knows is the seat's belief, its masks and its own memory.
type planner struct {
	*repertoire
	*doctrine.Doctrine
	*belief.View
	row    *env.Row
	mask   []uint8
	memory *memory

	state
	steps  [maxSteps]step // the first state.planned of them
	budget int
	method *method // whose operator is being applied
	stack  [maxDepth]agenda

	operations
}

// state is what a plan in the making has done so far. It is small, since every method saves it.
type state struct {
	planned uint8
	heads   uint16 // that have a step
	desks   uint8  // likewise
	focus   int16  // the track, site, party or field that the steps in hand are about
	choice  int16  // the verb that an operational planner has picked for it
	worth   float32
}

const maxSteps = 12

// step is one order of a plan.
type step struct {
	Verb, Target int16 // in the side's verbs
	Method       uint8
	Done         bool
	_            [2]byte // so that no stray padding gets into a snapshot
	Worth        float32
}

// memory is what a seat keeps between decisions. It lies in its row's bytes, so it has no pointers.
type memory struct {
	Made  float64 // when the plan was, s
	Valid bool
	Again bool // there is more to do than one plan could hold
	News  uint32
	Steps [maxSteps]step
	Count uint8

	Tried   [32]attempt // by slot, modulo that
	Raided  [16]uint8   // by target, likewise
	Granted [scenarios.MaxCouncil]struct {
		At      float32
		Ceiling int8
	}
}

// attempt keeps a seat from trying the same thing on a track again at once.
type attempt struct {
	Track                     uint32
	Fixed, Lit, Armed, Beamed float32 // when it last did, s
}

func (p *planner) tried(slot int) *attempt {
	a := &p.memory.Tried[slot%len(p.memory.Tried)]
	if id := p.Tracks[slot].ID; a.Track != id {
		*a = attempt{Track: id, Fixed: -1e30, Lit: -1e30, Armed: -1e30, Beamed: -1e30}
	}
	return a
}

const day = 86400

// since returns the days since a time.
func (p *planner) since(t float32) float64 { return (p.Now - float64(t)) / day }

// elapsed returns the share of the episode that is gone.
func (p *planner) elapsed() float64 { return p.Now / p.Model.Duration }

// free reports whether a desk could take an order now.
func (p *planner) free(desk belief.Desk) bool {
	return p.desks>>desk&1 == 0 && p.Staff.Desks[desk] <= p.Now
}

// may reports whether a verb exists, and is open on a target now.
func (p *planner) may(v *verb, target int) bool {
	return v != nil && target >= 0 && target < v.Targets && v.Offered(p.mask, target)
}

// order adds a step to the plan. The first for its head must be open now; later ones wait their turn,
// and are checked when it comes.
func (p *planner) order(v *verb, target int) bool {
	if v == nil || target < 0 || target >= v.Targets || p.planned == maxSteps {
		return false
	}
	if p.heads>>v.Head&1 == 0 && !p.may(v, target) {
		p.reject(v, target)
		return false
	}
	p.steps[p.planned] = step{Verb: v.index, Target: int16(target), Method: p.method.id, Worth: cmp.Or(p.worth, 1)}
	p.planned, p.heads, p.desks, p.worth = p.planned+1, p.heads|1<<v.Head, p.desks|1<<v.desk, 0
	return true
}

// do makes the primitive task of ordering a verb on its only target.
func do(name string) *task {
	id := known(name)
	return primitive(func(p *planner) bool { return p.order(p.first(id), 0) })
}

// doFocus makes the primitive task of ordering a verb on the target that stands for the focus.
func doFocus(name string) *task {
	id := known(name)
	return primitive(func(p *planner) bool {
		for i := range p.verbs[id] {
			if v := &p.verbs[id][i]; p.order(v, v.target(int(p.focus))) {
				return true
			}
		}
		return false
	})
}

// focusOn makes the primitive task of picking what the next steps are about. It fails if that is scenarios.None.
func focusOn(pick func(*planner) int) *task {
	return primitive(func(p *planner) bool {
		p.focus = int16(pick(p))
		return p.focus != scenarios.None
	})
}

// doChoice orders the verb that an operational planner has picked on the focus.
var doChoice = primitive(func(p *planner) bool { return p.order(&p.all[p.choice], int(p.focus)) })

// decide carries on with the seat's plan, having first made a new one if there is news, if it is old or
// spent, or if its next step has become impossible. Out of budget, it keeps what it can of the old one.
func (p *planner) decide(root *task, budget int) {
	const stale = day
	m := p.memory
	if !m.Valid || m.Again || m.News != p.Staff.News || p.Now-m.Made >= stale || !p.holds() {
		m.Again = false
		p.state, p.budget, p.stack[0] = state{}, int(float64(budget)*p.Self.Share(p.Archetype(), p.Archetype().Computer)), agenda{}
		if p.expand(root, 0) {
			m.Steps, m.Count = [maxSteps]step{}, p.planned
			copy(m.Steps[:], p.steps[:p.planned])
		}
		m.Valid, m.News, m.Made = true, p.Staff.News, p.Now
	}
	var heads, units uint16 // two desks must not count on one unit
	for i := range m.Steps[:m.Count] {
		s := &m.Steps[i]
		if v := &p.all[s.Verb]; !s.Done && heads>>v.Head&1 == 0 {
			if heads |= 1 << v.Head; p.may(v, int(s.Target)) && v.able(p.View)&units == 0 {
				s.Done, units = true, units|v.able(p.View)
				v.Choose(p.row.Action, int(s.Target))
				p.record(v, s)
			}
		}
	}
}

// holds reports whether the next step of each head is open, or only waits for its desk.
func (p *planner) holds() bool {
	var heads uint16
	for _, s := range p.memory.Steps[:p.memory.Count] {
		if v := &p.all[s.Verb]; !s.Done && heads>>v.Head&1 == 0 {
			if heads |= 1 << v.Head; !p.may(v, int(s.Target)) && (v.desk == belief.NumDesks || p.Staff.Desks[v.desk] <= p.Now) {
				return false
			}
		}
	}
	return true
}
