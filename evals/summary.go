package evals

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// Text prints a report: the scorecard of a scenario, or the summary of a suite.
func (r *Report) Text(w io.Writer) error {
	if r.Manifest.Suite == "" {
		return r.Scorecard(w)
	}
	return r.summary(w)
}

// summary has a row for each entry, and a score and a compliance for each agent.
func (r *Report) summary(w io.Writer) error {
	m, table := &r.Manifest, tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "%s-v%d%s: mean [95%% interval]\n\n", m.Suite, m.SuiteVersion, with(m.Overrides))

	var labels []string
	for _, result := range r.Results {
		if !slices.Contains(labels, result.Agent) {
			labels = append(labels, result.Agent)
		}
	}
	fmt.Fprintf(table, "\t\t\t%s\t\n", strings.Join(labels, "\t\t"))
	fmt.Fprintf(table, "entry\topponent\tseeds%s\n", strings.Repeat("\tscore\tcompliance", len(labels)))

	var notes []string
	for _, entry := range m.Entries {
		seeds := entry.Seeds
		if m.Shard != nil {
			seeds = m.Shard.Part(seeds)
		}
		if played := entry.Scenario + "/" + entry.Side; entry.ID != played || len(entry.Overrides) > 0 {
			notes = append(notes, fmt.Sprintf("%s is %s%s.", entry.ID, played, with(entry.Overrides)))
		}
		fmt.Fprintf(table, "%s\t%s\t%v", entry.ID, entry.Opponent, seeds)
		for _, label := range labels {
			result := r.find(entry.ID, label)
			fmt.Fprintf(table, "\t%s\t%s", result.Cell("score"), result.Cell("compliance"))
			if result.Finished > 0 && result.Episodes < seeds.Count {
				notes = append(notes, fmt.Sprintf("In %s, %s is scored on only %d episodes.", entry.ID, label, result.Episodes))
			}
			if doubt := result.trackDoubt(); doubt != "" {
				notes = append(notes, fmt.Sprintf("In %s, with %s, %s.", entry.ID, label, doubt))
			}
		}
		fmt.Fprintln(table)
	}
	if len(notes) > 0 {
		fmt.Fprintf(table, "\n%s\n", strings.Join(notes, "\n"))
	}
	return table.Flush()
}

// find returns an agent's result in an entry, or an empty one if the evaluation stopped before it.
func (r *Report) find(entry, agent string) *Result {
	if i := slices.IndexFunc(r.Results, func(result Result) bool { return result.Entry == entry && result.Agent == agent }); i >= 0 {
		return &r.Results[i]
	}
	return new(Result)
}

func with(overrides []string) string {
	if len(overrides) == 0 {
		return ""
	}
	return " with " + strings.Join(overrides, " and ")
}
