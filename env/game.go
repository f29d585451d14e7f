package env

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/engine"
	"github.com/solarwar/solarwar/env/internal/observe"
	"github.com/solarwar/solarwar/env/internal/scoring"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

// EngineRevision counts the changes to the engine that have altered any episode.
const EngineRevision = engine.Revision

// Game is a compiled scenario. It holds priors and no seed's draws, and is safe for concurrent use.
type Game struct {
	Spec     Spec
	Scenario *scenarios.Scenario
	Sides    []*Side // as in the spec
	Seats    []*Seat // side by side

	model *engine.Model
	state func() *stateLayout
}

// Side is a side with seats.
type Side struct {
	*SideSpec
	Index     int // in the game
	Seats     []*Seat
	Knowledge *belief.Model
	Verbs     []Verb // head by head

	blocks    []block
	questions []scoring.Question
}

// Seat is a command node that an agent controls.
type Seat struct {
	*scenarios.Entity
	Side   *Side
	Index  int // in the game
	Number int // in its side
	Post   int

	action int // where its choices start among the game's
}

// Verb places a verb in an action: its targets are the choices of Head from First on.
type Verb struct {
	control.Verb
	Name                 string
	Head, First, Targets int

	mask int // where its targets start in a mask
}

type block struct {
	observe.Block
	from, to int
}

// Load compiles a bundled scenario, by name, or a file. Each override is PATH=VALUE.
func Load(name string, overrides ...string) (*Game, error) {
	s, err := scenarios.Load(name, overrides...)
	if err != nil {
		return nil, err
	}
	return Compile(s)
}

// Compile binds a scenario's blocks, verbs, controllers, scores and endings.
func Compile(s *scenarios.Scenario) (*Game, error) {
	model, err := engine.Compile(s)
	if err != nil {
		return nil, err
	}
	rules, err := json.Marshal(s)
	if err != nil {
		return nil, err
	}
	hash := sha256.Sum256(fmt.Appendf(rules, "revision %d", EngineRevision))
	g := &Game{Scenario: s, model: model, Spec: Spec{
		Scenario: s.ID, Version: s.Version, RulesHash: hex.EncodeToString(hash[:8]),
		Interval: s.Interval, Steps: s.Steps(), Rules: doctrine.Rules[:], Endings: []string{scenarios.TimeLimit},
	}}
	g.state = sync.OnceValue(func() *stateLayout { return newStateLayout(s) })
	for _, ending := range s.Endings {
		g.Spec.Endings = append(g.Spec.Endings, ending.ID)
	}

	g.Spec.Sides = make([]SideSpec, 0, len(s.Sides))
	for i := range s.Sides {
		if len(s.Sides[i].Seats) > 0 {
			if err := g.addSide(&s.Sides[i], model.Knowledge[i]); err != nil {
				return nil, err
			}
		}
	}
	return g, nil
}

func (g *Game) addSide(declared *scenarios.Side, knowledge *belief.Model) error {
	g.Spec.Sides = append(g.Spec.Sides, SideSpec{ID: declared.ID, Outcome: []string{}, Questions: []string{}})
	side := &Side{SideSpec: &g.Spec.Sides[len(g.Sides)], Index: len(g.Sides), Knowledge: knowledge}
	for _, term := range g.terms(side) {
		side.Outcome = append(side.Outcome, term.ID)
	}
	for i := range declared.Forecasts {
		question, err := scoring.Questions.Build("question", &declared.Forecasts[i].Ask, g.Scenario)
		if err != nil {
			return err
		}
		side.questions, side.Questions = append(side.questions, question), append(side.Questions, declared.Forecasts[i].ID)
	}
	for h, declared := range declared.Actions {
		head := Head{declared.ID, []string{"hold"}}
		for i := range declared.Verbs {
			verb, err := control.Verbs.Build("verb", &declared.Verbs[i], knowledge)
			if err != nil {
				return err
			}
			side.Verbs = append(side.Verbs, Verb{verb, declared.Verbs[i].Name, h, len(head.Choices), len(verb.Choices()), side.MaskSize() + len(head.Choices)})
			head.Choices = appendDistinct(head.Choices, verb.Choices())
		}
		side.Heads = append(side.Heads, head)
	}
	// Blocks come after verbs, since they name what can be declared.
	for i := range declared.Observation {
		b, err := observe.Blocks.Build("observation block", &declared.Observation[i], knowledge)
		if err != nil {
			return err
		}
		side.blocks = append(side.blocks, block{b, len(side.Fields), len(side.Fields) + len(b.Fields())})
		side.Fields = appendDistinct(side.Fields, b.Fields())
	}
	for number, post := range declared.Seats {
		seat := &Seat{&g.Scenario.Entities[post], side, len(g.Seats), number, post, g.choices()}
		g.Seats, side.Seats = append(g.Seats, seat), append(side.Seats, seat)
		side.SideSpec.Seats = append(side.SideSpec.Seats, seat.ID)
	}
	g.Sides = append(g.Sides, side)
	return nil
}

// appendDistinct numbers the names that are already taken, as two verbs' may be that differ only in a parameter.
func appendDistinct(taken, names []string) []string {
	seen := make(map[string]bool, len(taken))
	for _, name := range taken {
		seen[name] = true
	}
	for _, name := range names {
		distinct := name
		for n := 2; seen[distinct]; n++ {
			distinct = fmt.Sprintf("%s #%d", name, n)
		}
		seen[distinct], taken = true, append(taken, distinct)
	}
	return taken
}

// choices returns the length of all seats' actions together.
func (g *Game) choices() (n int) {
	for _, seat := range g.Seats {
		n += len(seat.Side.Heads)
	}
	return n
}

// WorldSize estimates the memory that one world takes, in bytes.
func (g *Game) WorldSize() int { return g.model.WorldSize() }

// Side returns the side with an id, or the first if the id is empty.
func (g *Game) Side(id string) (*Side, error) {
	var ids []string
	for _, side := range g.Sides {
		if ids = append(ids, side.ID); id == side.ID || id == "" {
			return side, nil
		}
	}
	return nil, config.Invalid("%s", config.Unknown("side", id, ids))
}

// Pick returns the seats with the given ids, in the game's order. A side's id stands for all its
// seats, "*" for every seat, and no ids for all those of the first side.
func (g *Game) Pick(ids ...string) ([]*Seat, error) {
	if len(ids) == 0 {
		return g.Sides[0].Seats, nil
	}
	if slices.Contains(ids, "*") {
		return g.Seats, nil
	}
	var known []string
	for _, side := range g.Sides {
		known = append(append(known, side.ID), side.SideSpec.Seats...)
	}
	for _, id := range ids {
		if !slices.Contains(known, id) {
			return nil, config.Invalid("%s", config.Unknown("seat or side", id, known))
		}
	}
	return slices.DeleteFunc(slices.Clone(g.Seats), func(seat *Seat) bool {
		return !slices.Contains(ids, seat.ID) && !slices.Contains(ids, seat.Side.ID)
	}), nil
}

// Others returns the seats that are not among the given ones.
func (g *Game) Others(seats []*Seat) []*Seat {
	return slices.DeleteFunc(slices.Clone(g.Seats), func(seat *Seat) bool { return slices.Contains(seats, seat) })
}

// Offered reports whether a mask offers one of the verb's targets.
func (v *Verb) Offered(mask []uint8, target int) bool { return mask[v.mask+target] != 0 }

// Choose makes an action take one of the verb's targets.
func (v *Verb) Choose(action []int32, target int) { action[v.Head] = int32(v.First + target) }
