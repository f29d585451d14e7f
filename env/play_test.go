package env_test

import (
	"fmt"
	"math"
	"slices"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/fixture"
)

func Example() {
	game, _ := env.Load("intercept")
	baseline, _ := agents.Lookup("scripted")
	worlds, _ := game.NewVector(env.Options{Worlds: 64, Autoreset: env.Disabled}, baseline)
	defer worlds.Close()

	layout := worlds.Layout()
	frame, actions := layout.NewFrame(), layout.NewActions()
	err := worlds.Reset(env.ResetOptions{Seed: new(uint64(0))}, frame)
	for step := uint64(0); err == nil && !frame.Ended(0); step++ {
		layout.Sample(frame, step, actions) // a policy would read frame.Groups[0].Observations
		err = worlds.Step(actions, frame)
	}
	fmt.Println(layout.Groups[0].Seats, layout.Spec.Endings[frame.Ending[0]], err)
	// Output: [battery_1 battery_2 battery_3] raid_spent <nil>
}

func load(name string, overrides ...string) *env.Game {
	return fixture.Must(env.Load(name, overrides...))
}

func start(g *env.Game, seed uint64) *env.Env {
	e := g.NewEnv()
	fixture.Check(e.Reset(env.Seed{N: seed}))
	return e
}

func players(seats []*env.Seat, agent string) *env.Players {
	return fixture.Must(env.NewPlayers(seats, fixture.Must(agents.Lookup(agent))))
}

// play steps an episode to its end, or for at most so many steps.
func play(e *env.Env, p *env.Players, steps int) {
	for ; steps > 0 && !e.Done(); steps-- {
		fixture.Check(p.Choose(e))
		e.Step()
	}
}

const toTheEnd = 1 << 30

// sight is all that a seat is shown.
type sight struct {
	observation         []float32
	possible, permitted []uint8
	alive               bool
}

func look(e *env.Env, seat *env.Seat) sight {
	side := seat.Side
	s := sight{make([]float32, len(side.Fields)), make([]uint8, side.MaskSize()), make([]uint8, side.MaskSize()), false}
	s.alive = e.Observe(seat, s.observation, s.possible, s.permitted)
	return s
}

func (s sight) equal(other sight) bool {
	return slices.Equal(s.observation, other.observation) && slices.Equal(s.possible, other.possible) &&
		slices.Equal(s.permitted, other.permitted) && s.alive == other.alive
}

func (s sight) field(seat *env.Seat, name string) float32 {
	return s.observation[slices.Index(seat.Side.Fields, name)]
}

func seat(g *env.Game, id string) *env.Seat { return fixture.Must(g.Pick(id))[0] }

// choice returns the action that takes the named choices, and otherwise holds.
func choice(seat *env.Seat, names ...string) []int32 {
	action, found := make([]int32, len(seat.Side.Heads)), 0
	for head := range action {
		if i := slices.IndexFunc(seat.Side.Heads[head].Choices, func(c string) bool { return slices.Contains(names, c) }); i >= 0 {
			action[head], found = int32(i), found+1
		}
	}
	if found != len(names) {
		panic(fmt.Sprint(seat.ID, " lacks one of ", names))
	}
	return action
}

// order has a seat take the same choices for some steps, while the others hold.
func order(e *env.Env, seat *env.Seat, steps int, names ...string) {
	for range steps {
		fixture.Check(e.Choose(seat, choice(seat, names...)))
		e.Step()
	}
}

// near reports whether a figure is within a share of another.
func near(got, want, share float64) bool { return math.Abs(got-want) <= share*math.Abs(want) }

func ofKind(kind world.RecordKind) func(audit.Record) bool {
	return func(r audit.Record) bool { return r.Kind == kind }
}

// lighthouse starts the test scenario of that name, in which nothing wears out, and returns its first seat.
func lighthouse(overrides ...string) (*env.Game, *env.Env, *env.Seat) {
	g := load(fixture.Lighthouse(), append([]string{"technologies.fins.wear.mean_life=1e9 years"}, overrides...)...)
	return g, start(g, 1), g.Seats[0]
}

// entity returns the true entity at a post.
func entity(e *env.Env, id string) *world.Entity {
	w := e.World()
	return w.Entities.Get(w.Posts[fixture.Must(w.EntityNames().Find(id))])
}

func living(e *env.Env) (entities []*world.Entity) {
	for _, entity := range e.World().Entities.All() {
		if !entity.Gone {
			entities = append(entities, entity)
		}
	}
	return entities
}

// record collects the records of some kinds from now on.
func record(e *env.Env, keep func(audit.Record) bool) *[]audit.Record {
	var records []audit.Record
	e.Watch(func(r audit.Record) {
		if keep(r) {
			records = append(records, r)
		}
	})
	return &records
}
