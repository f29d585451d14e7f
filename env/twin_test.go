package env_test

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// twin is a world, and a hash for each post of everything that has reached it.
type twin struct {
	*env.Env
	inputs map[int16]rng.Key
}

func newTwin(g *env.Game, seed uint64) *twin {
	t := &twin{start(g, seed), map[int16]rng.Key{}}
	t.Watch(func(r audit.Record) {
		var input []any
		switch r.Kind {
		case audit.Perceived:
			p := r.Detail.(audit.Perception)
			input = []any{p.Report, p.Detections}
		case audit.Heard:
			input = contents(r.Detail.(audit.Mail))
		case audit.Struck:
			r.Who, input = r.Other, []any{r.Amount}
		case audit.Lit, audit.Warned, audit.Handled:
			input = []any{r.Amount}
		case audit.Supplied:
			input = []any{r.Detail}
		default:
			return
		}
		if !r.Who.Round {
			t.inputs[r.Who.Post] = t.inputs[r.Who.Post].With(rng.Name(fmt.Sprint(r.Time, input)))
		}
	})
	return t
}

// contents returns the fields of a letter that its topic gives meaning to. A report's are in its perception.
func contents(l audit.Mail) []any {
	if p := l.Parcel; p != nil {
		var target any
		if l.Topic == audit.NoteTopic && p.Note.About == belief.Claim || l.Topic == audit.MissionTopic && p.Mission.Track != 0 {
			target = l.Track
		}
		return map[audit.Topic][]any{
			audit.StatusTopic: {l.Status, p.Bulletin}, audit.NoteTopic: {l.From, p.Note, target}, audit.DispatchTopic: {p.Dispatch},
			audit.MissionTopic: {p.Mission, l.Policy, target}, audit.PostureTopic: {p.Posture, l.Policy}, audit.TermsTopic: {l.Policy},
		}[l.Topic]
	}
	if l.Topic == audit.ClaimTopic && l.Shot.Slot != scenarios.None {
		return []any{l.Status, l.Shot, l.Track}
	}
	return map[audit.Topic][]any{
		audit.StatusTopic: {l.Status}, audit.TrackTopic: {l.Track}, audit.ClaimTopic: {l.Status, l.Shot},
		audit.PolicyTopic: {l.Policy}, audit.JobTopic: {l.Job},
	}[l.Topic]
}

// stepBoth gives both twins the same actions, drawn from what the first one's seats are offered.
func stepBoth(g *env.Game, a, b *twin, key rng.Key) {
	for _, seat := range g.Seats {
		action := make([]int32, len(seat.Side.Heads))
		// Acting seldom spreads the launches over the episode.
		if key := key.With(rng.Key(a.Steps())).With(rng.Key(seat.Index)); key.Float() < 0.3 {
			seat.Side.Sample(look(a.Env, seat).possible, uint64(key), action)
		}
		fixture.Check(a.Choose(seat, action))
		fixture.Check(b.Choose(seat, action))
	}
	a.Step()
	b.Step()
}

// tamperings each change a fact about one entity, or its side, that nobody else is told.
var tamperings = []func(w *world.World, e *world.Entity){
	func(w *world.World, e *world.Entity) { w.Coast(e); w.Kick(e, vec.V{X: 30, Y: -20, Z: 10}) },
	func(w *world.World, e *world.Entity) { e.CrossSection *= 3; damage.Heat(w, e, 0, 0.1*e.Heat.Value) },
	func(w *world.World, e *world.Entity) { damage.Heat(w, e, 0, 10*e.Heat.Value) },
	func(w *world.World, e *world.Entity) { w.Vanish(e) },
	func(_ *world.World, e *world.Entity) { e.Value, e.Energy.Value, e.Parts[1].Rounds = e.Value/2, 0, 0 },
	func(w *world.World, e *world.Entity) { damage.Strike(w, e, 1<<62, 1e15) },
	func(w *world.World, e *world.Entity) {
		if e.Misalignment, e.Verdicts[0] = 1e-3, -3; e.Plant != 0 {
			w.PlantOf(e).Job.Need *= 2
		}
	},
	func(w *world.World, e *world.Entity) { w.Loss[e.Side] = 0.9 },
	func(w *world.World, e *world.Entity) {
		w.Tallies[e.Side].Spent = doctrine.Resources{Rounds: 5, Energy: 1e20, Propellant: 1e9}
		w.Tallies[e.Side].LostTo[0] += 0.1
	},
}

func TestASeatSeesNoChangeUntilADetectionOrAMessageDiffers(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g, compared, diverged := load(path), 0, 0
		fixture.Property(t, 60, func(t *rapid.T) {
			seed := rapid.Uint64().Draw(t, "seed")
			a, b := newTwin(g, seed), newTwin(g, seed)
			for range rapid.IntRange(0, g.Spec.Steps/2).Draw(t, "when") {
				stepBoth(g, a, b, rng.Key(seed))
			}
			victim := rapid.SampledFrom(living(b.Env)).Draw(t, "victim")
			if !victim.Round {
				b.inputs[victim.Post]++ // it knows its own condition
			}
			tamperings[rapid.IntRange(0, len(tamperings)-1).Draw(t, "how")](b.World(), victim)

			for informed := 0; !a.Done() && !b.Done() && informed < len(g.Seats); stepBoth(g, a, b, rng.Key(seed)) {
				informed = 0
				for _, seat := range g.Seats {
					same := look(a.Env, seat).equal(look(b.Env, seat))
					switch post := int16(seat.Post); {
					case a.inputs[post] != b.inputs[post]:
						informed++
						if !same {
							diverged++
						}
					case !same:
						t.Fatalf("at step %d, %s sees a change that nothing has told it of", a.Steps(), seat.ID)
					default:
						compared++
					}
				}
			}
		})
		if compared < 100 || diverged == 0 {
			t.Errorf("the test has no power: %d sights were compared, and %d differed once informed", compared, diverged)
		}
	})
}

func TestAnUndetectedObjectChangesNothing(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g := load(path)
		fixture.Property(t, 10, func(t *rapid.T) {
			seed := rapid.Uint64().Draw(t, "seed")
			a, b := newTwin(g, seed), newTwin(g, seed)
			// The ghost takes a slot in the pool, so all that is launched later lies elsewhere.
			tag := rapid.SampledFrom(living(b.Env)).Draw(t, "double").Tag()
			tag.Lineage, tag.Round = rng.Name("ghost"), true
			b.World().Entities.Items = append(make([]world.Entity, 0, 1000), b.World().Entities.Items...)
			b.World().Spawn(&world.Origin{Tag: tag, Arc: orbit.Elements{SemiMajorAxis: 1e4 * physics.AU}.Arc(g.Scenario.Mu, 0)})

			for !a.Done() {
				stepBoth(g, a, b, rng.Key(seed))
				for _, seat := range g.Seats {
					if a.Now() == b.Now() && !look(a.Env, seat).equal(look(b.Env, seat)) {
						t.Fatalf("at step %d, %s sees a ghost", a.Steps(), seat.ID)
					}
				}
			}
		})
	})
}

func TestOneSeatsChoiceShiftsNobodyElsesLuck(t *testing.T) {
	g := load("intercept")
	looks := func(agent string) (detections []string) {
		e, raider := start(g, 3), entity(start(g, 3), "raider").Tag()
		e.Watch(func(r audit.Record) {
			p, ok := r.Detail.(audit.Perception)
			for i := 0; ok && i < len(p.Origins) && audit.Name(g.Scenario, r.Who) == "battery_2"; i++ {
				if p.Origins[i] == raider {
					detections = append(detections, fmt.Sprint(p.Detections[i]))
				}
			}
		})
		play(e, players([]*env.Seat{seat(g, "battery_1")}, agent), 100)
		return detections
	}
	if quiet, busy := looks("idle"), looks("random"); len(quiet) < 20 || fmt.Sprint(quiet) != fmt.Sprint(busy) {
		t.Errorf("battery_1's shots changed battery_2's noise:\n%v\n%v", quiet, busy)
	}
}

func TestObservationsStayInTheirSpace(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g := load(path)
		everyone := players(g.Seats, "scripted,noise=0.1")
		for seed := range uint64(20) {
			for e := start(g, seed); !e.Done(); play(e, everyone, 1) {
				for _, seat := range g.Seats {
					s := look(e, seat)
					for i, x := range s.observation {
						if !(math.Abs(float64(x)) <= env.ObservationLimit) {
							t.Fatalf("seed %d: %s is %v", seed, seat.Side.Fields[i], x)
						}
					}
					for i := range s.possible {
						if s.permitted[i] > s.possible[i] || s.permitted[0] != 1 {
							t.Fatalf("seed %d: masks %v and %v", seed, s.possible, s.permitted)
						}
					}
				}
			}
		}
	})
}
