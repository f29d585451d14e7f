package world

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/scenarios"
)

// Tally is what scores and endings are computed from.
type Tally struct {
	Value    float64                     // at the start
	LostTo   [scenarios.MaxSides]float64 // value, by the side that destroyed it
	Spent    doctrine.Resources
	Stowed   int32 // rounds that can still be launched
	Armed    int32 // entities in flight with a fuze
	Failed   int32 // units of components, less those mended
	Crippled int32 // placed entities that are gone or have lost a capability
	Located  int32 // times that its light has set off another side's warner

	Demanded, Served float64 // the value of its jobs over the episode, and of those done

	Hidden    float64 // the value, at the start, of the objects that it must find
	Known     float64 // that value, weighted by how well its appraised tracks have placed them
	Verdicts  float64 // that value, weighted by the log score of its declarations
	Unfounded int32   // declarations where there was nothing
}

// Lost returns the value that the side has lost.
func (t *Tally) Lost() (value float64) {
	for _, v := range t.LostTo {
		value += v
	}
	return value
}
