package distil

import (
	"regexp"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/env"
)

// features describes one head's choices to a tree. A choice that is aimed at a member of a set, such as a
// track, is described by that member's fields, so that one rule serves for every slot.
type features struct {
	names []string
	kinds int     // the first features are flags for each kind of choice
	first int     // where the head starts in a mask
	kind  []int   // of each choice
	field [][]int // for each choice and each other feature, its field in an observation, or −1
}

var slotNumber = regexp.MustCompile(`\d+\.`)

func newFeatures(side *env.SideSpec, head int) *features {
	f, choices, sets := new(features), side.Heads[head].Choices, side.Sets()
	for _, before := range side.Heads[:head] {
		f.first += len(before.Choices)
	}
	var fieldNames []string
	var loose []int
	for field, name := range side.Fields {
		inSet := func(s env.Set) bool { return slices.Contains(slices.Concat(s.Fields...), field) }
		if !slices.ContainsFunc(sets, inSet) {
			fieldNames, loose = append(fieldNames, name), append(loose, field)
		}
	}
	kinds := slices.Clone(choices)
	for range choices {
		f.field = append(f.field, slices.Clone(loose))
	}
	for _, set := range sets {
		for _, field := range set.Fields[0] {
			fieldNames = append(fieldNames, "its "+anonymous(side.Fields[field], set.Members[0]))
		}
		for choice := range choices {
			fields := slices.Repeat([]int{-1}, len(set.Fields[0]))
			if member := slices.IndexFunc(set.Choices, func(aimed []int) bool { return slices.Contains(aimed, f.first+choice) }); member >= 0 {
				fields, kinds[choice] = set.Fields[member], strings.Replace(choices[choice], " "+set.Members[member], " N", 1)
			}
			f.field[choice] = append(f.field[choice], fields...)
		}
	}
	for _, kind := range kinds[1:] {
		if !slices.Contains(f.names, kind) {
			f.names = append(f.names, kind)
		}
	}
	for _, kind := range kinds {
		f.kind = append(f.kind, slices.Index(f.names, kind))
	}
	f.kinds, f.names = len(f.names), append(f.names, fieldNames...)
	return f
}

// anonymous takes a member's name out of one of its fields'.
func anonymous(field, member string) string {
	if slotNumber.MatchString(member + ".") {
		return strings.Replace(field, member+".", ".", 1)
	}
	return strings.Replace(field, "."+member+".", ".", 1)
}

// of returns one feature of a choice.
func (f *features) of(feature, choice int, observation []float32) float32 {
	switch {
	case feature < f.kinds && f.kind[choice] == feature:
		return 1
	case feature < f.kinds || f.field[choice][feature-f.kinds] < 0:
		return 0
	}
	return observation[f.field[choice][feature-f.kinds]]
}

// offered lists the choices in a mask, other than holding.
func (f *features) offered(mask []uint8) (choices []int) {
	for choice := 1; choice < len(f.kind); choice++ {
		if mask[f.first+choice] != 0 {
			choices = append(choices, choice)
		}
	}
	return choices
}
