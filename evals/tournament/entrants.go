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
	if s.Key == "" || len(s.Values) < 2 || slices.Contains(s.Values, "") || len(slices.Compact(slices.Sorted(slices.Values(s.Values)))) < len(s.Values) {
		return config.Invalid("a sweep is KEY=A,B,C with two values or more, all different, not %q", text)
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
	for _, sweep := range sweeps {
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

// everyMember adds an option to an agent, or to each of a pool.
func everyMember(text, option string) string {
	return strings.ReplaceAll(text, "|", option+"|") + option
}

func newEntrant(name string) (e entrant, err error) {
	members := strings.Split(name, "|")
	for i, member := range members {
		head, _, _ := strings.Cut(member, ",")
		if head = strings.TrimSpace(head); slices.Contains(doctrine.Bundled(), head) || config.IsPath(head) {
			members[i] = htn.Method + ",doctrine=" + member
		} else if !slices.Contains(agents.Names(), head) {
			return e, config.Invalid("%s (a file's name needs a dot or a slash)", config.Unknown("agent or doctrine", head, slices.Concat(agents.Names(), doctrine.Bundled())))
		}
	}
	e.text = strings.Join(members, "|")
	if e.Spec, err = agents.Parse(e.text); e.Label == e.text {
		e.Label = name
	}
	return e, err
}

func (s Sweep) over(entrants []entrant) (varied []entrant, err error) {
	for _, e := range entrants {
		if strings.Contains(strings.ReplaceAll(e.text, " ", ""), ","+s.Key+"=") {
			return nil, config.Invalid("%s is swept, and %s already has a value of it", s.Key, e.Label)
		}
		for _, value := range s.Values {
			option := "," + s.Key + "=" + value
			v := entrant{text: everyMember(e.text, option), values: append(slices.Clone(e.values), value)}
			if v.Spec, err = agents.Parse(v.text); err != nil {
				return nil, err
			}
			v.Label = everyMember(e.Label, option)
			varied = append(varied, v)
		}
	}
	return varied, nil
}
