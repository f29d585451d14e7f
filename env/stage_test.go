package env_test

import (
	"fmt"
	"math"
	"slices"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
)

// stage is a campaign in which one hostile Seed lies in the field beside Ceres, every human seat is at
// war, and nobody acts but as a test says.
type stage struct {
	*env.Env
	game    *env.Game
	records []audit.Record
}

var staging = []string{
	"sides.bloom.polity.motives.options=[{id: conquest, weight: 1, hostile: [lineage_1]}, {id: refuge, weight: 1e-9}]",
	"entities.field_5.at.offset=[0.1 AU, -0.05 AU, 0 AU]",
	"entities.first_seed.count=1", "entities.first_seed.at.among=[field_5]", "entities.second_seed.count=0",
	"entities.germ.count=0", "entities.convoy.count=0", "entities.camp.count=0",
	"archetypes.asteroid.lode.barren=0", "archetypes.seed.controller.settler.sleeps=0 s", "archetypes.root.controller.colony.throttle=1",
	"sides.commonwealth.polity.mole.among=[relay_1]", "policies.war.valid_for=10 years",
	"entities.directorate.policy=war", "entities.earth_command.policy=war", "entities.mars_command.policy=war", "entities.ceres_command.policy=war",
}

// stages holds each game that has been compiled, by its overrides.
var stages = map[string]*env.Game{}

func newStage(overrides ...string) *stage {
	key := fmt.Sprint(overrides)
	if stages[key] == nil {
		stages[key] = load("cinder-seed", slices.Concat(staging, overrides)...)
	}
	s := &stage{Env: start(stages[key], 1), game: stages[key]}
	s.Watch(func(r audit.Record) {
		switch detail := r.Detail.(type) {
		case audit.Perception:
			detail.Detections = slices.Clone(detail.Detections)
			r.Detail = detail
		case audit.Mail:
			letter := *detail.Letter
			r.Detail = audit.Mail{Letter: &letter}
		}
		s.records = append(s.records, r)
	})
	return s
}

// tracked is a stage on day 30, by when the Root is full-grown and the command at Ceres has it as track 0.
func tracked(overrides ...string) *stage {
	s := newStage(overrides...).wait(15)
	for range 6 {
		s.do(ceres, "observe field_5")
	}
	return s.wait(2).do(ceres, "illuminate track 0").wait(30 - s.Now()/day)
}

const (
	directorate = "directorate"
	mercury     = "mercury_command"
	earth       = "earth_command"
	mars        = "mars_command"
	ceres       = "ceres_command"
	invader     = "lineage_1"
)

func (s *stage) wait(days float64) *stage {
	for until := s.Now() + days*day; s.Now() < until && !s.Done(); {
		s.Step()
	}
	return s
}

// offers reports whether a seat believes a choice possible, and whether it also knows it to be allowed.
func (s *stage) offers(id, name string) (possible, permitted bool) {
	at := seat(s.game, id)
	sight, place := look(s.Env, at), 0
	for head, picked := range choice(at, name) {
		if picked > 0 {
			return sight.possible[place+int(picked)] == 1, sight.permitted[place+int(picked)] == 1
		}
		place += len(at.Side.Heads[head].Choices)
	}
	return false, false
}

// do has a seat take each of some choices as soon as it can.
func (s *stage) do(id string, names ...string) *stage {
	for _, name := range names {
		for possible, _ := s.offers(id, name); !possible; possible, _ = s.offers(id, name) {
			if s.Step(); s.Done() {
				panic(id + " never could " + name)
			}
		}
		order(s.Env, seat(s.game, id), 1, name)
	}
	return s
}

func (s *stage) view(id string) *belief.View {
	v := new(belief.View)
	s.Belief(seat(s.game, id), v)
	return v
}

func (s *stage) entity(id string) *world.Entity { return entity(s.Env, id) }

func (s *stage) estate(id string) *world.Estate { return s.World().EstateOf(s.entity(id)) }

func (s *stage) all(archetype string) []*world.Entity {
	return slices.DeleteFunc(living(s.Env), func(e *world.Entity) bool { return s.World().ArchetypeOf(e).ID != archetype })
}

func (s *stage) root() *world.Entity { return s.all("root")[0] }

func (s *stage) working(e *world.Entity, component string) float64 {
	return float64(e.Parts[s.World().ArchetypeOf(e).Part(component)].Working)
}

// disable fails so many units of an entity's component.
func (s *stage) disable(e *world.Entity, component string, units int) *stage {
	for range units {
		damage.Disable(s.World(), e, s.World().ArchetypeOf(e).Part(component))
	}
	return s
}

func (s *stage) destroy(ids ...string) *stage {
	for _, id := range ids {
		damage.Scatter(s.World(), s.entity(id))
	}
	return s
}

// count returns how many records of a kind there have been of entities of an archetype.
func (s *stage) count(kind world.RecordKind, archetype string) (n float64) {
	for _, r := range s.records {
		if r.Kind == kind && s.game.Scenario.Archetypes[r.Who.Archetype].ID == archetype {
			n++
		}
	}
	return n
}

// sum is count for their amounts.
func (s *stage) sum(kind world.RecordKind, archetype string) (amount float64) {
	for _, r := range s.records {
		if r.Kind == kind && s.game.Scenario.Archetypes[r.Who.Archetype].ID == archetype {
			amount += r.Amount
		}
	}
	return amount
}

func (s *stage) served(id string, layer int) float64 { return float64(s.estate(id).Served[layer]) }

func (s *stage) figure(f world.Figure) float64 { return s.World().Realms[0].Figures[f] }

func (s *stage) apart(a, b *world.Entity) float64 {
	place, _ := b.Arc.At(s.World().Mu, s.Now())
	return s.World().Distance(a, place, math.Inf(1))
}

func (s *stage) ceiling(id string) float64 {
	terms, _ := s.view(id).Terms()
	return float64(terms.EscalationCeiling)
}

// armed has the Root make so many Veins, and nothing more.
func (s *stage) armed(veins int) *stage {
	for s.do(invader, "breed vein_loom"); len(s.all("vein")) < veins; {
		s.Step()
	}
	return s.do(invader, "breed nothing")
}
