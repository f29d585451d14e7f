package scoring

type roundsGone struct{ OfSide }

func (c *roundsGone) String() string { return c.Side + " has no round in flight and none to launch" }

func (c *roundsGone) Holds(t *Books) bool {
	return t.Tallies[c.side].Stowed == 0 && t.Tallies[c.side].Armed == 0
}
