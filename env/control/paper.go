package control

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

// Office is what the staff of a seat can do, beside change its own belief.
type Office interface {
	View() *belief.View
	// Dispatch sends a mission to a unit of the roster, with the seat's terms and its estimate of a target, which may be nil.
	Dispatch(unit int, m belief.Mission, target *belief.Track)
	// Send sends a note to a post or an audience, about a track or nil.
	Send(to int, n belief.Note, about *belief.Track)
	// Share sends a slot's track to the seat's fellows.
	Share(slot int)
	// Instruct sends the seat's posture and terms to all that it has spawned.
	Instruct()
	// Grant signs a policy and sends it to a subordinate.
	Grant(p doctrine.Policy, to int)
	// Rewire must follow a change to the seat's switches, key or revocations, and names a time at which it will change again, or zero.
	Rewire(again float64)
}

// The audiences of a note.
const (
	Fellows = -2 - iota
	Spawn
	Mole
)

// Staffwork is a verb that a seat's staff carries out.
type Staffwork interface {
	Verb
	// Enact carries it out on a target.
	Enact(o Office, target int)
}

// Paper is what the verbs of a seat's staff have in common. Each keeps its desk busy for a time.
type Paper struct {
	By         []string `yaml:"by"`
	Takes      float64  `yaml:"takes" unit:"s" default:"1 day"`
	Escalation int      `yaml:"escalation,optional" range:"[0,100]"`

	Desk    belief.Desk
	name    string
	verb    int
	open    []bool // by post
	choices []string
}

func (p *Paper) bind(m *belief.Model) error {
	if m.Polity == nil {
		return errors.New("the side has no polity")
	}
	if p.Desk == belief.PoliticalDesk {
		p.Takes += m.Polity.Latency
	}
	p.verb, p.open = slices.Index(verbNames, p.name), make([]bool, len(m.Entities))
	var seats []string
	for _, post := range m.Sides[m.Side].Seats {
		seats = append(seats, m.Entities[post].ID)
		p.open[post] = len(p.By) == 0 || slices.Contains(p.By, m.Entities[post].ID)
	}
	for _, id := range p.By {
		if !slices.Contains(seats, id) {
			return errors.New(config.Unknown("seat", id, seats))
		}
	}
	return nil
}

// Choices implements [Verb].
func (p *Paper) Choices() []string { return p.choices }

func (p *Paper) offer(format, target string) {
	p.choices = append(p.choices, strings.Replace(format, "%s", target, 1))
}

// free reports whether the seat has the verb, and its desk has finished the last order.
func (p *Paper) free(v *belief.View) bool {
	return p.open[v.Self.Post] && v.Staff.Desks[p.Desk] <= v.Now
}

func (p *Paper) begin(work Staffwork, o *Order) {
	o.begin(Enact, p.verb)
	o.Work, o.Act.Escalation = work, int32(p.Escalation)
}

func (p *Paper) file(v *belief.View) { v.Staff.Desks[p.Desk] = v.Now + p.Takes }

func trackNames(m *belief.Model) (names []string, err error) {
	if m.Slots == 0 {
		return nil, errNoTracking
	}
	for slot := range m.Slots {
		names = append(names, fmt.Sprint("track ", slot))
	}
	return names, nil
}

func fieldNames(m *belief.Model) (names []string, err error) {
	if len(m.Fields) == 0 {
		return nil, errors.New("the scenario has no fields")
	}
	for _, field := range m.Fields {
		names = append(names, m.Entities[field.Post].ID)
	}
	return names, nil
}

// find resolves a list of ids, which must not be empty.
func find(names scenarios.Names, key string, ids []string) (found []int, err error) {
	if len(ids) == 0 {
		return nil, fmt.Errorf("needs %s: a list of the %s ids that it may be used on", key, names.Kind)
	}
	found = make([]int, len(ids))
	for i := 0; i < len(ids) && err == nil; i++ {
		found[i], err = names.Find(ids[i])
	}
	return found, err
}

// findCharted is find for posts that must be on the chart.
func findCharted(m *belief.Model, key string, ids []string) ([]int, error) {
	posts, err := find(m.EntityNames(), key, ids)
	for i := 0; i < len(posts) && err == nil; i++ {
		_, err = m.Site(ids[i])
	}
	return posts, err
}
