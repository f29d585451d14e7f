package picture

import (
	"fmt"
	"slices"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/vec"
)

// film is the truth of one episode.
type film struct {
	*env.Game
	actors []*actor // in order of appearance
	events []event
	scores []string
}

// actor is an object, as it was at each decision and each event.
type actor struct {
	audit.Tag
	poses []pose
}

// pose is an object at an instant.
type pose struct {
	orbit.Arc           // with its epoch at that instant
	temperature float64 // K
	tracks      []track // those that it has confirmed, if it is a seat
}

// track is where a seat puts an object, and the RMS error that it states, in m.
type track struct {
	place vec.V
	error float64
}

// event is a record of a kind that can be marked, and one object that it befell.
type event struct {
	audit.Record
	mark    *mark
	subject audit.Tag
}

func shoot(game *env.Game, seed uint64) (*film, error) {
	scripted, err := agents.Lookup(agents.Default)
	if err != nil {
		return nil, err
	}
	players, err := env.NewPlayers(game.Seats, scripted)
	if err != nil {
		return nil, err
	}
	defer players.Close()
	f, e := &film{Game: game}, game.NewEnv()
	if err := e.Reset(env.Seed{Split: env.Eval, N: seed}); err != nil {
		return nil, err
	}
	e.Watch(func(r audit.Record) {
		// A round is born and dies between decisions, and its path must reach both places.
		if f.note(r) || r.Kind == audit.Launched {
			f.expose(e)
		}
	})
	for f.expose(e); !e.Done(); f.expose(e) {
		if err := players.Choose(e); err != nil {
			return nil, err
		}
		e.Step()
	}
	for _, side := range game.Sides {
		f.scores = append(f.scores, fmt.Sprintf("%s %.2f", side.ID, e.Score(side)))
	}
	return f, nil
}

// note keeps a record if it can be marked, and reports whether it did.
func (f *film) note(r audit.Record) bool {
	before := len(f.events)
	for i := range marks {
		if mark := &marks[i]; mark.kind == uint8(r.Kind) {
			for _, subject := range mark.subjects(&r) {
				f.events = append(f.events, event{r, mark, subject})
			}
		}
	}
	return len(f.events) > before
}

// expose adds a pose of everything that exists.
func (f *film) expose(e *env.Env) {
	truth, mu := e.Truth(), f.Scenario.Mu
	for object := range truth.Objects() {
		p := pose{Arc: object.Arc.Moved(mu, e.Now()), temperature: truth.Temperature(object.Tag)}
		if v := new(belief.View); !object.Round && f.Scenario.Entities[object.Post].Seat && truth.Belief(int(object.Post), v) {
			for slot := range v.Tracks {
				if t := &v.Tracks[slot]; t.Confirmed {
					place, _ := t.At(mu, e.Now())
					p.tracks = append(p.tracks, track{place, v.Error(t)})
				}
			}
		}
		a := f.actor(object.Tag)
		if a == nil {
			a = &actor{Tag: object.Tag}
			f.actors = append(f.actors, a)
		}
		a.poses = append(a.poses, p)
	}
}

// actor returns the one with a tag, or nil.
func (f *film) actor(tag audit.Tag) *actor {
	return f.find(func(a *actor) bool { return a.Tag == tag })
}

func (f *film) find(wanted func(*actor) bool) *actor {
	if i := slices.IndexFunc(f.actors, wanted); i >= 0 {
		return f.actors[i]
	}
	return nil
}

func (f *film) name(a *actor) string { return audit.Name(f.Scenario, a.Tag) }

func (f *film) archetype(a *actor) string { return f.Scenario.Archetypes[a.Archetype].ID }

// is reports whether an id names the actor's archetype or its entity. A round is not its launcher.
func (f *film) is(a *actor, id string) bool {
	return id == f.archetype(a) || !a.Round && id == f.Scenario.Entities[a.Post].ID
}

// at returns the first pose at or after a time, or the last of all.
func (a *actor) at(t float64) *pose {
	if i := slices.IndexFunc(a.poses, func(p pose) bool { return p.Epoch >= t }); i >= 0 {
		return &a.poses[i]
	}
	return &a.poses[len(a.poses)-1]
}
