package htn

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/control"
)

func (p *planner) candidate(v *verb, target int, m *method, worth float64) env.Candidate {
	head := &p.row.Seat.Side.Heads[v.Head]
	return env.Candidate{
		Head: head.ID, Choice: head.Choices[v.First+target], Utility: worth,
		Factors: []env.Factor{{Name: fmt.Sprintf("to %s: %s", m.of.name, m.name), Value: worth}},
	}
}

// record notes a step that is taken, with the task and the method that it serves.
func (p *planner) record(v *verb, s *step) {
	if d := p.row.Decision; d != nil {
		d.Candidates = append(d.Candidates, p.candidate(v, int(s.Target), methods[s.Method], float64(s.Worth)))
	}
}

// reject notes an order that a method wanted and could not give, so that the planner had to backtrack.
func (p *planner) reject(v *verb, target int) {
	d := p.row.Decision
	if d == nil {
		return
	}
	c := p.candidate(v, target, p.method, float64(cmp.Or(p.worth, 1)))
	terms, _ := p.Terms()
	c.Rejected = control.Obstacle(v.Verb.Verb, p.View, terms, target)
	if !slices.ContainsFunc(d.Candidates, func(other env.Candidate) bool { return other.Choice == c.Choice }) {
		d.Candidates = append(d.Candidates, c)
	}
}
