package scenarios

import "slices"

// Good is a kind of cargo.
type Good uint8

// The goods.
const (
	Feedstock Good = iota
	Catalyst
	People
)

// Goods names each [Good].
var Goods = [...]string{"feedstock", "catalyst", "people"}

// PersonMass is what one person counts for in a cargo, in kg.
const PersonMass = 100

// Cargo is an amount of each good, in kg.
type Cargo struct {
	Feedstock float64 `yaml:"feedstock,optional" unit:"kg"`
	Catalyst  float64 `yaml:"catalyst,optional" unit:"kg"` // the rare materials and parts that cannot be made on the spot
	People    float64 `yaml:"people,optional" unit:"kg"`
}

// Of returns the amount of one good.
func (c *Cargo) Of(good Good) *float64 {
	return [...]*float64{&c.Feedstock, &c.Catalyst, &c.People}[good]
}

// Mass returns the sum of the goods.
func (c *Cargo) Mass() float64 { return c.Feedstock + c.Catalyst + c.People }

// Works make one thing at a time, by its recipe. Each unit adds the same capacity.
type Works struct {
	Intake   float64  `yaml:"intake" unit:"kg/s"`                              // from the ground, or along its network
	Compute  float64  `yaml:"compute" unit:"Hz" range:"(0,)"`                  // operations a second
	Rejects  float64  `yaml:"radiates_at" unit:"K" range:"[3,6000]"`           // the hottest that it runs its entity's radiators
	Upkeep   float64  `yaml:"upkeep,optional" unit:"W"`                        // while it is awake with nothing to make
	FedBy    string   `yaml:"fed_by,optional" oneof:"logistics manufacturing"` // without one, it digs in its host
	MendsIDs []string `yaml:"mends"`                                           // what it makes unbidden, while any is missing

	Layer int `json:"-"`
}

// Recipe is what it takes to make a unit of a technology or, if that is a launcher, one of its rounds.
type Recipe struct {
	Mass        float64 `yaml:"mass,optional" unit:"kg" range:"(0,)"`  // of a unit; a round's is its own
	Catalyst    float64 `yaml:"catalyst,optional" unit:"kg"`           // of that mass
	Energy      float64 `yaml:"energy" unit:"J" range:"(0,)"`          // all of which ends as heat aboard
	MachineTime float64 `yaml:"machine_time" unit:"s" range:"[3600,)"` // of one unit of works
	Operations  float64 `yaml:"operations,optional"`
	Test        float64 `yaml:"test_time,optional" unit:"s"`
	Yield       float64 `yaml:"yield" range:"(0,2]" default:"1"` // less haste × throttle, the chance that it is sound
	Haste       float64 `yaml:"haste,optional" range:"[0,1]"`
}

// Product returns the mass of what the technology's recipe makes, in kg.
func (t *Technology) Product() float64 {
	if t.Launcher != nil {
		return t.Launcher.Round.Stowed.Mass
	}
	return t.Recipe.Mass
}

// Habitat keeps people alive for as long as it has cooling and supplies, and then for its reserve.
type Habitat struct {
	Reserve float64 `yaml:"reserve" unit:"s" range:"(0,)"`
	Margin  float64 `yaml:"radiator_margin,optional" range:"[0,1)"` // the share of its radiators that it can do without
	Archive bool    `yaml:"archive,optional"`                       // with half its people, it could rebuild their civilisation
}

// Part returns which of the archetype's components has an id, or None.
func (a *Archetype) Part(id string) int {
	return slices.IndexFunc(a.Components, func(c Component) bool { return c.ID == id })
}

// industry checks an archetype's recipes and works, once every archetype's contents are known.
func (r *resolver) industry(a *Archetype) {
	for i := range a.Components {
		c := &a.Components[i]
		if recipe := c.Recipe; recipe != nil {
			r.require((recipe.Mass == 0) == (c.Launcher != nil), &recipe.Mass, "a recipe needs a mass, unless it makes a launcher's rounds, which have their own")
			r.require(recipe.Catalyst <= c.Product(), &recipe.Catalyst, "the catalyst weighs more than the product, %g kg", c.Product())
		}
		for k := 0; c.Works != nil && k < len(c.Works.MendsIDs); k++ {
			if part := a.Part(c.Works.MendsIDs[k]); part != None {
				r.require(a.Components[part].Recipe != nil, &c.Works.MendsIDs[k], "%s has no recipe", a.Components[part].ID)
				a.Mends = append(a.Mends, part)
			}
		}
	}
	if a.Becomes != nil {
		r.require(a.Becomes.Stowed.Mass <= a.DryMass, &a.BecomesID, "%s weighs more than the hull that would become it", a.BecomesID)
	}
}
