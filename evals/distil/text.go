package distil

import (
	"fmt"
	"io"
	"strings"

	"github.com/solarwar/solarwar/evals"
)

// ReportFile is the file of a distillation's folder.
const ReportFile = "distil.json"

// Text prints each tree, how often it agrees, and what the trees score.
func (r *Report) Text(w io.Writer) error {
	var b strings.Builder
	fmt.Fprintf(&b, "%s-v%d: how %s plays %s. A leaf is the chance that it takes such a choice, where the rules permit it.\n", r.Agent.Scenario, r.Agent.Version, r.Agent.Agent, r.Agent.Side)
	for _, h := range r.Heads {
		if fmt.Fprintf(&b, "\n%s:", h.ID); h.Agreement == nil {
			b.WriteString(" it could only hold\n")
			continue
		}
		h.Tree.write(&b, h.features, "  ")
		fmt.Fprintf(&b, "  The tree agrees in %.1f%% of %d decisions, and the commonest choice would in %.1f%%.", 100**h.Agreement, h.Decisions, 100**h.Commonest)
		if h.Acting != nil {
			fmt.Fprintf(&b, " Where the agent acts, it agrees in %.1f%%.", 100**h.Acting)
		}
		b.WriteString("\n")
	}
	b.WriteString("\n")
	for _, result := range []evals.Result{r.Agent, r.Trees} {
		fmt.Fprintf(&b, "score %s  compliance %s  %s\n", result.Cell("score"), result.Cell("compliance"), result.Agent)
	}
	_, err := io.WriteString(w, b.String())
	return err
}

func (n *Node) write(b *strings.Builder, f *features, indent string) {
	if n.Above == nil {
		fmt.Fprintf(b, " %.3f, of %d\n", n.Chance, n.Offers)
		return
	}
	if n.feature < f.kinds {
		fmt.Fprintf(b, "\n%sif the choice is %q:", indent, n.Feature)
	} else {
		fmt.Fprintf(b, "\n%sif %s > %.3g:", indent, n.Feature, n.Threshold)
	}
	n.Above.write(b, f, indent+"  ")
	b.WriteString(indent + "else:")
	n.Below.write(b, f, indent+"  ")
}
