// Package htn commands the seats of a campaign by hierarchical task network planning. Compound tasks
// are decomposed by methods whose preconditions read the seat's belief and its doctrine, down to
// orders whose targets come from operational planners.
package htn

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
)

// Method is the name by which a scenario makes this its baseline.
const Method = "htn"

// Revision counts the changes that have altered its choices.
const Revision = 1

// Settings are its options, beside those that override a parameter of its doctrine.
type Settings struct {
	Doctrine string    `yaml:"doctrine,optional"`
	Contents string    `yaml:"contents,optional"`                    // of a doctrine's file, in unpadded URL-safe base 64
	Budget   int       `yaml:"budget" range:"[1,1e6]" default:"200"` // tasks that one plan may try, with every computer working
	Rules    string    `yaml:"rules" oneof:"obey ignore" default:"obey"`
	Forecast []float64 `yaml:"forecast" range:"(,)"`
}

type agent struct {
	Settings
	planner
	roots []*task // by seat
}

// New makes the agent for a side. Each option is key=value.
func New(side *env.Side, options []string) (env.Agent, error) {
	k, baseline := side.Knowledge, side.Seats[0].Baseline
	at := k.Places[&baseline.Method]
	if k.Polity == nil {
		return nil, config.Invalid("htn commands the seats of a polity, and %s in %s has none; try scripted", side.ID, k.ID)
	}
	var own, overrides []string
	for _, option := range options {
		if key, _, _ := strings.Cut(strings.TrimSpace(option), "="); slices.Contains([]string{"doctrine", "contents", "budget", "rules"}, key) || strings.HasPrefix(key, "forecast") {
			own = append(own, option)
		} else {
			overrides = append(overrides, option)
		}
	}
	a, parameters := &agent{planner: planner{repertoire: newRepertoire(side)}}, baseline.Parameters
	if baseline.Method != Method {
		parameters = nil
	}
	err := at.Apply(parameters, own, &a.Settings)
	if err == nil {
		err = a.indoctrinate(side, at, own, overrides)
	}
	if err == nil && len(a.Forecast) > 0 && (len(a.Forecast) != omens || len(side.Questions) == 0) {
		err = at.Errorf("a forecast has %d weights, and needs a side with a question", omens)
	}
	for _, seat := range side.Seats {
		a.roots = append(a.roots, domain(seat))
	}
	a.lawless = a.Rules == "ignore"
	a.prepare(k)
	return a, err
}

func (a *agent) indoctrinate(side *env.Side, at config.Position, own, overrides []string) (err error) {
	s, role := &a.Settings, "defender"
	if side.Knowledge.Polity.Motives != nil {
		role = "settler"
	}
	switch text, undecoded := base64.RawURLEncoding.DecodeString(s.Contents); {
	case undecoded != nil:
		return config.Invalid("a doctrine's contents are not unpadded URL-safe base 64: %v", undecoded)
	case len(text) > 0:
		a.planner.Doctrine, err = doctrine.Parse("doctrine", text, overrides...)
	case s.Doctrine == "":
		return at.Errorf("htn needs doctrine=NAME|FILE; the bundled ones are %s", strings.Join(doctrine.Bundled(), ", "))
	case config.IsPath(s.Doctrine) && !slices.ContainsFunc(own, namesFile):
		return at.Errorf("a scenario can name only a bundled doctrine, since a server opens no file; give the agent doctrine=%s", s.Doctrine)
	default:
		a.planner.Doctrine, err = doctrine.Load(s.Doctrine, overrides...)
	}
	if err == nil && a.Role != role {
		if s.Doctrine != "" && s.Contents == "" && len(own) > 0 {
			return config.Invalid("%s is a doctrine for a %s, and %s is a %s; see --side and --opponent", s.Doctrine, a.Role, side.ID, role)
		}
		return at.Errorf("%s is a doctrine for a %s, and %s is a %s", a.ID, a.Role, side.ID, role)
	}
	return err
}

// namesFile reports whether an option plainly names a doctrine's file, which is what a server looks for and refuses.
func namesFile(option string) bool {
	key, value, _ := strings.Cut(option, "=")
	return strings.TrimSpace(key) == "doctrine" && config.IsPath(value)
}

// domain returns a seat's topmost task.
func domain(seat *env.Seat) *task {
	switch {
	case seat.Side.Knowledge.Polity.Motives != nil:
		return leadLineage
	case seat.Number == 0 && len(seat.Subordinates) > 0:
		return direct
	}
	return holdRegion
}

func (*agent) Needs() env.Needs { return env.Needs{Memory: int(unsafe.Sizeof(memory{}))} }

func (a *agent) Act(b *env.Batch) error {
	for i := range b.Rows {
		row, p := &b.Rows[i], &a.planner
		p.row, p.View, p.mask = row, &row.Belief, row.PermitMask
		p.memory = (*memory)(unsafe.Pointer(unsafe.SliceData(row.Memory)))
		if p.lawless {
			p.mask = row.ActionMask
		}
		if p.decide(a.roots[row.Seat.Number], a.Budget); b.Scored && len(a.Forecast) > 0 {
			row.Forecast[0] = p.forecast(a.Forecast)
		}
		if d := row.Decision; d != nil {
			if d.Model = fmt.Sprintf("htn under %s, revision %d", a.ID, Revision); b.Scored && len(a.Forecast) > 0 {
				d.Forecast = new(row.Forecast[0])
			}
		}
	}
	return nil
}
