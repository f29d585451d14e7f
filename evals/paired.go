package evals

import (
	"errors"
	"slices"
)

// Gain estimates by how much the score exceeds that of another result on the same seeds. Pairing by
// seed cancels the luck that the two share, so it can resolve a difference that is smaller than
// either's own interval. Both must have been played in this process: a saved report has no episodes.
func (r *Result) Gain(over *Result) (Estimate, error) {
	if len(r.episodes) == 0 || !slices.EqualFunc(r.episodes, over.episodes, func(a, b Episode) bool { return a.Seed == b.Seed }) {
		return Estimate{}, errors.New("a paired difference needs both results' episodes, on the same seeds")
	}
	differences := make([]Share, len(r.episodes))
	for i := range differences {
		differences[i].add(r.episodes[i].Score - over.episodes[i].Score)
	}
	return ratio(differences), nil
}
