package evals

import (
	"fmt"
	"io"
	"math"
	"strings"
	"text/tabwriter"
)

// Scorecard prints a report of one scenario and side, with a column for each agent. It leaves out
// the counts of faults that are zero for all.
func (r *Report) Scorecard(w io.Writer) error {
	if len(r.Results) == 0 {
		return nil
	}
	first := &r.Results[0]
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "%s-v%d (rules %s): %s against %s, from seed %d\n\n",
		first.Scenario, first.Version, first.RulesHash, first.Side, first.Opponent, first.episodes[0].Seed)
	line := func(name, note string, cell func(*Result) string) {
		cells := []string{name}
		for i := range r.Results {
			cells = append(cells, cell(&r.Results[i]))
		}
		fmt.Fprintln(table, strings.Join(append(cells, note), "\t"))
	}

	line("", "mean [95% interval]", func(result *Result) string { return result.Agent })
	for _, metric := range r.metrics() {
		if !metric.hideZero || r.anyNonzero(metric.Name) {
			line(metric.Name, metric.Meaning, func(result *Result) string { return result.Cell(metric.Name) })
		}
	}
	line("episodes", "played", func(result *Result) string { return fmt.Sprint(result.Episodes) })
	line("digest", "of every action and outcome", func(result *Result) string { return result.Digest })
	for _, result := range r.Results {
		if doubt := result.trackDoubt(); doubt != "" {
			fmt.Fprintf(table, "\nWith %s, %s.\n", result.Agent, doubt)
		}
	}
	return table.Flush()
}

// trackDoubt says what is plainly wrong with the tracks, if anything is.
func (r *Result) trackDoubt() string {
	coverage, scored := r.Metrics["track_coverage_90"]
	// Each episode holds at least one independent estimate, so this bound errs towards silence.
	_, most := ExpectedNEES(max(1, r.Episodes), spatialDimensions)
	switch {
	case !scored:
	case coverage.High < 0.87:
		return "the tracks are overconfident"
	case coverage.Low > 0.93:
		return "the tracks are underconfident"
	case r.Metrics["track_nees"].Mean > 2*most:
		return "a few tracks are far outside their regions, as after a wrong association"
	}
	return ""
}

func (r *Report) anyNonzero(metric string) bool {
	for _, result := range r.Results {
		if result.Metrics[metric].Mean != 0 {
			return true
		}
	}
	return false
}

// Cell prints a metric's mean and interval for a table, or a dash if it does not apply.
func (r *Result) Cell(metric string) string {
	e, applies := r.Metrics[metric]
	if !applies {
		return "–"
	}
	return e.Text()
}

// Text prints the mean, and the interval if there is one.
func (e Estimate) Text() string {
	format := "%.3f"
	switch {
	case math.Abs(e.Mean) >= 1e4:
		format = "%.3g"
	case math.Abs(e.Mean) >= 10:
		format = "%.1f"
	}
	if e.High == math.MaxFloat64 {
		return fmt.Sprintf(format, e.Mean)
	}
	return fmt.Sprintf(format+" ["+format+", "+format+"]", e.Mean, e.Low, e.High)
}
