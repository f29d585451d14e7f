package scoring

type roundsGone struct{ OfSide }

func (c *roundsGone) String() string { return c.Side + " has no round in flight and none to launch" }

func (c *roundsGone) Holds(t *Tallies) bool { return t[c.side].Stowed == 0 && t[c.side].Armed == 0 }
