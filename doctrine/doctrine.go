package doctrine

import (
	"embed"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/internal/config"
)

//go:embed bundled/*.yaml
var embedded embed.FS

// Doctrine is the temperament of a commander. It changes what one chooses, and never what it knows or can do.
type Doctrine struct {
	ID      string `yaml:"id"`
	Role    string `yaml:"role" oneof:"defender settler"` // a settler's side has motives
	Summary string `yaml:"summary,optional"`

	Risk        float64 `yaml:"risk_tolerance" range:"[0,1]"`
	Civilians   float64 `yaml:"civilian_weight" range:"[0,1]"`
	Uncertainty float64 `yaml:"uncertainty_threshold" range:"[0,1]"`
	Range       float64 `yaml:"preferred_engagement_range" unit:"m" range:"(0,)"`
	Reserve     float64 `yaml:"reserve_fraction" range:"[0,1]"`
	Capture     float64 `yaml:"capture_preference" range:"[0,1]"`
	Escalation  float64 `yaml:"escalation_rate" range:"[0,1]"`
	Information float64 `yaml:"information_value_weight" range:"[0,1]"`
	Replication float64 `yaml:"replication_priority" range:"[0,1]"`
	Redundancy  float64 `yaml:"network_redundancy_priority" range:"[0,1]"`
	Retreat     float64 `yaml:"retreat_threshold" range:"[0,1]"`
}

// Bundled returns the ids of the bundled doctrines.
func Bundled() (ids []string) {
	entries, _ := embedded.ReadDir("bundled")
	for _, entry := range entries {
		ids = append(ids, strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	return ids
}

// Text returns a bundled doctrine, by its id, or a file as it is written.
func Text(name string) ([]byte, error) {
	if config.IsPath(name) {
		return config.ReadFile(name)
	}
	if !slices.Contains(Bundled(), name) {
		return nil, config.Invalid("%s", config.Unknown("doctrine", name, Bundled()))
	}
	return embedded.ReadFile("bundled/" + name + ".yaml")
}

// Is reports whether a name is a bundled doctrine's, or that of a file which holds one.
func Is(name string) bool {
	text, err := Text(name)
	if err != nil {
		return false
	}
	root, err := config.Parse(name, text)
	return err == nil && root.Get("doctrine") != nil
}

// Parse reads a doctrine from the text of a file, whose name is for messages. Each override is PARAMETER=VALUE.
func Parse(name string, text []byte, overrides ...string) (*Doctrine, error) {
	var file struct {
		Format   int      `yaml:"format" range:"[1,1]"`
		Doctrine Doctrine `yaml:"doctrine"`
	}
	root, err := config.Parse(name, text)
	for i := 0; i < len(overrides) && err == nil; i++ {
		err = root.Set("doctrine." + strings.TrimSpace(overrides[i]))
	}
	if err == nil {
		_, err = root.Decode(&file)
	}
	return &file.Doctrine, err
}

// Load reads a bundled doctrine or a file.
func Load(name string, overrides ...string) (*Doctrine, error) {
	text, err := Text(name)
	if err != nil {
		return new(Doctrine), err
	}
	return Parse(name, text, overrides...)
}
