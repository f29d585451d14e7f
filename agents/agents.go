// Package agents is the registry of built-in agents. None of them can see the true world.
package agents

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/agents/htn"
	"github.com/solarwar/solarwar/agents/ppo"
	"github.com/solarwar/solarwar/agents/remote"
	"github.com/solarwar/solarwar/agents/scripted"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
)

// Revision counts the changes that have altered any built-in agent's choices.
const Revision = scripted.Revision + htn.Revision - 1

// Default plays every seat that nobody else does.
const Default = "scripted"

// Kind is a registered agent.
type Kind struct {
	Summary string
	// Outside marks one that dials an address, runs a command or opens a file, and so is never a server's opponent.
	Outside bool
	// New makes one for a side. settings are the key=value options of its own.
	New func(side *env.Side, settings []string) (env.Agent, error)
}

// Kinds holds the agents by name.
var Kinds = map[string]Kind{
	"idle":     {"always holds", false, withoutSettings(func(*env.Side) env.Agent { return idle{} })},
	"random":   {"takes any available choice, rules or no rules", false, withoutSettings(func(s *env.Side) env.Agent { return noisy{idle{}, s, 1} })},
	"scripted": {"the textbook method that the scenario names for each seat", false, scripted.New},
	"htn":      {"a planner for campaigns, under doctrine=NAME|FILE", false, htn.New},
	"ppo":      {"a trained network: the shipped one, or checkpoint=FILE|DIR", false, ppo.New},
	"remote":   {"a policy in any language that serves the Agent service: address=HOST:PORT", true, remote.New},
	"python":   {"a Python policy, started and stopped for you: policy=MODULE:FACTORY", true, remote.NewPython},
}

// Names returns the registered names in order.
func Names() []string { return slices.Sorted(maps.Keys(Kinds)) }

// Spec is an agent as a user names it: NAME[,key=value…].
type Spec struct {
	Label   string // for reports: the label option, or else the text as typed
	New     env.Factory
	Outside bool // as for its [Kind]

	weight float64
}

// Parse reads an agent's name and options. Every agent takes label=TEXT, and noise=P to take a
// random available action with probability P. Agents joined by "|" make a pool, by their weight=W.
func Parse(text string) (Spec, error) {
	var members []Spec
	for member := range strings.SplitSeq(text, "|") {
		spec, err := parseOne(member)
		if err != nil {
			return Spec{}, err
		}
		members = append(members, spec)
	}
	if len(members) == 1 {
		return members[0], nil
	}
	return pool(members), nil
}

func pool(members []Spec) (spec Spec) {
	var labels []string
	for _, member := range members {
		labels, spec.Outside = append(labels, member.Label), spec.Outside || member.Outside
	}
	spec.Label = strings.Join(labels, "|")
	spec.New = func(side *env.Side) (env.Agent, error) {
		var pool env.Pool
		for _, member := range members {
			agent, err := member.New(side)
			if err != nil {
				for _, made := range pool {
					_ = closeAgent(made.Agent) // the first fault is the one to report
				}
				return nil, err
			}
			pool = append(pool, env.Member{Agent: agent, Weight: member.weight})
		}
		return pool, nil
	}
	return spec
}

// contents finds a checkpoint or a doctrine that is given whole, which is too long for a message.
var contents = regexp.MustCompile(`contents=[^,]*`)

func parseOne(text string) (Spec, error) {
	name := contents.ReplaceAllString(text, "contents=…")
	at := config.Position{File: "agent " + name}
	options := strings.Split(text, ",")
	kind, ok := Kinds[strings.TrimSpace(options[0])]
	if !ok {
		return Spec{}, config.Invalid("%s", config.Unknown("agent", options[0], Names()))
	}

	spec := Spec{Label: name, Outside: kind.Outside}
	var common struct {
		Noise  float64 `yaml:"noise,optional" range:"[0,1]"`
		Weight float64 `yaml:"weight" range:"(0,)" default:"1"`
	}
	var commonSettings, settings []string
	for _, option := range options[1:] {
		switch key, value, _ := strings.Cut(option, "="); {
		case value == "":
			return spec, at.Errorf("%q is not key=value", option)
		case strings.TrimSpace(key) == "label":
			spec.Label = value
		case strings.TrimSpace(key) == "noise" || strings.TrimSpace(key) == "weight":
			commonSettings = append(commonSettings, option)
		default:
			settings = append(settings, option)
			spec.Outside = spec.Outside || strings.HasPrefix(strings.TrimSpace(key), "checkpoint") ||
				strings.HasPrefix(strings.TrimSpace(key), "doctrine") && config.IsPath(value)
		}
	}
	if err := at.Apply(nil, commonSettings, &common); err != nil {
		return spec, err
	}
	spec.weight = common.Weight
	spec.New = func(side *env.Side) (env.Agent, error) {
		agent, err := kind.New(side, settings)
		if err == nil && common.Noise > 0 {
			agent = noisy{agent, side, common.Noise}
		}
		return agent, err
	}
	return spec, nil
}

// Lookup is [Parse] for a server: it refuses an agent that reaches outside the process.
// The empty text is [Default].
func Lookup(text string) (env.Factory, error) {
	if text == "" {
		text = Default
	}
	spec, err := Parse(text)
	if spec.Outside {
		return nil, config.Invalid("a server plays only built-in opponents and opens no file, so not %s; send a checkpoint or a doctrine as contents=, or take the seats yourself", spec.Label)
	}
	return spec.New, err
}

func withoutSettings(build func(*env.Side) env.Agent) func(*env.Side, []string) (env.Agent, error) {
	return func(side *env.Side, settings []string) (env.Agent, error) {
		if len(settings) > 0 {
			key, _, _ := strings.Cut(settings[0], "=")
			return nil, config.Invalid("%s", config.Unknown("agent option", key, []string{"label", "noise", "weight"}))
		}
		return build(side), nil
	}
}
