package scoring

import (
	"fmt"

	"github.com/solarwar/solarwar/env/internal/world"
)

// reading is a measure that only reads one side's tally.
type reading struct {
	OfSide
	words string // with %s for the side
	read  func(*world.Tally) float64
}

func reads(words string, read func(*world.Tally) float64) func() Measure {
	return func() Measure { return &reading{words: words, read: read} }
}

func (m *reading) String() string { return fmt.Sprintf(m.words, m.Side) }

func (m *reading) Of(t *Books) float64 { return m.read(&t.Tallies[m.side]) }

func share(part, whole float64) float64 {
	if whole > 0 {
		return part / whole
	}
	return 0
}
