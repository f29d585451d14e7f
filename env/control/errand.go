package control

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/scenarios"
)

// Errand is a verb that sends a mission to a unit of the seat's roster: the nearest that is believed free and able.
type Errand struct {
	Paper
	With   string   `yaml:"with"`
	At     []string `yaml:"at"`
	From   []string `yaml:"from"`
	Burns  []string `yaml:"burns"`
	For    float64  `yaml:"for" unit:"s" default:"1 day"`
	Every  float64  `yaml:"every" unit:"s" range:"[60,)" default:"1 day"`
	Rest   float64  `yaml:"rest,optional" unit:"s"`
	Spot   float64  `yaml:"spot,optional" unit:"m"`
	Amount float64  `yaml:"amount,optional" unit:"kg"`

	Technology *scenarios.Technology
	Posts      []int // by target, where those are sites
	Survey     int   // its place in the side's surveys

	kind       *errandKind
	mission    belief.Mission
	withstands float64  // the most of what it burns, W/m²
	sources    []int    // posts
	parts      []int    // by archetype
	carriers   []uint16 // by post: the units of its roster that carry the tool
}

type errandKind struct {
	purpose belief.Purpose
	desk    belief.Desk
	aim     aim
	phrase  string
	tool    toolKind
	good    scenarios.Good
	pair    bool // it takes two units
}

type aim uint8

const (
	onTrack aim = iota
	onField
	onSite // the seat's own, or one of its roster's
	onUnit // which then carries it out
)

type toolKind struct {
	name string
	fits func(*scenarios.Technology) bool
}

// Bind finds the tool and the targets.
func (e *Errand) Bind(m *belief.Model) error {
	tool, err := m.TechnologyNames().Find(e.With)
	if err = cmp.Or(e.bind(m), err); err != nil {
		return err
	}
	if e.Technology = &m.Technologies[tool]; !e.kind.tool.fits(e.Technology) {
		return fmt.Errorf("%s is not %s", e.With, e.kind.tool.name)
	}
	if e.For/e.Every > maxSlices {
		return fmt.Errorf("it would take more than %d looks or slices", maxSlices)
	}
	if e.kind.purpose == belief.Hauling && e.Amount == 0 {
		return errors.New("needs the amount to carry")
	}
	e.mission = belief.Mission{
		Purpose: e.kind.purpose, Good: e.kind.good, Escalation: int8(e.Escalation), Verb: int16(e.verb), Tool: int16(tool),
		Site: scenarios.None, From: scenarios.None, For: e.For, Every: e.Every, Rest: e.Rest, Spot: e.Spot, Amount: e.Amount,
	}
	return cmp.Or(e.bindCarriers(m), e.bindTargets(m), e.bindDetails(m))
}

func (e *Errand) bindCarriers(m *belief.Model) error {
	for i := range m.Archetypes {
		e.parts = append(e.parts, m.Archetypes[i].Part(e.With))
	}
	e.carriers = make([]uint16, len(m.Entities))
	for _, seat := range m.Sides[m.Side].Seats {
		for unit, post := range m.Entities[seat].Roster {
			if a := m.Entities[post].Archetype; e.parts[a.Index] != scenarios.None && a.Controller != nil && a.Controller.Name == "crew" {
				e.carriers[seat] |= 1 << unit
			}
		}
	}
	if slices.Max(e.carriers) == 0 {
		return fmt.Errorf("no seat commands a unit with a crew that carries %s", e.With)
	}
	return nil
}

func (e *Errand) bindTargets(m *belief.Model) (err error) {
	names := e.At
	switch e.kind.aim {
	case onTrack:
		names, err = trackNames(m)
	case onField:
		names, err = fieldNames(m)
	default:
		e.Posts, err = findCharted(m, "at", e.At)
	}
	for _, name := range names {
		e.offer(strings.Replace(e.kind.phrase, "%w", e.With, 1), name)
	}
	return err
}

func (e *Errand) bindDetails(m *belief.Model) (err error) {
	for _, id := range e.Burns {
		technology, err := m.TechnologyNames().Find(id)
		if err != nil {
			return err
		}
		if m.Technologies[technology].Withstands == 0 || technology >= 64 {
			return fmt.Errorf("%s must say what it withstands, and be among the first 64 technologies", id)
		}
		e.mission.Burns, e.withstands = e.mission.Burns|1<<technology, max(e.withstands, m.Technologies[technology].Withstands)
	}
	if e.kind.purpose == belief.Watching {
		if e.Survey, m.Surveys = len(m.Surveys), append(m.Surveys, e.Technology.Index); e.Survey == belief.MaxSurveys {
			return fmt.Errorf("a side has at most %d verbs that watch fields", belief.MaxSurveys)
		}
	}
	if len(e.From) > 0 {
		e.sources, err = findCharted(m, "from", e.From)
	}
	return err
}

// Able returns a bit for each unit of the roster that the seat believes free and able.
func (e *Errand) Able(v *belief.View) (units uint16) {
	s, roster := v.Staff, v.Roster()
	for free := s.Idle & e.carriers[v.Self.Post]; free != 0; free &= free - 1 {
		unit := bits.TrailingZeros16(free)
		c := &s.Roster[unit]
		if e.suits(c, v.Model.Entities[roster[unit]].Archetype) {
			units |= 1 << unit
		}
	}
	return units
}

func (e *Errand) suits(c *belief.Charge, a *scenarios.Archetype) bool {
	part := e.parts[a.Index]
	switch t := e.Technology; {
	case e.kind.purpose == belief.Making:
		return c.Self.Made(a, part) < a.Components[part].Whole()
	case e.kind.purpose == belief.Phasing:
		return !c.Phased && c.Timed
	case t.Launcher != nil:
		return c.Self.Works(part) && c.Self.Parts[part].Rounds > 0
	case t.Engine != nil:
		return c.Self.Works(part) && c.Self.Propellant > 0.05*t.Engine.Propellant
	}
	return c.Self.Works(part)
}

// Rounds returns how many volleys of the errand's launcher the seat believes its units to hold, and how many they can.
func (e *Errand) Rounds(v *belief.View) (left, whole int) {
	l := e.Technology.Launcher
	for units := e.carriers[v.Self.Post]; units != 0; units &= units - 1 {
		c := &v.Staff.Roster[bits.TrailingZeros16(units)]
		if whole += l.Rounds; !c.Gone {
			left += int(c.Self.Parts[e.parts[c.Self.Archetype]].Rounds)
		}
	}
	return left / l.Volley(l.Rounds), whole / l.Volley(l.Rounds)
}

func (e *Errand) prepare(v *belief.View, o *Order) scope {
	if !e.free(v) || v.Staff.Idle&e.carriers[v.Self.Post] == 0 || e.Escalation > 0 && v.Defected() {
		return none
	}
	if o.Units = e.Able(v); o.Units == 0 || e.kind.pair && bits.OnesCount16(o.Units) < 2 {
		return none
	}
	if e.begin(e, o); e.kind.purpose == belief.Throwing {
		left, _ := e.Rounds(v)
		a := &o.Act
		a.Cost, a.Left, a.Spent, a.SideSpent = doctrine.Resources{Rounds: 1}, doctrine.Resources{Rounds: float64(max(0, left-1))}, v.Mandate.Spent, v.SideSpent()
	}
	if e.harms() {
		return some
	}
	return like
}

func (e *Errand) harms() bool { return e.kind.aim == onTrack && e.Escalation > 0 }

func (e *Errand) complete(v *belief.View, target int, o *Order) bool {
	switch o.Target = target; {
	case e.harms():
		return v.Staff.Dockets[target].Marks&belief.Dismissed == 0 && o.atTrack(v, target) != nil
	case e.kind.aim == onTrack:
		return v.Staff.Dockets[target].Marks&belief.Dismissed == 0 && o.onTrack(v, target) != nil
	case e.kind.aim == onField:
		return true
	}
	post := e.Posts[target]
	if v.Model.Entities[post].Commander != int(v.Self.Post) {
		return e.kind.aim == onSite && post == int(v.Self.Post)
	}
	return e.kind.aim == onSite || o.Units>>slices.Index(v.Roster(), post)&1 != 0
}

// Enact implements [Staffwork].
func (e *Errand) Enact(o Office, target int) {
	v := o.View()
	e.file(v)
	m, units := e.mission, e.Able(v)
	if s := v.Staff; v.Now < s.Thrifty {
		m.Thrift = s.Thrift
	}
	var t *belief.Track
	var goal *orbit.Arc
	switch e.kind.aim {
	case onTrack:
		t = &v.Tracks[target]
		m.Track, m.Field, goal = t.ID, t.Field, &t.Arc
	case onField:
		m.Field = belief.Field(target + 1)
		if goal = v.Site(m.Field.In(v.Model.Scenario).Site); m.Purpose == belief.Watching {
			watch := &v.Staff.Fields[target]
			unit, _ := Nearest(v, cmp.Or(units&^watch.By, units), goal) // a second bearing gives the range
			watch.Until[e.Survey], watch.By, units = float32(v.Now+e.For), 1<<unit, 1<<unit
		}
	case onUnit:
		units = 1 << slices.Index(v.Roster(), e.Posts[target])
		fallthrough
	case onSite:
		m.Site = int16(v.Model.Sites[e.Posts[target]])
		goal = v.Site(int(m.Site))
		e.route(v, &m)
	}
	unit, _ := Nearest(v, units, goal)
	if o.Dispatch(unit, m, t); e.kind.pair {
		unit, _ = Nearest(v, units&^(1<<unit), goal)
		o.Dispatch(unit, m, t)
	}
	if e.kind.desk == belief.WeaponDesk && t != nil {
		d := v.Docket(target)
		d.Claimed = float32(v.Now + e.Time(v, unit, goal) + e.For)
		o.Send(Fellows, belief.Note{About: belief.Claim, Amount: float64(d.Claimed)}, t)
	}
}

// route gives a haul its source. People are brought from the site to the seat, and other goods from the seat's first source.
func (e *Errand) route(v *belief.View, m *belief.Mission) {
	if m.Purpose == belief.Hauling && m.Good == scenarios.People {
		m.From, m.Site = m.Site, int16(v.Model.Sites[v.Self.Post])
	} else if i := slices.IndexFunc(e.sources, func(post int) bool { return v.Model.Entities[post].Commander == int(v.Self.Post) }); i >= 0 {
		m.From = int16(v.Model.Sites[e.sources[i]])
	}
}

// Nearest returns which of some units of the roster should by now be nearest to a goal, and how far that is in m.
func Nearest(v *belief.View, units uint16, goal *orbit.Arc) (nearest int, distance float64) {
	there, _ := goal.At(v.Model.Mu, v.Now)
	for distance = math.Inf(1); units != 0; units &= units - 1 {
		unit := bits.TrailingZeros16(units)
		position, _ := v.Staff.Roster[unit].Self.Arc.At(v.Model.Mu, v.Now)
		if d := position.Sub(there).Norm(); d < distance {
			nearest, distance = unit, d
		}
	}
	return nearest, distance
}

// Time estimates how long a unit, as last heard, would take to bring the errand to bear on a goal, in s. It is +Inf if it cannot.
func (e *Errand) Time(v *belief.View, unit int, goal *orbit.Arc) float64 {
	self, mu := &v.Staff.Roster[unit].Self, v.Model.Mu
	a, here := &v.Model.Archetypes[self.Archetype], self.Arc.Moved(mu, v.Now)
	switch purpose := e.kind.purpose; {
	case purpose == belief.Throwing && a.Engine == scenarios.None:
		return Flight(mu, &here, goal, e.Technology.Launcher.Speed)
	case purpose == belief.Throwing, purpose == belief.Inspecting, purpose == belief.Seizing:
		return Voyage{mu, &here, goal, purpose != belief.Throwing}.Soonest(self.Rocket(a), 0, v.Model.Duration-v.Now)
	}
	return 0
}

// Watches reports whether the errand watches a field.
func (e *Errand) Watches() bool { return e.kind.purpose == belief.Watching }

// Has reports whether the seat at a post commands a unit with the errand's tool.
func (e *Errand) Has(post int) bool { return e.carriers[post] != 0 }

// Burn reports whether the middle of the errand's beam, at a distance, would be more than what it picks out withstands.
func (e *Errand) Burn(phased bool, distance float64) bool {
	const absorbed = 0.8 // allowing for a small miss
	divergence, core := e.Technology.Beam.Focus(phased)
	return absorbed*e.Technology.Beam.Power*core*physics.Spot(max(e.Spot, divergence*distance)).Density(0) > e.withstands
}
