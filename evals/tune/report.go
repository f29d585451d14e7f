package tune

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/solarwar/solarwar/evals"
)

// ReportFile is the file of a study's folder.
const ReportFile = "tune.json"

// Report is what a study found. All its seeds are training seeds.
type Report struct {
	Manifest      evals.Manifest `json:"manifest"` // its seeds are those of the trials
	FreshSeeds    evals.Seeds    `json:"fresh_seeds"`
	Seed          uint32         `json:"seed"`
	Ranges        []string       `json:"ranges"`
	Metric        string         `json:"metric"`
	MinCompliance float64        `json:"min_compliance"`
	Trials        int            `json:"trials"` // that were finished

	Agent      string `json:"agent"`                // the best, as --agent takes it
	Parameters string `json:"parameters,omitempty"` // the same as a baseline's parameters, in YAML

	Search *evals.Result `json:"search"`          // the best, on the seeds that chose it
	Start  *evals.Result `json:"start,omitempty"` // on the fresh seeds; absent if it was interrupted
	Best   *evals.Result `json:"best,omitempty"`  // likewise

	objective objective
}

func (s *Study) newReport() *Report {
	o := &s.options
	r := &Report{
		Manifest: evals.NewManifest(s.seeds, s.match.Game.Scenario.Files.Overrides), FreshSeeds: s.fresh,
		Seed: o.Seed, Metric: o.Metric, MinCompliance: o.MinCompliance, objective: s.objective,
	}
	for _, span := range o.Ranges {
		r.Ranges = append(r.Ranges, fmt.Sprintf("%s=%s..%s", span.Key, span.format(span.Low), span.format(span.High)))
	}
	return r
}

// Text prints the estimates, and then the best agent in the forms that can be pasted.
func (r *Report) Text(w io.Writer) error {
	table, s := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0), r.Search
	goal := "highest"
	if r.objective.Better == evals.Less {
		goal = "lowest"
	}
	fmt.Fprintf(table, "%s-v%d (rules %s): %s against %s, %d trials for the %s %s\n\n",
		s.Scenario, s.Version, s.RulesHash, s.Side, s.Opponent, r.Trials, goal, r.Metric)

	metrics := slices.Compact([]string{r.Metric, "score"})
	if r.Metric != "compliance" {
		metrics = append(metrics, "compliance")
	}
	fmt.Fprintf(table, "\ttraining seeds\t%s\n", strings.Join(metrics, "\t"))
	row := func(name, seeds string, result *evals.Result) {
		fmt.Fprintf(table, "%s\t%d %s", name, result.Episodes, seeds)
		for _, metric := range metrics {
			fmt.Fprintf(table, "\t%s", result.Cell(metric))
		}
		fmt.Fprintln(table)
	}
	row("best", "that chose it", s)
	if r.Manifest.Complete {
		row("best", "fresh", r.Best)
		row("start", "fresh", r.Start)
	}

	if doubt := r.doubt(); doubt != "" {
		fmt.Fprintf(table, "\n%s\n", doubt)
	}
	fmt.Fprintf(table, "\n--agent %s\n", shellWord(r.Agent))
	if r.Parameters != "" {
		fmt.Fprintf(table, "parameters: %s\n", r.Parameters)
	}
	return table.Flush()
}

// doubt gives the strongest reason not to adopt the best, if there is one.
func (r *Report) doubt() string {
	switch o := r.objective; {
	case o.shortfall(r.Search) > 0:
		return fmt.Sprintf("No trial reached a compliance of %g; the best came nearest.", r.MinCompliance)
	case !r.Manifest.Complete:
		return "The best was not played on fresh seeds, and those that chose it flatter it."
	case o.shortfall(r.Best) > 0:
		return fmt.Sprintf("On the fresh seeds, the best falls short of a compliance of %g.", r.MinCompliance)
	case o.cost(r.Best) >= o.cost(r.Start):
		return "On the fresh seeds, the best is no better than the start."
	}
	return ""
}

func shellWord(text string) string {
	if !strings.ContainsAny(text, " \t\"'`$\\*?[]{}()<>&;#~!^") {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
