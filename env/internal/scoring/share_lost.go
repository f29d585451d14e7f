package scoring

type shareLost struct{ OfSide }

func (m *shareLost) String() string { return "the share of its value that " + m.Side + " has lost" }

func (m *shareLost) Of(t *Tallies) float64 { return share(t[m.side].Lost(), t[m.side].Value) }
