package scoring

import "fmt"

type missionKilled struct {
	OfSide
	Count int `yaml:"count" default:"1" range:"[1,)"`
}

func (c *missionKilled) String() string {
	return fmt.Sprintf("%d of the entities of %s are gone or have lost a capability", c.Count, c.Side)
}

func (c *missionKilled) Holds(t *Books) bool { return int(t.Tallies[c.side].Crippled) >= c.Count }
