package env

import (
	"regexp"
	"slices"
)

// Set is a group of like things in a side's spaces, such as its track slots. A policy that treats
// every member alike has less to learn.
type Set struct {
	Name    string   `json:"name"`
	Members []string `json:"members"`
	Fields  [][]int  `json:"fields"`  // for each member, its fields in an observation
	Choices [][]int  `json:"choices"` // for each member, the places in a mask of the choices that are aimed at it
}

// setPatterns find a member's name in the names of fields and of choices.
var setPatterns = []struct {
	name          string
	field, choice *regexp.Regexp
}{
	{"track", regexp.MustCompile(`^(?:track|threat|sign|mark)(\d+)\.`), regexp.MustCompile(`\btrack (\d+)`)},
	{"sector", regexp.MustCompile(`^sector(\d+)\.`), regexp.MustCompile(`\bsector (\d+)`)},
	{"job", regexp.MustCompile(`^job\.([^.]+)\.`), regexp.MustCompile(`^transmit to (\S+)`)},
}

// Sets returns the side's groups that have several members, each with the same fields and choices.
func (s *SideSpec) Sets() (sets []Set) {
	var choices []string
	for _, head := range s.Heads {
		choices = append(choices, head.Choices...)
	}
	for _, pattern := range setPatterns {
		members, fields := byMember(s.Fields, pattern.field)
		_, aimed := byMember(choices, pattern.choice)
		set := Set{Name: pattern.name, Members: members}
		for _, member := range members {
			set.Fields, set.Choices = append(set.Fields, fields[member]), append(set.Choices, append([]int{}, aimed[member]...))
		}
		if len(members) > 1 && set.regular() {
			sets = append(sets, set)
		}
	}
	return sets
}

// Equal reports whether two sets are the same.
func (s Set) Equal(other Set) bool {
	return s.Name == other.Name && slices.EqualFunc(s.Fields, other.Fields, slices.Equal) && slices.EqualFunc(s.Choices, other.Choices, slices.Equal)
}

func (s Set) regular() bool {
	ragged := func(rows [][]int) bool {
		return slices.ContainsFunc(rows, func(row []int) bool { return len(row) != len(rows[0]) })
	}
	return !ragged(s.Fields) && !ragged(s.Choices)
}

func byMember(names []string, pattern *regexp.Regexp) (members []string, places map[string][]int) {
	places = map[string][]int{}
	for i, name := range names {
		if match := pattern.FindStringSubmatch(name); match != nil {
			if places[match[1]] == nil {
				members = append(members, match[1])
			}
			places[match[1]] = append(places[match[1]], i)
		}
	}
	return members, places
}
