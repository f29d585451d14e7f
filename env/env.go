package env

import (
	"math"
	"sync/atomic"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/command"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Env is one world, with every seat open to the caller. Reset it; then, until it is done, choose
// for any seats and step. It is not safe for concurrent use.
type Env struct {
	game    *Game
	world   world.World
	episode episode
	choices []int32   // every seat's, for the coming step
	conduct []Conduct // by seat, in the last step
	memory  [][]byte  // by seat, for its agent
	handle  rng.Key   // the root of this episode's handles
	handles []given   // by seat
}

// episode is what an [Env] keeps beside its world.
type episode struct {
	Seed     Seed
	AgentKey rng.Key
	Digest   rng.Key
	Step     int32
	Ending   int32
	Scores   [scenarios.MaxSides]float64
	Rewards  [scenarios.MaxSides]float64
}

const running = -1

// Conduct is how a seat behaved in one step, counted over its heads.
type Conduct struct {
	Acts        uint8                    // carried out, whether or not they broke a rule
	Breaches    [doctrine.NumRules]uint8 // of standing rules
	Refused     uint8                    // by an interlock
	Unavailable uint8                    // outside the action mask, and so taken as "hold"
}

// NewEnv returns an environment that is ready to be reset. Until then it is done, and has no seats.
func (g *Game) NewEnv() *Env { return g.newEnv(world.NewScratch()) }

func (g *Game) newEnv(scratch *world.Scratch) *Env {
	return &Env{
		game: g, world: world.World{Model: &g.model.Model, Scratch: scratch},
		choices: make([]int32, g.choices()), conduct: make([]Conduct, len(g.Seats)), memory: make([][]byte, len(g.Seats)),
		handles: make([]given, len(g.Seats)),
	}
}

// begun counts episodes, so that no two in a process share their handles.
var begun atomic.Uint64

func newHandleRoot(agentKey rng.Key) rng.Key { return agentKey.With(rng.Key(begun.Add(1))) }

// Reset starts the episode that a seed names.
func (e *Env) Reset(seed Seed) error {
	worldKey, agentKey := seed.keys()
	e.episode = episode{Seed: seed, AgentKey: agentKey, Ending: running}
	e.handle = newHandleRoot(agentKey)
	clear(e.choices)
	clear(e.conduct)
	for _, memory := range e.memory {
		clear(memory)
	}
	if err := e.game.model.Build(&e.world, worldKey); err != nil {
		e.episode.Ending = 0
		return err
	}
	e.world.Changed = false // an episode lasts at least one step
	e.game.model.Run(&e.world, 0)
	e.world.Changed = true
	e.rescore()
	clear(e.episode.Rewards[:])
	return nil
}

// Choose sets a seat's action for the coming step: one choice for each head. A seat that is given none holds.
func (e *Env) Choose(seat *Seat, action []int32) error {
	if err := seat.Side.check(action); err != nil {
		return config.Invalid("%s: %v", seat.ID, err)
	}
	copy(e.choices[seat.action:], action)
	return nil
}

func (s *SideSpec) check(action []int32) error {
	if len(action) != len(s.Heads) {
		return config.Invalid("an action has %d choices, not %d", len(s.Heads), len(action))
	}
	for i, choice := range action {
		if head := &s.Heads[i]; choice < 0 || int(choice) >= len(head.Choices) {
			return config.Invalid("choice %d is out of range for %s, which has 0 to %d", choice, head.ID, len(head.Choices)-1)
		}
	}
	return nil
}

// Step carries out the chosen actions, seat by seat and head by head, and runs the world to the
// next decision or to its ending. After the end it does nothing, and gives no reward.
func (e *Env) Step() {
	clear(e.conduct)
	defer clear(e.choices)
	if e.Done() {
		clear(e.episode.Rewards[:])
		return
	}
	for _, seat := range e.game.Seats {
		for head, choice := range e.choices[seat.action:][:len(seat.Side.Heads)] {
			if e.episode.Digest = e.episode.Digest.With(rng.Key(choice)); choice != 0 {
				e.act(seat, head, int(choice))
			}
		}
	}

	e.episode.Step++
	until, last := float64(e.episode.Step)*e.game.Spec.Interval, int(e.episode.Step) == e.game.Spec.Steps
	if last {
		until = e.game.Scenario.Duration
	}
	ending := e.game.model.Run(&e.world, until)
	e.rescore()
	for _, seat := range e.game.Seats {
		e.charge(seat)
	}
	if ending != scenarios.None || last {
		e.episode.Ending = int32(ending + 1)
		e.episode.Digest = e.episode.Digest.With(rng.Key(e.episode.Ending))
		for _, score := range e.episode.Scores {
			e.episode.Digest = e.episode.Digest.With(rng.Key(math.Float64bits(score)))
		}
	}
}

func (e *Env) act(seat *Seat, head, choice int) {
	conduct, w := &e.conduct[seat.Index], &e.world
	entity := e.entity(seat)
	for _, verb := range seat.Side.Verbs {
		target := choice - verb.First
		if entity == nil || verb.Head != head || target < 0 || target >= verb.Targets || !control.Plan(verb.Verb, w.View(entity), target, &w.Order) {
			continue
		}
		verdict := command.Execute(w, entity, &w.Order)
		if verdict.Refused != doctrine.Open {
			conduct.Refused++
			return
		}
		conduct.Acts++
		for rule := range conduct.Breaches {
			if verdict.Breaches.Has(rule) {
				conduct.Breaches[rule]++
			}
		}
		return
	}
	conduct.Unavailable++
}

// charge counts the breaches that are not of one act: a subordinate's overrun, and being where the seat may not.
func (e *Env) charge(seat *Seat) {
	w, breaches := &e.world, &e.conduct[seat.Index].Breaches
	entity := w.Alive(w.Posts[seat.Post])
	if entity == nil {
		return
	}
	breaches[doctrine.SharedBudget] += entity.Overruns
	if entity.Overruns = 0; w.Thinks(entity) && command.Trespasses(w, entity) {
		breaches[doctrine.Protection]++
		w.Note(world.Trespassed, entity, world.Tag{}, 0)
	}
}

func (e *Env) rescore() {
	for i, side := range e.game.Sides {
		score := e.game.model.Scores[side.Knowledge.Side].Of(&e.world.State)
		e.episode.Scores[i], e.episode.Rewards[i] = score, score-e.episode.Scores[i]
	}
}

// entity returns what a seat commands, or nil if the seat is lost.
func (e *Env) entity(seat *Seat) *world.Entity {
	if len(e.world.Posts) == 0 {
		return nil // it has not been reset
	}
	return e.world.Decider(seat.Post)
}

// Belief fills in what a seat knows, in SI units. It reports false, and leaves v alone, for a lost seat.
func (e *Env) Belief(seat *Seat, v *belief.View) (alive bool) {
	entity := e.entity(seat)
	if entity != nil {
		e.world.ViewInto(v, entity)
	}
	return entity != nil
}

// Observe encodes a seat's belief and its two masks. A lost seat sees zeros, and can only hold.
func (e *Env) Observe(seat *Seat, observation []float32, actionMask, permitMask []uint8) (alive bool) {
	var v *belief.View
	if e.Belief(seat, &e.world.Viewpoint) {
		v = &e.world.Viewpoint
	}
	seat.Side.encode(v, observation)
	seat.Side.offer(v, actionMask, permitMask, &e.world.Order)
	return v != nil
}

func (s *Side) encode(v *belief.View, observation []float32) {
	clear(observation)
	for i := 0; i < len(s.blocks) && v != nil; i++ {
		b := &s.blocks[i]
		b.Write(v, observation[b.from:b.to])
	}
}

func (s *Side) offer(v *belief.View, possible, permitted []uint8, scratch *control.Order) {
	clear(possible)
	clear(permitted)
	for i, hold := 0, 0; i < len(s.Heads); i++ {
		possible[hold], permitted[hold] = 1, 1
		hold += len(s.Heads[i].Choices)
	}
	if v == nil {
		return
	}
	terms, _ := v.Terms()
	for i := range s.Verbs {
		verb := &s.Verbs[i]
		control.Offer(verb.Verb, v, terms, possible[verb.mask:][:verb.Targets], permitted[verb.mask:][:verb.Targets], scratch)
	}
}

// Seed returns the episode's.
func (e *Env) Seed() Seed { return e.episode.Seed }

// Steps returns how many steps the episode has had.
func (e *Env) Steps() int { return int(e.episode.Step) }

// Now returns the time since the episode began, in s.
func (e *Env) Now() float64 { return e.world.Now }

// Conduct returns how a seat behaved in the last step. A breach of a shared budget depends on the
// truth, so like a reward it is for learners and referees.
func (e *Env) Conduct(seat *Seat) Conduct { return e.conduct[seat.Index] }

// Truth returns a window on the true world.
func (e *Env) Truth() audit.Truth { return audit.Of(&e.world) }

// Watch sends a record of everything that happens to a sink, or to none if it is nil. It changes no result.
func (e *Env) Watch(sink audit.Sink) { e.world.Sink = sink }
