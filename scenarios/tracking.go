package scenarios

import "github.com/solarwar/solarwar/internal/rng"

// Tracking is what a side's trackers assume.
type Tracking struct {
	Slots        int         `yaml:"slots" range:"[1,256]"`
	Classes      []Class     `yaml:"classes"`
	Speed        float64     `yaml:"speed" unit:"m/s" range:"(0,3e6]"`
	ProcessNoise float64     `yaml:"process_noise,optional" unit:"m^2/s^3"`
	ConfirmAfter int         `yaml:"confirm_after" default:"2" range:"[1,100]"`
	DropAfter    int         `yaml:"drop_after" default:"3" range:"[1,100]"`
	MaxAge       float64     `yaml:"max_age" unit:"s" range:"(0,)"`
	Lateness     float64     `yaml:"max_lateness,optional" unit:"s"`
	Replay       int         `yaml:"replay_depth" default:"4" range:"[1,64]"`
	Filter       string      `yaml:"filter" oneof:"extended unscented" default:"extended"`
	Honesty      float64     `yaml:"source_trust" range:"(0.5,1]" default:"1"` // the prior that another's sensor is sound
	KillChance   float64     `yaml:"kill_chance" range:"[0,1)" default:"0.5"`  // the prior that a shot wrecks its target
	Manoeuvres   *Manoeuvres `yaml:"manoeuvres"`
	Sectors      *Sectors    `yaml:"sectors"`
	Appraisal    *Appraisal  `yaml:"appraisal"`
}

// Appraisal scores a side's tracks at intervals: nothing for an error of Coarse, and one for an error of Fine.
type Appraisal struct {
	Every  float64 `yaml:"every" unit:"s" range:"(0,)"`
	Coarse float64 `yaml:"coarse" unit:"m" range:"(0,)"`
	Fine   float64 `yaml:"fine" unit:"m" range:"(0,)"`
}

// Manoeuvres describe targets that coast and burn by turns, each for a mean time.
type Manoeuvres struct {
	Noise  float64 `yaml:"process_noise" unit:"m^2/s^3" range:"(0,)"`
	Coast  float64 `yaml:"coast_for" unit:"s" range:"(0,)"`
	Burn   float64 `yaml:"burn_for" unit:"s" range:"(0,)"`
	Across bool    `yaml:"across_only,optional"` // they do not burn along the line of sight
}

// Sectors tile the sky about a charted site, in which the side expects objects that it has not seen.
type Sectors struct {
	AroundID string  `yaml:"around"`
	Rows     int     `yaml:"rows" range:"[1,1024]"`
	Columns  int     `yaml:"columns" range:"[1,1024]"`
	Width    float64 `yaml:"width" unit:"m" range:"(0,)"`    // of one, at the site's distance
	Spread   float64 `yaml:"spread" unit:"m" range:"(0,)"`   // of the objects about the site, on each axis
	Turnover float64 `yaml:"turnover" unit:"s" range:"(0,)"` // in which drift half refills a sector that was found empty

	Around int `json:"-"` // in the chart
}

// Count returns the number of sectors, which is zero for none.
func (s *Sectors) Count() int {
	if s == nil {
		return 0
	}
	return s.Rows * s.Columns
}

// Class is a kind of object that a side expects to see. Its id is an archetype's.
type Class struct {
	ID      string  `yaml:"id"`
	Prior   float64 `yaml:"prior" default:"1" range:"[1e-9,1e9]"`
	Hostile bool    `yaml:"hostile,optional"`

	Temperature *rng.Dist `yaml:"temperature" unit:"K" range:"[3,6000]" json:",omitzero"` // at work, where that is not as at rest
	Grown       *rng.Dist `yaml:"grown" range:"(0,1]" json:",omitzero"`                   // the share of its surface that it has built

	Archetype *Archetype `json:"-"`
}
