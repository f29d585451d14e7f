package scenarios

// Guard lets a launcher or a beam shoot at rounds that are about to hit its side, and at boarders.
// It has from when its entity's sensor could first see them.
type Guard struct {
	Reach      float64 `yaml:"reach" unit:"m" range:"(0,)"` // from it, to what it can cover
	Cycle      float64 `yaml:"cycle" unit:"s" range:"(0,)"` // between shots
	KillChance float64 `yaml:"kill_chance" range:"(0,1]"`
	Unready    float64 `yaml:"unready" range:"[0,1]" default:"1"` // the share of the warning that it can use unless it is on alert
}

// Lookout puts the guards of its side on alert, while its entity's sensor works.
type Lookout struct {
	Reach float64 `yaml:"reach" unit:"m" range:"(0,)"`
}

// Shield takes a hit in its entity's place. Each unit takes one, and is spent.
type Shield struct {
	Stops float64 `yaml:"stops" unit:"J" range:"(0,)"` // the hardest
}

// Magnet turns aside the charged part of a burst.
type Magnet struct {
	Bending float64 `yaml:"field_length" range:"(0,)"` // ∫B dl, in T m
}

// Cover is worn by the entity that sets it down. Beams reach the wearer as dimmed by the cover's absorptance.
type Cover struct {
	Shade float64 `yaml:"shade" range:"[0,1]"` // the share of the wearer's sunlight that it takes away
}

// Burst makes a fuze a stand-off device, whose energy spreads evenly over a sphere.
type Burst struct {
	Yield    float64 `yaml:"yield" unit:"J" range:"(0,)"`
	Charged  float64 `yaml:"charged_share,optional" range:"[0,1]"`
	Rigidity float64 `yaml:"rigidity" range:"(0,)" default:"0.5"` // p/q of its charged particles, in T m
}
