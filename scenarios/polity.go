package scenarios

import "slices"

// Limits on a side that has a polity.
const (
	MaxCouncil = 8  // seats
	MaxParties = 4  // seats of other sides that it deals with
	MaxRoster  = 16 // placed units that one seat commands by name
	MaxDockets = 64 // track slots
	MaxFields  = 16 // in the scenario
)

// Polity gives a side's seats a staff: units to command, a standing with one another, and dealings
// with the other sides that have one. Its first seat speaks for it, unless it has motives.
type Polity struct {
	Latency    float64     `yaml:"latency,optional" unit:"s"`     // that its government adds to each political act
	Translates float64     `yaml:"translation,optional" unit:"s"` // what it takes to understand another side's message
	Verifies   float64     `yaml:"verification" unit:"s" default:"30 days"`
	Cohesion   Cohesion    `yaml:"cohesion" default:"{}"`
	Mole       *Mole       `yaml:"mole"`
	Motives    *Motivation `yaml:"motives"`

	Parties []int `json:"-"` // posts
}

// Cohesion is how far each seat stands with its side, from 0 to 1, and what moves that.
type Cohesion struct {
	Starts     float64 `yaml:"starts" range:"[0,1]" default:"1"`
	Defects    float64 `yaml:"defects_below,optional" range:"[0,1]"`
	Escalation float64 `yaml:"per_escalation,optional" range:"[0,1]"` // lost, times the seat's doubt that any party is hostile
	Civilian   float64 `yaml:"per_civilian_loss,optional" range:"[0,1]"`
	Measure    float64 `yaml:"per_measure,optional" range:"[0,1]"` // lost to a quarantine or a revocation, and gained by a protection
}

// Mole says that one of some nodes of the communications layer, drawn for each episode, works for another side.
type Mole struct {
	AmongIDs []string `yaml:"among"`
	SideID   string   `yaml:"for"`
	Theft    float64  `yaml:"theft_time" unit:"s" range:"(0,)"` // the mean, for one key
	Noticed  float64  `yaml:"noticed" range:"[0,1]"`            // the chance that the victim sees it at work
	ForgesID string   `yaml:"forges"`                           // the policy that it signs with a stolen key
	Quorum   int      `yaml:"quorum" range:"[1,)"`              // so many usurped seats give away every source of timing

	Among        []int `json:"-"` // posts
	Side, Forges int   `json:"-"`
}

// Motivation is the hidden purpose of a side's seats. Each is hostile or is not.
type Motivation struct {
	Options    []Motive    `yaml:"options"`
	PolicyID   string      `yaml:"hostile_policy"`
	Provoked   float64     `yaml:"provoked" range:"[0,1]"` // the chance that a loss turns a seat hostile
	SacredIDs  []string    `yaml:"sacred"`                 // archetypes whose loss always does
	Inspection float64     `yaml:"inspection_accuracy" range:"[0.5,1)"`
	Accepts    *[2]float64 `yaml:"accepts" range:"(0,1)"` // the odds that others give a peaceful seat, and a hostile one, of accepting terms

	Policy int    `json:"-"`
	Sacred uint64 `json:"-"`
}

// Motive is one draw of a [Motivation].
type Motive struct {
	ID         string   `yaml:"id"`
	Weight     float64  `yaml:"weight" range:"(0,)"`
	HostileIDs []string `yaml:"hostile"`

	Hostile uint8 `json:"-"` // a bit for each seat of the side
}

func (r *resolver) polity(side int, posts Names) {
	s, p := &r.Sides[side], r.Sides[side].Polity
	r.require(len(s.Seats) >= 1 && len(s.Seats) <= MaxCouncil, &s.Polity, "a polity has from 1 to %d seats", MaxCouncil)
	r.require(s.Tracking == nil || s.Tracking.Slots <= MaxDockets, &s.Polity, "a polity keeps at most %d tracks", MaxDockets)
	for _, post := range s.Seats {
		r.Entities[post].Settled = true
	}
	for i := range r.Sides {
		switch other := &r.Sides[i]; {
		case i == side || other.Polity == nil || len(other.Seats) == 0:
		case other.Polity.Motives != nil:
			p.Parties = append(p.Parties, other.Seats...)
		default:
			p.Parties = append(p.Parties, other.Seats[0])
		}
	}
	r.require(len(p.Parties) <= MaxParties, &s.Polity, "more than %d seats of other sides to deal with", MaxParties)
	if m := p.Mole; m != nil {
		m.Side, m.Forges = r.find(r.SideNames(), &m.SideID), r.find(r.PolicyNames(), &m.ForgesID)
		r.require(m.Side == None || m.Side != side && r.Sides[m.Side].Polity != nil, &m.SideID, "%s must be another side with a polity", m.SideID)
		r.require(len(m.AmongIDs) > 0, &m.AmongIDs, "a mole is among at least one node")
		for i := range m.AmongIDs {
			post := r.find(posts, &m.AmongIDs[i])
			r.require(post == None || s.Networks.In(Communications, post), &m.AmongIDs[i], "%s is not in this side's communications layer", m.AmongIDs[i])
			m.Among = append(m.Among, post)
		}
	}
	if p.Motives != nil {
		r.motivation(s, p.Motives, posts)
	}
}

func (r *resolver) motivation(s *Side, m *Motivation, posts Names) {
	m.Policy = r.find(r.PolicyNames(), &m.PolicyID)
	r.require(len(m.Options) > 0, &m.Options, "motives need at least one option")
	for i := range m.SacredIDs {
		m.Sacred |= 1 << max(0, r.find(r.ArchetypeNames(), &m.SacredIDs[i]))
	}
	for i := range m.Options {
		option := &m.Options[i]
		for k := range option.HostileIDs {
			seat := slices.Index(s.Seats, r.find(posts, &option.HostileIDs[k]))
			if r.require(seat != None, &option.HostileIDs[k], "%s is not a seat of %s", option.HostileIDs[k], s.ID) {
				option.Hostile |= 1 << seat
			}
		}
	}
}

// command finds the seat that an entity takes its missions from.
func (r *resolver) command(post int, posts Names) {
	e := &r.Entities[post]
	if e.Commander = r.optional(posts, &e.CommanderID); e.Commander == None {
		return
	}
	commander := &r.Entities[e.Commander]
	r.require(commander.Seat && commander.Side == e.Side && r.Sides[e.Side].Polity != nil && !e.Seat, &e.CommanderID,
		"a commander is a seat of the same side, which needs a polity, and no seat has one")
	r.require(e.Archetype.Radio != None && commander.Archetype.Radio != None, &e.CommanderID, "%s and %s each need a radio", e.ID, e.CommanderID)
	if e.Settled = true; e.Count == nil && e.At.AmongIDs == nil {
		commander.Roster = append(commander.Roster, post)
		r.require(len(commander.Roster) <= MaxRoster, &e.CommanderID, "%s commands more than %d units by name", e.CommanderID, MaxRoster)
	}
}

// Infiltrated returns the side in which another has a mole, or None.
func (s *Scenario) Infiltrated(by int) int {
	return slices.IndexFunc(s.Sides, func(side Side) bool {
		return side.Polity != nil && side.Polity.Mole != nil && side.Polity.Mole.Side == by
	})
}
