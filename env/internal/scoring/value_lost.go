package scoring

import "fmt"

type valueLost struct {
	shareLost
	Share float64 `yaml:"share" range:"(0,1]" default:"1"`
}

func (c *valueLost) String() string {
	return fmt.Sprintf("%s has lost %.4g%% of its value", c.Side, 100*c.Share)
}

// Holds allows for the rounding of shares that should add up to the whole.
func (c *valueLost) Holds(t *Books) bool { return c.Of(t) >= c.Share-1e-12 }
