package scoring

type roundsSpent struct{ OfSide }

func (m *roundsSpent) String() string { return "rounds that " + m.Side + " has launched" }

func (m *roundsSpent) Of(t *Tallies) float64 { return float64(t[m.side].Launched) }
