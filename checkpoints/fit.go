package checkpoints

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/env"
)

// For returns the checkpoint's network for a side, if its fields and actions are the side's.
// The rules may differ, so that a policy can be tested outside its training.
func (h *Header) For(side *env.SideSpec) (*Side, error) {
	s := h.Sides[side.ID]
	if s == nil {
		return nil, fmt.Errorf("it plays %s of %s, and not %s", strings.Join(slices.Sorted(maps.Keys(h.Sides)), " and "), h.Scenario, side.ID)
	}
	differences := slices.Concat(differ("field", s.Fields, side.Fields), differ("choice", choices(s.Heads), choices(side.Heads)))
	if len(differences) > 0 {
		return nil, fmt.Errorf("it was made for %s-v%d, and does not fit %s here:\n  %s", h.Scenario, h.Version, side.ID, strings.Join(differences, "\n  "))
	}
	return s, nil
}

func choices(heads []env.Head) (names []string) {
	for _, head := range heads {
		for _, choice := range head.Choices {
			names = append(names, head.ID+": "+choice)
		}
	}
	return names
}

// differ says how the checkpoint's names differ from the scenario's.
func differ(kind string, ours, theirs []string) (differences []string) {
	only := func(owner string, these, those []string) {
		others := map[string]bool{}
		for _, name := range those {
			others[name] = true
		}
		const shown = 5
		switch extra := slices.DeleteFunc(slices.Clone(these), func(name string) bool { return others[name] }); {
		case len(extra) > shown:
			differences = append(differences, fmt.Sprintf("%ss that only the %s has: %q and %d more", kind, owner, extra[:shown], len(extra)-shown))
		case len(extra) > 0:
			differences = append(differences, fmt.Sprintf("%ss that only the %s has: %q", kind, owner, extra))
		}
	}
	only("checkpoint", ours, theirs)
	only("scenario", theirs, ours)
	for i := 0; differences == nil && i < min(len(ours), len(theirs)); i++ {
		if ours[i] != theirs[i] {
			return []string{fmt.Sprintf("%s %d is %q in the checkpoint, and %q in the scenario", kind, i, ours[i], theirs[i])}
		}
	}
	if differences == nil && len(ours) != len(theirs) {
		return []string{fmt.Sprintf("the checkpoint has %d %ss, and the scenario %d", len(ours), kind, len(theirs))}
	}
	return differences
}
