package ppo

import (
	"github.com/solarwar/solarwar/internal/config"
)

// Settings are the choices of a training run. The manual explains each.
type Settings struct {
	Worlds    int     `yaml:"worlds" json:"worlds" range:"[1,16384]" default:"256"`
	Twins     int     `yaml:"twins" json:"twins" range:"[1,32]" default:"4"`
	Horizon   int     `yaml:"horizon" json:"horizon" range:"[1,4096]" default:"64"`
	Imitate   float64 `yaml:"imitate" json:"imitate" range:"[0,1]" default:"0.2"`
	Gamma     float64 `yaml:"gamma" json:"gamma" range:"[0,1]" default:"1"`
	Lambda    float64 `yaml:"lambda" json:"lambda" range:"[0,1]" default:"0.97"`
	TimeLimit string  `yaml:"time_limit" json:"time_limit" oneof:"bootstrap end" default:"end"`

	Compliance float64 `yaml:"compliance" json:"compliance" range:"[0,1)" default:"0.965"`
	Price      float64 `yaml:"price" json:"price" range:"(0,2]" default:"0.04"`
	Mask       string  `yaml:"mask" json:"mask" oneof:"permit action" default:"permit"`

	Routine      float64 `yaml:"routine" json:"routine" range:"(0,1]" default:"0.1"`
	Epochs       int     `yaml:"epochs" json:"epochs" range:"[1,64]" default:"2"`
	Minibatch    int     `yaml:"minibatch" json:"minibatch" range:"[64,1048576]" default:"2048"`
	Optimiser    string  `yaml:"optimiser" json:"optimiser" oneof:"muon adam" default:"muon"`
	Rate         float64 `yaml:"rate" json:"rate" range:"(0,1]" default:"6e-3"`
	GradientNorm float64 `yaml:"gradient_norm" json:"gradient_norm" range:"(0,)" default:"1"`
	Clip         float64 `yaml:"clip" json:"clip" range:"(0,)" default:"0.2"`
	Entropy      float64 `yaml:"entropy" json:"entropy" default:"0.001"`
	Value        float64 `yaml:"value" json:"value" default:"0.05"`
	Forecast     float64 `yaml:"forecast" json:"forecast" default:"0.2"`

	Hidden     int    `yaml:"hidden" json:"hidden" range:"[1,2048]" default:"64"`
	Layers     int    `yaml:"layers" json:"layers" range:"[1,8]" default:"2"`
	Slots      int    `yaml:"slots" json:"slots" range:"[0,512]" default:"48"`
	Activation string `yaml:"activation" json:"activation" oneof:"relu tanh" default:"relu"`
	Critic     string `yaml:"critic" json:"critic" oneof:"belief state" default:"belief"`
}

// ParseSettings returns the defaults, changed by each KEY=VALUE.
func ParseSettings(changes ...string) (s Settings, err error) {
	return s, config.Position{File: "--with"}.Apply(nil, changes, &s)
}

// What a policy may observe.
const (
	Belief = "belief" // the observation
	Masks  = "masks"  // the step count and its mask
	Blind  = "blind"  // the step count alone; it may try what is not available
)

// Plan is all that decides the result of a run, beside the scenario.
type Plan struct {
	Sides    []string `json:"sides"`
	Opponent string   `json:"opponent"`
	Teacher  string   `json:"teacher"`
	SelfPlay float64  `json:"self_play"` // the share of episodes that are played against past selves
	Observe  string   `json:"observe"`
	Seed     uint32   `json:"seed"`

	// The run ends at the first of these that is not zero.
	Steps   int64   `json:"steps"` // env-steps for each side
	Minutes float64 `json:"minutes"`

	Settings `json:"settings"`
}
