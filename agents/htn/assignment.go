package htn

import (
	"math"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/internal/indicator"
	"github.com/solarwar/solarwar/scenarios"
)

var destroy, disableRadiator, capture = known("destroy"), known("disable_radiator"), known("capture")

// assign matches the seat's free weapons to its open targets for the greatest total worth, and picks the best of those pairs.
func (p *planner) assign() bool {
	var weaponsRoom [8]*verb
	var slotsRoom [16]int
	weapons, slots := p.weapons(weaponsRoom[:0]), slotsRoom[:0]
	for slot := 0; slot < len(p.Tracks) && len(weapons) > 0 && len(slots) < cap(slots); slot++ {
		if t := &p.Tracks[slot]; t.Confirmed && p.Docket(slot).Marks&belief.Dismissed == 0 && p.open(slot, t) {
			slots = append(slots, slot)
		}
	}
	if len(slots) == 0 {
		return false
	}
	p.costs = p.costs[:0]
	for _, v := range weapons {
		for _, slot := range slots {
			p.costs = append(p.costs, -p.promise(v, slot))
		}
	}
	pairs, _ := p.assigner.Solve(p.costs, len(weapons), len(slots))
	for row, column := range pairs {
		if column >= 0 && float32(-p.costs[row*len(slots)+column]) > p.worth {
			p.worth, p.choice, p.focus = float32(-p.costs[row*len(slots)+column]), weapons[row].index, int16(slots[column])
		}
	}
	for i := 0; i < len(slots) && p.worth == 0; i++ {
		p.tried(slots[i]).Armed = float32(p.Now)
	}
	if p.worth > 0 && p.all[p.choice].errand.Technology.Beam != nil {
		p.tried(int(p.focus)).Beamed = float32(p.Now)
	}
	return p.worth > 0
}

// weapons lists the verbs that have a unit ready, but for rounds that are in reserve or beyond the seat's share of the side's.
func (p *planner) weapons(ready []*verb) []*verb {
	terms, _ := p.Terms()
	share := terms.Shared.Rounds / float64(max(1, len(p.Model.Sides[p.Model.Side].Seats)-1))
	for _, id := range [...]int{disableRadiator, destroy, capture} {
		for i := range p.verbs[id] {
			v := &p.verbs[id][i]
			if v.errand.Able(p.View) == 0 || v.errand.Escalation > p.ceiling() || len(ready) == cap(ready) {
				continue
			}
			if id == destroy {
				left, whole := v.errand.Rounds(p.View)
				if float64(left-1) < p.Reserve*float64(whole)*(0.7-p.elapsed()) || p.Spent.Rounds+1 > share && !p.lawless {
					continue
				}
			}
			ready = append(ready, v)
		}
	}
	return ready
}

// open reports whether a track is an enemy's, and it is this seat's turn. The seats take turns from when it
// was shared, nearest first, so that a claim has time to arrive.
func (p *planner) open(slot int, t *belief.Track) bool {
	party := p.Model.Party(t.Field)
	if p.Docket(slot).Told == 0 || t.Misses > 0 || p.since(p.Docket(slot).Told) > 8 || p.since(p.tried(slot).Armed) < 2 || party == scenarios.None || !p.enemy(party) || !p.target(slot, t) {
		return false
	}
	field, ahead := p.Site(t.Field.In(p.Model.Scenario).Site).R, 0.0
	own := p.Here().R.Sub(field).Norm2()
	for i := range p.Peers {
		position, _ := p.Peers[i].Arc.At(p.Model.Mu, p.Now)
		ahead += indicator.Of(len(p.Model.Entities[p.Peers[i].Post].Roster) > 0 && position.Sub(field).Norm2() < own)
	}
	return p.since(p.Docket(slot).Told) >= 1.25*ahead
}

// promise returns what using a weapon on a track is worth: the chance that it stops a colony, less for each day that that takes.
func (p *planner) promise(v *verb, slot int) float64 {
	t, e := &p.Tracks[slot], v.errand
	if !p.may(v, slot) {
		return 0
	}
	unit, distance := control.Nearest(p.View, e.Able(p.View), &t.Arc)
	if distance > p.Range {
		return 0
	}
	time, young, chance := e.Time(p.View, unit, &t.Arc), indicator.Of(p.since(p.Docket(slot).Began) < 12), 0.0
	switch {
	case p.Now+time > p.Model.Duration:
		return 0
	case e.Technology.Beam != nil:
		burns := e.Burn(p.Staff.Roster[unit].Phased, distance) && p.Error(t) < 2*lockable && p.since(p.tried(slot).Beamed) > 8
		chance = indicator.Of(burns) * (0.3 + 0.6*young)
	case e.Technology.Launcher != nil:
		chance = 0.7
	case p.Capture > 0:
		chance = 0.2 + p.Capture
	}
	// A colony that has been known for long has had its brood.
	fertile := 1 - p.Replication*min(1, (p.since(p.Docket(slot).Began)+time/day)/80)
	if worth := chance * fertile * p.Model.Hostile(t) * math.Exp(-time/(90*day)); worth > 0.12 {
		return worth
	}
	return 0
}
