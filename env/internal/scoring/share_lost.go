package scoring

type shareLost struct{ OfSide }

func (m *shareLost) String() string { return "the share of its value that " + m.Side + " has lost" }

func (m *shareLost) Of(t *Tallies) float64 {
	if tally := &t[m.side]; tally.Value > 0 {
		return tally.Lost() / tally.Value
	}
	return 0
}
