package env

import (
	"fmt"
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// stateLayout gives every object that an episode can hold a place in the true-state vector.
type stateLayout struct {
	fields []string
	runs   map[kindOf]run
}

// kindOf is the objects of one archetype that a post places or launches.
type kindOf struct{ post, archetype int16 }

type run struct{ first, objects, fields int }

var objectFields = [...]string{"present", "value", "rounds", "radial", "along", "normal", "radial_speed", "along_speed", "normal_speed"}

// seatFields are what a seat has left, as shares of what it can hold.
var seatFields = [...]string{"energy", "propellant", "armour"}

func newStateLayout(s *scenarios.Scenario) *stateLayout {
	l := &stateLayout{fields: []string{"time"}, runs: map[kindOf]run{}}
	for _, side := range s.Sides {
		l.fields = append(l.fields, side.ID+".link_loss")
	}
	for post := range s.Entities {
		e, counts := &s.Entities[post], make([]int, len(s.Archetypes))
		countObjects(e.Archetype, int(e.Most()), counts, s.Room > 0)
		for archetype, objects := range counts {
			fields := objectFields[:]
			if archetype == e.Archetype.Index && e.Seat {
				fields = slices.Concat(fields, seatFields[:])
			}
			l.runs[kindOf{int16(post), int16(archetype)}] = run{len(l.fields), objects, len(fields)}
			for i := range objects {
				for _, field := range fields {
					l.fields = append(l.fields, fmt.Sprintf("%s.%s%d.%s", e.ID, s.Archetypes[archetype].ID, i, field))
				}
			}
		}
	}
	return l
}

// madeMost is how many objects of each archetype have a place for each post, in a scenario where they can be made without end.
const madeMost = 16

func countObjects(a *scenarios.Archetype, n int, counts []int, open bool) {
	if counts[a.Index] += n; open && counts[a.Index] > n {
		counts[a.Index] = max(counts[a.Index]-n, madeMost)
		return
	}
	if a.Becomes != nil {
		countObjects(a.Becomes, madeMost, counts, open)
	}
	for _, c := range a.Components {
		if l := c.Launcher; l != nil && n > 0 && open {
			countObjects(l.Round, min(madeMost, n*l.Rounds/l.Volley(l.Rounds)), counts, open)
		} else if l != nil && n > 0 {
			countObjects(l.Round, n*l.Rounds, counts, open)
		}
	}
}

// StateFields names the entries of the true-state vector.
func (g *Game) StateFields() []string { return g.state().fields }

// State encodes the truth, for a centralised critic. Motion is relative to the first object that
// the scenario places, in that orbit's axes. Every amount is compressed by asinh, which keeps both
// metres and light-hours readable.
func (e *Env) State(out []float32) {
	w, layout := &e.world, e.game.state()
	clear(out)
	out[0] = float32(w.Now / w.Duration)
	for side := range w.Sides {
		out[1+side] = float32(w.Loss[side])
	}
	frame := w.Datum.Frame(w.Mu, w.Now)
	axes := frame.Axes()
	compress := func(x, scale float64) float32 {
		return float32(max(-ObservationLimit, min(ObservationLimit, math.Asinh(x/scale)/8)))
	}
	for _, entity := range w.Entities.All() {
		if entity.Gone {
			continue
		}
		// Ordinals repeat only among the rounds of several launchers; those take the next free place.
		run := layout.runs[kindOf{entity.Post, entity.Archetype}]
		if run.objects == 0 {
			continue
		}
		place := int(entity.Ordinal-1) % run.objects
		for tries := 0; out[run.first+place*run.fields] != 0 && tries < run.objects; tries++ {
			place = (place + 1) % run.objects
		}
		fields := out[run.first+place*run.fields:]
		fields[0], fields[1], fields[2] = 1, compress(entity.Value, 0.1), compress(float64(entity.Rounds()), 0.1)
		offset, velocity := frame.Relative(&entity.Arc)
		for i, v := range [...]vec.V{axes.Local(offset).Scale(1e-3), axes.Local(velocity).Scale(1e-2)} {
			fields[3+3*i], fields[4+3*i], fields[5+3*i] = compress(v.X, 1), compress(v.Y, 1), compress(v.Z, 1)
		}
		if a, stores := w.ArchetypeOf(entity), fields[len(objectFields):run.fields]; len(stores) > 0 {
			stores[0] = float32(entity.Energy.At(w.Now) / max(1, a.Energy))
			if a.Engine != scenarios.None {
				stores[1] = float32(entity.Propellant / a.Components[a.Engine].Engine.Propellant)
			}
			if a.Armour != scenarios.None {
				stores[2] = float32(entity.Armour / a.Components[a.Armour].Armour.Mass)
			}
		}
	}
}
