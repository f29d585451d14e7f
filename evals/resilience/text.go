package resilience

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/solarwar/solarwar/internal/units"
)

// Write prints the report as two tables, with a column for each layer.
func (r *Report) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	line := func(name string, cell func(*Layer) string) {
		cells := []string{name}
		for i := range r.Layers {
			cells = append(cells, cell(&r.Layers[i]))
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	figure := func(name string, of func(*Layer) float64) {
		line(name, func(l *Layer) string { return fmt.Sprintf("%.3g", of(l)) })
	}
	fmt.Fprintf(table, "%s: the networks of %s\n\n", r.Scenario, r.Side)
	line("", func(l *Layer) string { return l.ID })
	figure("nodes", func(l *Layer) float64 { return float64(l.Nodes) })
	figure("giant component", func(l *Layer) float64 { return l.Giant })
	figure("algebraic connectivity", func(l *Layer) float64 { return l.Connectivity })
	figure("betweenness concentration", func(l *Layer) float64 { return l.Concentration })
	figure("flow capacity", func(l *Layer) float64 { return l.Capacity })
	figure("path redundancy", func(l *Layer) float64 { return l.Redundancy })
	line("latency", func(l *Layer) string { return units.Format(l.Latency, "s") })
	figure("cascade size", func(l *Layer) float64 { return l.Cascade })
	figure("island viability", func(l *Layer) float64 { return l.Islanded })
	line("restored by standby", func(l *Layer) string {
		if l.Restoration == nil {
			return "–"
		}
		return fmt.Sprintf("%.2f in %s", l.Restored, units.Format(*l.Restoration, "s"))
	})
	line("", func(*Layer) string { return "" })
	line("delivered after each loss to", func(*Layer) string { return "" })
	for i := 0; len(r.Layers) > 0 && i < len(r.Layers[0].Attacks); i++ {
		line(r.Layers[0].Attacks[i].Strategy, func(l *Layer) string { return strings.Trim(fmt.Sprintf("%.2f", l.Attacks[i].Delivered), "[]") })
	}
	return table.Flush()
}
