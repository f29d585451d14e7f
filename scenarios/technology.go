package scenarios

import (
	"math"
	"reflect"

	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
)

// Technology is a kind of component: one role, and the ways in which it fails and is mended.
type Technology struct {
	ID          string   `yaml:"id"`
	Class       string   `yaml:"physics_class" oneof:"P0 P1 P2 P3 P4"`
	Status      string   `yaml:"status" oneof:"observed demonstrated established_theory extrapolated theoretical speculative fictional" json:"-"`
	Assumptions []string `yaml:"assumptions" json:"-"`
	Sources     []string `yaml:"source_ids" json:"-"`

	Toughness float64     `yaml:"toughness" unit:"J" default:"1 MJ"`
	Cracks    *Cracks     `yaml:"cracks"`
	Wear      *Wear       `yaml:"wear"`
	Repair    float64     `yaml:"repair_time,optional" unit:"s" range:"(0,)"`
	Derates   *[2]float64 `yaml:"derates" unit:"K"` // its power falls in a line between these temperatures of its node

	Recipe     *Recipe `yaml:"recipe" json:",omitzero"`
	Guard      *Guard  `yaml:"guard" json:",omitzero"`
	Withstands float64 `yaml:"withstands,optional" unit:"W/m^2" range:"(0,)" json:",omitzero"` // it is exposed, and a beam above this burns off a unit a slice

	Role

	Index int `json:"-"`
}

// Role is what a technology does. Exactly one field is set.
type Role struct {
	Sensor    *Sensor     `yaml:"sensor"`
	Warner    *Warner     `yaml:"warner"`
	Radio     *Radio      `yaml:"radio"`
	Launcher  *Launcher   `yaml:"launcher"`
	Fuze      *Fuze       `yaml:"fuze"`
	Beam      *Beam       `yaml:"beam"`
	Engine    *Engine     `yaml:"engine"`
	Sail      *Sail       `yaml:"sail"`
	Collector *Collector  `yaml:"collector"`
	Receiver  *Receiver   `yaml:"receiver"`
	Storage   *Storage    `yaml:"storage"`
	Load      *SteadyLoad `yaml:"load"`
	Radiator  *Radiator   `yaml:"radiator"`
	Armour    *Armour     `yaml:"armour"`
	Debris    *Debris     `yaml:"debris"`
	Clock     *struct{}   `yaml:"clock"`    // keeps a phased beam in phase
	Computer  *struct{}   `yaml:"computer"` // an entity that loses all of these decides nothing more
	Module    *struct{}   `yaml:"module"`   // carries a share of the entity's value

	Works   *Works   `yaml:"works" json:",omitzero"`
	Habitat *Habitat `yaml:"habitat" json:",omitzero"`
	Lookout *Lookout `yaml:"lookout" json:",omitzero"`
	Shield  *Shield  `yaml:"shield" json:",omitzero"`
	Magnet  *Magnet  `yaml:"magnet" json:",omitzero"`
	Cover   *Cover   `yaml:"cover" json:",omitzero"`
}

// names returns the keys of the roles that are set, and of all.
func (r Role) names() (given, all []string) {
	for field, value := range reflect.ValueOf(r).Fields() {
		if all = append(all, field.Tag.Get("yaml")); !value.IsNil() {
			given = append(given, field.Tag.Get("yaml"))
		}
	}
	return given, all
}

// Cracks make a blow that a unit survives fail it later, unseen until then.
type Cracks struct {
	Above    float64 `yaml:"above" unit:"J"`
	MeanLife float64 `yaml:"mean_life" unit:"s" range:"(0,)"`
}

// Wear fails each unit at random.
type Wear struct {
	MeanLife float64 `yaml:"mean_life" unit:"s" range:"(0,)"`              // at the archetype's greatest temperature
	Doubles  float64 `yaml:"doubles_every,optional" unit:"K" range:"(0,)"` // as its node is cooler than that
}

// Derating returns the share of its power that a component can use at a temperature in K.
func (t *Technology) Derating(temperature float64) float64 {
	if t.Derates == nil {
		return 1
	}
	return max(0, min(1, (t.Derates[1]-temperature)/(t.Derates[1]-t.Derates[0])))
}

// Tasked reports whether it runs for a time when ordered to: a beam, or an engine with a thrust.
func (t *Technology) Tasked() bool { return t.Beam != nil || t.Engine != nil && t.Engine.Thrust > 0 }

// Draw returns the electric power, in W, that a beam or an engine takes at full throttle.
func (t *Technology) Draw() float64 {
	switch {
	case t.Beam != nil:
		return t.Beam.Power / t.Beam.Efficiency
	case t.Engine.Electric:
		return t.Engine.Jet() / t.Engine.Efficiency
	}
	return 0
}

// Waste returns the heat, in W, that a beam or an engine leaves aboard from what it draws at full throttle.
func (t *Technology) Waste() float64 {
	if t.Beam != nil {
		return t.Draw() - t.Beam.Power
	}
	return t.Draw() * (1 - t.Engine.Efficiency) * t.Engine.Soak
}

// Warner notices a beam or an active sensor that lights its entity, and so locates the source.
type Warner struct {
	Threshold float64 `yaml:"threshold" unit:"J/m^2" range:"(0,)"`
}

// Radio lets an entity send and receive. With a beacon period it also sends its status to its peers.
type Radio struct {
	Beacon float64 `yaml:"beacon,optional" unit:"s" range:"(0,)"`
	Range  float64 `yaml:"range" unit:"m" range:"(0,)" default:"1e20 m"`
}

// Launcher throws rounds from its magazine, with stored energy.
type Launcher struct {
	RoundID    string  `yaml:"round"`
	Rounds     int     `yaml:"rounds" range:"[1,30000]"`
	Speed      float64 `yaml:"speed" unit:"m/s" range:"(0,2997924.58]"`
	Efficiency float64 `yaml:"efficiency" range:"(0,1]"`
	Dispersion float64 `yaml:"dispersion,optional" unit:"rad" range:"[0,1]"`
	Reload     float64 `yaml:"reload,optional" unit:"s"`
	Escalation int     `yaml:"escalation,optional"`
	Salvo      int     `yaml:"salvo,optional" range:"[1,1000]" json:",omitzero"` // so many rounds leave together, as a cohort
	SetsDown   bool    `yaml:"sets_down,optional" json:",omitzero"`              // the round stays on its launcher's host

	Round *Archetype `json:"-"`
}

// MaxSalvo is the most rounds that leave at once.
const MaxSalvo = 1000

// Volley returns how many rounds leave at once, from a magazine that holds so many.
func (l *Launcher) Volley(loaded int) int { return max(1, min(l.Salvo, loaded)) }

// Fuze makes an entity a weapon around the time of its planned arrival, after which it scuttles itself.
type Fuze struct {
	Radius      float64  `yaml:"radius,optional" unit:"m"`
	Reliability rng.Dist `yaml:"reliability" range:"[0,1]" default:"1"`
	Window      float64  `yaml:"window" unit:"s" range:"(0,)" default:"1 s"`
	Burst       *Burst   `yaml:"burst" json:",omitzero"`
}

// Beam turns electric power into light. Its units share that power.
type Beam struct {
	Power      float64 `yaml:"power" unit:"W" range:"(0,)"`
	Efficiency float64 `yaml:"efficiency" range:"(0,1]"`
	Wavelength float64 `yaml:"wavelength" unit:"m" range:"(0,)"`
	Optics
	Phased     *Optics `yaml:"phased"` // these apply instead while a clock works
	Slice      float64 `yaml:"slice" unit:"s" range:"(0,)" default:"1 h"`
	Escalation int     `yaml:"escalation,optional"`
}

// Optics say how tightly a beam is focused.
type Optics struct {
	Aperture   float64 `yaml:"aperture" unit:"m" range:"(0,)"` // the filled diameter
	Jitter     float64 `yaml:"jitter,optional" unit:"rad" range:"[0,0.1]"`
	PhaseError float64 `yaml:"phase_error,optional" unit:"rad"`
}

// Focus returns the least RMS angle of the beam, in rad, and the share of its power that is in that core.
func (b *Beam) Focus(clocked bool) (divergence, core float64) {
	o := &b.Optics
	if clocked && b.Phased != nil {
		o = b.Phased
	}
	diffraction := physics.Diffraction(b.Wavelength, o.Aperture)
	divergence, core = math.Sqrt(diffraction*diffraction+o.Jitter*o.Jitter), 1
	if o.PhaseError > 0 {
		core = physics.Strehl(o.PhaseError)
	}
	return divergence, core
}

// Engine throws its own propellant: at a steady thrust or, without one, in impulses.
type Engine struct {
	Propellant   float64 `yaml:"propellant" unit:"kg" range:"(0,)"`
	ExhaustSpeed float64 `yaml:"exhaust_speed" unit:"m/s" range:"(0,2997924.58]"`
	Efficiency   float64 `yaml:"efficiency" range:"(0,1]"`
	Soak         float64 `yaml:"heat_soak,optional" range:"[0,1]"` // the share of the waste heat that stays aboard
	Error        float64 `yaml:"execution_error,optional" range:"[0,1]"`
	Thrust       float64 `yaml:"thrust,optional" unit:"N" range:"(0,)"`
	Electric     bool    `yaml:"electric,optional"` // its energy comes from the bus, and not from its propellant
	Slice        float64 `yaml:"slice" unit:"s" range:"(0,)" default:"1 h"`
	Plume        *struct {
		Share       float64 `yaml:"share" range:"(0,1]"` // of the jet's power
		Temperature float64 `yaml:"temperature" unit:"K" range:"[3,1e6]"`
	} `yaml:"plume"`
}

// Jet returns the power of the exhaust at full thrust, ½ F vₑ, in W.
func (e *Engine) Jet() float64 { return e.Thrust * e.ExhaustSpeed / 2 }

// Fuel returns what a kilogram of propellant releases, in J/kg.
func (e *Engine) Fuel() float64 {
	if e.Electric {
		return 0
	}
	return physics.Kinetic(1, e.ExhaustSpeed) / e.Efficiency
}

// Sail is a mirror that beams push. It faces whatever lights it.
type Sail struct {
	Diameter    float64 `yaml:"diameter" unit:"m" range:"(0,)"`
	Absorptance float64 `yaml:"absorptance" range:"[0,1]"`
}

// Collector turns sunlight into power. It faces the Sun, and takes only as much as is used.
type Collector struct {
	Area       float64 `yaml:"area" unit:"m^2" range:"(0,)"`
	Efficiency float64 `yaml:"efficiency" range:"(0,1]"`
}

// Receiver turns a beam into stored energy, or into work on a job. It turns away what it cannot use.
type Receiver struct {
	Diameter   float64 `yaml:"diameter" unit:"m" range:"(0,)"`
	Efficiency float64 `yaml:"efficiency" range:"(0,1]"`
	Demand     *Demand `yaml:"demand"`
}

// Demand is a series of jobs, one at a time, each worth its value if its energy arrives within its window.
type Demand struct {
	Gap           rng.Dist `yaml:"gap" unit:"s"`
	Window        rng.Dist `yaml:"window" unit:"s" range:"(0,)"`
	Energy        rng.Dist `yaml:"energy" unit:"J" range:"(0,)"`
	Value         rng.Dist `yaml:"value" default:"1"`
	Notice        float64  `yaml:"notice,optional" unit:"s"`              // at most, that its forecast gives
	ForecastError float64  `yaml:"forecast_error,optional" range:"[0,3]"` // of the logarithms of its energy and value
}

// Storage limits the steady flows into and out of an entity's stored energy. Without it they are free.
type Storage struct {
	Charge     float64 `yaml:"max_charge" unit:"W"`
	Discharge  float64 `yaml:"max_discharge" unit:"W"`
	Efficiency float64 `yaml:"efficiency" range:"(0,1]" default:"1"` // of a round trip; the loss falls on charging
}

// SteadyLoad draws power for each unit, all of which ends as heat aboard.
type SteadyLoad struct {
	Power float64 `yaml:"power" unit:"W" range:"(0,)"`
}

// Radiator adds to the surface that sheds its node's heat.
type Radiator struct {
	Area       float64 `yaml:"area" unit:"m^2" range:"(0,)"`
	Emissivity float64 `yaml:"emissivity" range:"(0,1]" default:"0.9"`
}

// Armour boils off under a beam that brings more than it can radiate at its temperature.
type Armour struct {
	Mass        float64 `yaml:"mass" unit:"kg" range:"(0,)"`
	Ablation    float64 `yaml:"heat_of_ablation" unit:"J/kg" range:"(0,)"`
	Temperature float64 `yaml:"temperature" unit:"K" range:"[3,6000]"`
}

// Debris fills its entity's radius with fast grains, which strike whatever is inside at random.
type Debris struct {
	Flux   float64  `yaml:"flux" unit:"Hz/m^2" range:"(0,)"`
	Energy rng.Dist `yaml:"grain_energy" unit:"J" range:"(0,)"`
	Period float64  `yaml:"period" unit:"s" range:"(0,)"`                   // at which it is checked who is inside
	Screen float64  `yaml:"screen,optional" range:"[0,1]" json:",omitzero"` // the chance that it wrecks a round which is aimed inside it
}
