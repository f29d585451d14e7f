package tournament

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/solarwar/solarwar/evals"
)

// table is a part of the report, as both the terminal and the page show it.
type table struct {
	Title, Note string
	Header      []string
	Rows        [][]cell
	Effect      *Effect // to plot
}

type cell struct {
	Text string
	Heat *float64 // from the least of its table, 0, to the greatest, 1
}

func (t *table) add(texts ...string) {
	row := make([]cell, len(texts))
	for i, text := range texts {
		row[i].Text = text
	}
	t.Rows = append(t.Rows, row)
}

// Title says what was played.
func (r *Report) Title() string {
	first := &r.Results[0]
	return fmt.Sprintf("%s-v%d (rules %s), seeds %s", first.Scenario, first.Version, first.RulesHash, r.Manifest.Seeds)
}

func (r *Report) tables() (all []table) {
	for i := range r.Sides {
		s := &r.Sides[i]
		if len(r.Sides) > 1 {
			all = append(all, s.matrix())
		}
		if len(s.Entrants) > 1 || len(r.Sides) == 1 {
			all = append(all, s.ranking(len(r.Sides) > 1))
		}
		if all = append(all, s.outcomes()); i == 0 {
			all = append(all, r.causes()...)
		}
	}
	if len(r.Sides) > 1 && min(len(r.Sides[0].Entrants), len(r.Sides[1].Entrants)) > 1 {
		all = append(all, r.rings())
	}
	return all
}

// causes returns the effects of the sweeps, or else how each agent differs from the first.
func (r *Report) causes() (all []table) {
	for i, effect := range r.Effects {
		t := table{Title: "The effect of " + effect.Key, Header: []string{"value", "score", "gain over the first"}, Effect: &r.Effects[i]}
		for _, point := range effect.Points {
			t.add(point.Value, point.Score.Text(), point.Gain.Text())
		}
		t.Rows[0][2].Text = "–"
		all = append(all, t)
	}
	entrants := r.Sides[0].Entrants
	for i := 1; i < len(entrants) && len(r.Effects) == 0; i++ {
		all = append(all, entrants[i].comparison(&entrants[0]))
	}
	return all
}

func (s *Side) matrix() table {
	t := table{Title: "Scores of " + s.ID, Note: "Means and 95% intervals, with a column for each opponent.", Header: []string{""}}
	for _, result := range s.Entrants[0].record {
		t.Header = append(t.Header, result.Opponent)
	}
	low, high := 1.0, 0.0
	for _, e := range s.Entrants {
		for _, payoff := range e.Payoffs {
			low, high = min(low, payoff.Mean), max(high, payoff.Mean)
		}
	}
	for _, e := range s.Entrants {
		row := []cell{{Text: e.Name}}
		for _, payoff := range e.Payoffs {
			row = append(row, cell{payoff.Text(), new((payoff.Mean - low) / max(high-low, 1e-9))})
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (s *Side) ranking(opposed bool) table {
	t := table{
		Title:  "Ranking of " + s.ID,
		Note:   fmt.Sprintf("By the mean over the opponents. The weights are one Nash mixture, which expects %.3f.", s.Value),
		Header: []string{"rank", "", "score", "compliance", "Nash weight", "significantly above ranks"},
	}
	ranked := slices.SortedStableFunc(slices.Values(s.Entrants), func(a, b Standing) int { return a.Rank - b.Rank })
	for _, e := range ranked {
		var below []string
		for _, other := range ranked {
			if slices.Contains(e.Beats, other.Name) {
				below = append(below, fmt.Sprint(other.Rank))
			}
		}
		t.add(fmt.Sprint(e.Rank), e.Name, e.Metrics["score"].Text(), fmt.Sprintf("%.3f", e.Metrics["compliance"].Mean),
			fmt.Sprintf("%.2f", e.Weight), cmp.Or(strings.Join(slices.Compact(below), ", "), "–"))
	}
	if !opposed {
		const weights = 4
		t.Note, t.Header = "", slices.Delete(t.Header, weights, weights+1)
		for i := range t.Rows {
			t.Rows[i] = slices.Delete(t.Rows[i], weights, weights+1)
		}
	}
	return t
}

func (s *Side) outcomes() table {
	t := table{Title: "Outcomes of " + s.ID, Note: "Means over all episodes.", Header: []string{""}}
	metrics := slices.DeleteFunc(slices.Clone(s.Entrants[0].record.Metrics()), func(m evals.Metric) bool {
		return m.Name != "compliance" && !strings.HasPrefix(m.Name, "outcome_")
	})
	for _, metric := range metrics {
		t.Header = append(t.Header, strings.TrimPrefix(metric.Name, "outcome_"))
	}
	t.Header = append(t.Header, "endings")
	for _, e := range s.Entrants {
		row, endings := []string{e.Name}, slices.Sorted(maps.Keys(e.Endings))
		for _, metric := range metrics {
			row = append(row, fmt.Sprintf("%.3f", e.Metrics[metric.Name].Mean))
		}
		slices.SortStableFunc(endings, func(a, b string) int { return cmp.Compare(e.Endings[b], e.Endings[a]) })
		for i, ending := range endings {
			endings[i] = fmt.Sprintf("%s %.1f%%", ending, 100*e.Endings[ending])
		}
		t.add(append(row, strings.Join(endings, ", "))...)
	}
	return t
}

func (s *Standing) comparison(first *Standing) table {
	verdict := "%s is not shown to be better or worse than %s"
	switch gain := s.Changes[0]; {
	case slices.Contains(s.Beats, first.Name):
		verdict = "%s is better than %s"
	case slices.Contains(first.Beats, s.Name):
		verdict = "%s is worse than %s"
	case gain.Estimate == evals.Estimate{}:
		verdict = "%s scores exactly as %s does"
	}
	t := table{
		Title: fmt.Sprintf(verdict, s.Name, first.Name), Note: "Paired by seed; * is significant, and more --seeds may prove the rest." + s.widestGap(first),
		Header: []string{"", "from", "to", "change", "", ""},
	}
	ranked := slices.Contains(s.Beats, first.Name) || slices.Contains(first.Beats, s.Name)
	const notable = 0.1 // a change in the share of an ending
	for i, c := range s.Changes {
		mark := ""
		if c.P < level && (i > 0 || ranked) {
			mark = "*"
		}
		if i == 0 || mark != "" || strings.HasPrefix(c.Metric, "outcome_") && c.Mean != 0 || strings.HasPrefix(c.Metric, "ending_") && math.Abs(c.Mean) >= notable {
			t.add(c.Metric, number(c.From), number(c.To), c.Text(), mark, c.meaning)
		}
	}
	return t
}

func number(x float64) string { return evals.Estimate{Mean: x, High: math.MaxFloat64}.Text() }

// widestGap names the episode in which two entrants' scores differ most.
func (s *Standing) widestGap(other *Standing) (text string) {
	widest := 0.0
	for opponent, result := range s.record {
		for i, e := range result.Scored() {
			if gap := math.Abs(e.Score - other.record[opponent].Scored()[i].Score); gap > widest {
				widest, text = gap, fmt.Sprintf(" They differ most in seed %d", e.Seed)+against(s.record, opponent)+"."
			}
		}
	}
	return text
}

func against(record evals.Record, opponent int) string {
	if len(record) == 1 {
		return ""
	}
	return ", against " + record[opponent].Opponent
}

func (r *Report) rings() table {
	t := table{Title: "Cycles", Note: "None: the best replies lead to a pair in which each answers the other."}
	for _, c := range r.Cycles {
		t.Note = "Each is the best reply to the one before."
		doubt := "some steps may be chance"
		if c.Significant {
			doubt = "every step is significant"
		}
		t.add(strings.Join(c.Entrants, " → ")+" → "+c.Entrants[0], doubt)
	}
	return t
}

// Text prints the report for a terminal.
func (r *Report) Text(w io.Writer) error {
	out := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(out, r.Title())
	for _, t := range r.tables() {
		if fmt.Fprintf(out, "\n%s. %s\n", t.Title, t.Note); t.Header != nil {
			fmt.Fprintln(out, strings.Join(t.Header, "\t"))
		}
		for _, row := range t.Rows {
			texts := make([]string, len(row))
			for i, c := range row {
				texts[i] = strings.Join(strings.Fields(c.Text), " ") // a label may hold a tab
			}
			fmt.Fprintln(out, strings.Join(texts, "\t"))
		}
	}
	return out.Flush()
}
