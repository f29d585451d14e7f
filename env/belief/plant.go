package belief

import (
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/heat"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// Plant is the rest of what an entity that is powered, or cues a sensor, knows of itself: its steady flows of power,
// its heat beyond the hull's, and what it is in the middle of. Other entities share an empty one.
type Plant struct {
	Sunlight float64     // W/m²
	Spare    float64     // W that its collectors could give beyond its loads
	Outflow  float64     // W that leave as beams and jets, less what its collectors take in
	Waste    heat.Values // W of power that turn to heat in each node
	Plume    float64     // the share of full thrust that its plume shows
	Working  float64     // W that its works draw
	Shed     float64     // W that it radiates beyond its resting load
	LimitDue float64     // when its store fills or empties; an event at another time has been superseded

	Nodes [heat.MaxNodes - 1]Store // J
	Tasks [NumTasks]Task
	Gaze  Gaze
	Job   Job // the one that it has asked for
}

// An entity can run one task of each kind at a time.
const (
	Burning = iota
	Beaming
	NumTasks
)

// Task is a burn or a beam. It runs in equal slices, and acts once in the middle of each.
type Task struct {
	Slices   int32 // left, the present one included; zero when idle
	Acted    bool  // in the present slice
	Part     int16
	Slice    float64 // s
	Until    float64 // s
	Due      float64 // when it next acts or ends a slice; an event at another time has been superseded
	Throttle float64 // as ordered
	Share    float64 // of full power, that the present slice gets
	Aim      Aim
}

// Aim says where something points: at a track, a charted site or a peer, or in a fixed direction.
type Aim struct {
	Track            uint32       // its id
	Slot, Site, Peer int16        // scenarios.None where not meant
	Offset           vec.V        // east and north of the target, in m; or the direction
	Spot             float64      // the least RMS radius of a beam there, m
	Burns            doctrine.Set // the exposed technologies that a beam picks out; all, if it is empty
}

// Gaze is where an entity has cued a sensor. It cues one at a time.
type Gaze struct {
	Track        uint32
	Slot, Sector int16 // one is scenarios.None
	Toward       vec.V // at its last look
	Looking      bool
}

// HeatIn returns the store of one of an entity's thermal nodes.
func (p *Plant) HeatIn(s *Self, node int) *Store {
	if node == 0 {
		return &s.Heat
	}
	return &p.Nodes[node-1]
}

// Temperature returns that of one of the entity's thermal nodes now, in K.
func (v *View) Temperature(node int) float64 {
	return v.Plant.HeatIn(v.Self, node).At(v.Now) / v.Archetype().Network.Capacity[node]
}

// Flows returns the limits on an entity's store, in W, and the share of a charge that it keeps.
func (s *Self) Flows(a *scenarios.Archetype) (charge, discharge, efficiency float64) {
	if a.Storage == scenarios.None {
		return math.Inf(1), math.Inf(1), 1
	}
	c := &a.Components[a.Storage]
	share := float64(s.Online(a.Storage)) / float64(c.Units)
	return share * c.Storage.Charge, share * c.Storage.Discharge, c.Storage.Efficiency
}

// Spare returns the power, in W, that the collectors could give beyond the loads and the tasks of other parts.
func (v *View) Spare(part int) float64 {
	spare := v.Plant.Spare
	for i := range v.Plant.Tasks {
		if task := &v.Plant.Tasks[i]; task.Slices > 0 && int(task.Part) != part {
			spare -= task.Share * v.Archetype().Components[task.Part].Draw()
		}
	}
	return spare
}

// Afford returns the share of its full power at which a beam or an engine can run from now for a
// time, up to a throttle. Lost units, heat, and the want of power or of propellant all lower it.
func (v *View) Afford(part int, throttle, duration float64) float64 {
	a := v.Archetype()
	c := &a.Components[part]
	share := throttle * float64(v.Self.Online(part)) / float64(c.Units)
	if c.Derates != nil {
		share = min(share, c.Derating(v.Temperature(c.Node)))
	}
	if draw := c.Draw(); draw > 0 {
		_, discharge, _ := v.Self.Flows(a)
		share = min(share, (v.Spare(part)+min(discharge, v.Self.Energy.At(v.Now)/duration))/draw)
	}
	if e := c.Engine; e != nil {
		share = min(share, v.Self.Propellant*e.ExhaustSpeed/(e.Thrust*duration))
	}
	return max(0, share)
}

// CoolsBy reports whether a task that makes heat will have ended by a time.
func (p *Plant) CoolsBy(a *scenarios.Archetype, t float64) bool {
	for i := range p.Tasks {
		if task := &p.Tasks[i]; task.Slices > 0 && task.Until <= t && task.Share*a.Components[task.Part].Waste() > 0 {
			return true
		}
	}
	return false
}

// Warming returns the rate, in W, at which an entity's steady flows are adding to its heat.
func (p *Plant) Warming() float64 { return p.Waste[0] + p.Waste[1] + p.Waste[2] + p.Waste[3] - p.Shed }

// Free returns the stored energy, in J, that is not promised to a slice in progress.
func (p *Plant) Free(s *Self, now float64) float64 {
	if s.Energy.Rate >= 0 {
		return s.Energy.At(now)
	}
	until := now
	for i := range p.Tasks {
		if task := &p.Tasks[i]; task.Slices > 0 {
			until = max(until, task.Until-float64(task.Slices-1)*task.Slice)
		}
	}
	return max(0, s.Energy.At(until))
}
