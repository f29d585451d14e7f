package tournament

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/agents/htn"
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
)

// Sweep is an option of the agents, and the values to try.
type Sweep struct {
	Key    string
	Values []string
}

// UnmarshalText reads KEY=A,B,C.
func (s *Sweep) UnmarshalText(text []byte) error {
	key, values, _ := strings.Cut(string(text), "=")
	s.Key = strings.TrimSpace(key)
	for value := range strings.SplitSeq(values, ",") {
		s.Values = append(s.Values, strings.TrimSpace(value))
	}
	if s.Key == "" || len(s.Values) < 2 || slices.Contains(s.Values, "") {
		return config.Invalid("a sweep is KEY=A,B,C with two values or more, not %q", text)
	}
	return nil
}

type entrant struct {
	agents.Spec
	text    string   // as [agents.Parse] reads it
	values  []string // by sweep
	entered string   // its fingerprint at the start
}

var namedFiles = regexp.MustCompile(`,\s*(?:doctrine|checkpoint)\s*=([^,|]*)`)

// fingerprint hashes an entrant's options, and the files that they name as those are now.
func (e *entrant) fingerprint() string {
	parts := [][]byte{[]byte(e.text)}
	for _, path := range namedFiles.FindAllStringSubmatch(e.text, -1) {
		contents, _ := os.ReadFile(strings.TrimSpace(path[1])) // a bundled name or a folder has none
		parts = append(parts, contents)
	}
	return fmt.Sprintf("%x", sha256.Sum256(bytes.Join(parts, []byte{0})))
}

// doctrinesFor returns the bundled doctrines that can command a side.
func doctrinesFor(side *env.Side) []string {
	return slices.DeleteFunc(doctrine.Bundled(), func(name string) bool {
		_, err := htn.New(side, []string{"doctrine=" + name})
		return err != nil
	})
}

// enter returns each name at each point of the sweeps' grid. With no names it enters the default agent.
func enter(names []string, sweeps []Sweep) (entrants []entrant, err error) {
	if len(names) == 0 {
		names = []string{agents.Default}
	}
	for _, name := range names {
		e, err := newEntrant(name)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, e)
	}
	for i, sweep := range sweeps {
		if slices.ContainsFunc(sweeps[:i], func(s Sweep) bool { return s.Key == sweep.Key }) {
			return nil, config.Invalid("%s is swept twice", sweep.Key)
		}
		if len(entrants) <= MaxEntrants {
			entrants, err = sweep.over(entrants)
		}
		if err != nil {
			return nil, err
		}
	}
	if len(entrants) > MaxEntrants {
		return nil, config.Invalid("a side has at most %d entrants, counting each point of a sweep", MaxEntrants)
	}
	for i, e := range entrants {
		entrants[i].entered = e.fingerprint()
		if slices.ContainsFunc(entrants[:i], func(other entrant) bool { return other.Label == e.Label }) {
			return nil, config.Invalid("two entrants are called %s; give one a label=", e.Label)
		}
	}
	return entrants, nil
}

func newEntrant(name string) (e entrant, err error) {
	head, _, _ := strings.Cut(name, ",")
	head, e.text = strings.TrimSpace(head), name
	_, isAgent := agents.Kinds[head]
	switch known := slices.Concat(agents.Names(), doctrine.Bundled()); {
	case isAgent || strings.Contains(name, "|"):
	case slices.Contains(known, head) || config.IsPath(head):
		e.text = htn.Method + ",doctrine=" + name
	default:
		return e, config.Invalid("%s", config.Unknown("agent or doctrine", head, known))
	}
	if e.Spec, err = agents.Parse(e.text); e.Label == e.text {
		e.Label = name
	}
	return e, err
}

func (s Sweep) over(entrants []entrant) (varied []entrant, err error) {
	for _, e := range entrants {
		for _, value := range s.Values {
			option := "," + s.Key + "=" + value
			v := entrant{text: strings.ReplaceAll(e.text, "|", option+"|") + option, values: append(slices.Clone(e.values), value)}
			if v.Spec, err = agents.Parse(v.text); err != nil {
				return nil, err
			}
			v.Label = e.Label + option
			varied = append(varied, v)
		}
	}
	return varied, nil
}
