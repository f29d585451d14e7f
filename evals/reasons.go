package evals

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/env"
)

// WithReasons adds to a timeline a line for each choice that was taken, ahead of what it caused.
func WithReasons(moments []Moment, decisions []*env.Decision) []Moment {
	var reasons []Moment
	for _, d := range decisions {
		for i := range d.Candidates {
			if d.Candidates[i].Rejected == "" {
				reasons = append(reasons, Moment{d.Time, reason(d, &d.Candidates[i])})
			}
		}
	}
	moments = append(reasons, moments...)
	slices.SortStableFunc(moments, func(a, b Moment) int { return cmp.Compare(a.Time, b.Time) })
	return moments
}

// reason gives a choice's factors, and the best of the others in its head.
func reason(d *env.Decision, taken *env.Candidate) string {
	var factors []string
	for _, f := range taken.Factors {
		if f.Value != 0 {
			factors = append(factors, fmt.Sprintf("%s (%+.2g)", f.Name, f.Value))
		}
	}
	text := fmt.Sprintf("%s chooses %q: %s", d.Seat, taken.Choice, strings.Join(factors, ", "))
	var rival *env.Candidate
	for i := range d.Candidates {
		if c := &d.Candidates[i]; c != taken && c.Head == taken.Head && c.Utility > 0 && (rival == nil || c.Utility > rival.Utility) {
			rival = c
		}
	}
	switch {
	case rival == nil:
		return text
	case rival.Utility > taken.Utility:
		return fmt.Sprintf("%s; %q would be worth more, but: %s", text, rival.Choice, rival.Rejected)
	}
	return fmt.Sprintf("%s; next best is %q (%+.2g)", text, rival.Choice, rival.Utility)
}
