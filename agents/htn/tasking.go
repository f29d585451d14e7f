package htn

import (
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/grid"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// operations is what the operational planners work out once, and their working memory.
type operations struct {
	lawless  bool
	looks    []look
	watchers []int // by field: the post of the seat that watches it
	echo     int   // the channel of active sensors, or scenarios.None

	assigner track.Assigner
	costs    []float64
	solver   grid.Solver
	service  grid.Service
}

// look is a way of watching a field.
type look struct {
	verb  int16
	finds float64 // the chance that it shows a hostile object
}

// prepare shares the fields out, in order, among the seats that have pickets, and rates each way of watching one.
func (p *planner) prepare(m *belief.Model) {
	p.echo, p.costs = slices.Index(m.Channels, scenarios.Channel{}), make([]float64, 0, 8*m.Slots)
	var seats []int
	for _, v := range p.all {
		if v.errand == nil || !v.errand.Watches() {
			continue
		}
		for _, post := range m.Sides[m.Side].Seats {
			if v.errand.Has(post) && !slices.Contains(seats, post) {
				seats = append(seats, post)
			}
		}
		const typical = 1.5 * physics.AU
		sensor, finds, hostile := v.errand.Technology.Sensor, 0.0, 0.0
		sky := sensor.Sky(vec.V{X: typical}, vec.V{X: 1}) + m.Clutter(sensor, 1, typical)
		for i, class := range m.Classes {
			if class.Hostile {
				finds, hostile = finds+class.Prior*m.Chance(i, sensor, belief.Faintest(sensor, sky, typical)), hostile+class.Prior
			}
		}
		p.looks = append(p.looks, look{v.index, finds / max(hostile, 1e-9)})
	}
	for field := 0; field < len(m.Fields) && len(seats) > 0; field++ {
		p.watchers = append(p.watchers, seats[field*len(seats)/len(m.Fields)])
	}
}

// bestLook picks the field and the sensor with the greatest value of information for their time. A look finds those
// objects which it can show, and which have come about since the last look that could have shown them.
// The more that the doctrine values information, the less it counts the time. A picket leaves a field that it has just watched to its partner.
func (p *planner) bestLook() bool {
	const turnover = 20 * day
	for field, watcher := range p.watchers {
		for i := 0; i < len(p.looks) && watcher == int(p.Self.Post); i++ {
			v, finds := &p.all[p.looks[i].verb], p.looks[i].finds
			if !p.may(v, field) || v.errand.Able(p.View) == p.Staff.Fields[field].By && p.Now < p.lastLook(field)+turnover/2 {
				continue
			}
			cleared := 0.0
			for _, earlier := range p.looks {
				if last := float64(p.Staff.Fields[field].Until[p.all[earlier.verb].errand.Survey]); last > 0 {
					cleared = max(cleared, min(finds, earlier.finds)*turnover/(turnover+max(0, p.Now-last)))
				}
			}
			days := (v.errand.For + v.errand.Takes) / day
			if worth := float32((finds - cleared + 0.02) / (1 + (1-p.Information)*days*days/8)); worth > p.worth {
				p.worth, p.choice, p.focus = worth, v.index, int16(field)
			}
		}
	}
	return p.worth > 0
}

func (p *planner) lastLook(field int) float64 {
	return float64(slices.Max(p.Staff.Fields[field].Until[:]))
}

// track returns the first confirmed track that is not dismissed and is wanted.
func (p *planner) track(wanted func(slot int, t *belief.Track) bool) int {
	for slot := range p.Tracks {
		if t := &p.Tracks[slot]; t.Confirmed && p.Docket(slot).Marks&belief.Dismissed == 0 && wanted(slot, t) {
			return slot
		}
	}
	return scenarios.None
}

// lockable is the error within which a lidar's cone should hold a track, in m.
const lockable = 5e5

func (p *planner) echoed(slot int, t *belief.Track) bool {
	return p.Docket(slot).Marks&belief.Inspected != 0 || p.echo != scenarios.None && t.Evidence[p.echo].Precision > 0
}

// sure returns the odds of a hostile class that the doctrine fires on.
func (p *planner) sure() float64 { return 0.75 + 0.23*p.Civilians }

func (p *planner) unidentified() int {
	return p.track(func(slot int, t *belief.Track) bool {
		return p.Docket(slot).Marks&belief.Borrowed == 0 && !p.echoed(slot, t) && p.since(p.tried(slot).Lit) > 12 && p.Error(t) < 2*lockable && p.Model.Hostile(t) < p.sure()
	})
}

func (p *planner) unfixed() int {
	return p.track(func(slot int, t *belief.Track) bool {
		return p.Docket(slot).Marks&belief.Borrowed == 0 && p.Error(t) > 2*lockable && p.since(p.tried(slot).Fixed) > 8 && p.Model.Hostile(t) > 0.1
	})
}

// target reports whether a track is identified, and placed well enough for a salvo, which a bolder doctrine asks less of.
func (p *planner) target(slot int, t *belief.Track) bool {
	return float64(p.Docket(slot).Claimed) <= p.Now && p.Error(t) < 2*lockable*(1+2*p.Risk) && (p.lawless || p.Model.Hostile(t) >= p.sure())
}

func (p *planner) unshared() int {
	return p.track(func(slot int, t *belief.Track) bool {
		if p.Docket(slot).Marks&belief.Borrowed != 0 || t.Misses > 0 || p.Docket(slot).Told > 0 && p.since(p.Docket(slot).Told) < 10 || !p.target(slot, t) {
			return false
		}
		party := p.Model.Party(t.Field)
		return party != scenarios.None && (p.ceiling() > 0 && p.enemy(party) || p.unread(party) && p.Docket(slot).Told == 0)
	})
}

// unread reports whether an inspection could still tell much of a party.
func (p *planner) unread(party int) bool {
	return p.Staff.Signs[party]&^(belief.Accepted|belief.Refused) == 0 && p.elapsed() < 0.6
}

// uninspected returns a track of an unread party, the nearest first and of the party that no craft is on its way to.
func (p *planner) uninspected() int {
	v, best, soonest := p.first(shadow), scenarios.None, p.Model.Duration/2
	for slot := 0; v != nil && slot < len(p.Tracks); slot++ {
		t := &p.Tracks[slot]
		party := p.Model.Party(t.Field)
		if !p.may(v, slot) || party == scenarios.None || !p.unread(party) || !p.target(slot, t) || p.since(p.tried(slot).Armed) < 10 ||
			p.track(func(i int, other *belief.Track) bool {
				return float64(p.Docket(i).Claimed) > p.Now && p.Model.Party(other.Field) == party
			}) != scenarios.None {
			continue
		}
		unit, _ := control.Nearest(p.View, v.errand.Able(p.View), &t.Arc)
		if time := v.errand.Time(p.View, unit, &t.Arc); time < soonest {
			best, soonest = slot, time
		}
		p.tried(slot).Armed = float32(p.Now) - 8*day
	}
	return best
}

var shadow = known("shadow")

func (p *planner) crowded() bool {
	return p.free(belief.IntelligenceDesk) && !slices.ContainsFunc(p.Tracks, func(t belief.Track) bool { return t.ID == 0 })
}

func (p *planner) harmless() int {
	return p.track(func(slot int, t *belief.Track) bool {
		return p.Model.Hostile(t) < 0.05 || p.Docket(slot).Marks&belief.Borrowed != 0 && p.since(p.Docket(slot).Told) > 10
	})
}
