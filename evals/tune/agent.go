package tune

import (
	"math"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/config"
)

// variant is an agent as a user names it, in parts.
type variant struct {
	name    string
	options []string // each key=value
}

func parseVariant(text string) (variant, error) {
	if strings.Contains(text, "|") {
		return variant{}, config.Invalid("%s is a pool; tune one of its members", text)
	}
	parts := strings.Split(text, ",")
	return variant{strings.TrimSpace(parts[0]), parts[1:]}, nil
}

func (v variant) String() string { return strings.Join(append([]string{v.name}, v.options...), ",") }

func (v variant) without(keys ...string) variant {
	v.options = slices.DeleteFunc(slices.Clone(v.options), func(option string) bool {
		key, _, _ := strings.Cut(option, "=")
		return slices.Contains(keys, strings.TrimSpace(key))
	})
	return v
}

func (v variant) with(r Range, value float64) variant {
	v = v.without(r.Key)
	v.options = append(v.options, r.Key+"="+r.format(value))
	return v
}

// at returns the variant at a point of the unit cube that the ranges span.
func (v variant) at(ranges []Range, point []float64) variant {
	for i, r := range ranges {
		v = v.with(r, r.at(point[i]))
	}
	return v
}

// seat returns the match with this variant as its agent.
func (v variant) seat(match evals.Match) (_ *evals.Match, err error) {
	match.Agent, err = agents.Parse(v.String())
	return &match, err
}

func (v variant) check(match evals.Match) error {
	seated, err := v.seat(match)
	if err != nil {
		return err
	}
	return seated.Check()
}

// fit checks that the agent takes all the low bounds together, and all the high ones. It marks as
// whole the ranges in which it then refuses a fraction, since agents do not declare their options.
func (v variant) fit(match evals.Match, ranges []Range) ([]Range, error) {
	low, high := v, v
	for i, r := range ranges {
		if slices.ContainsFunc(ranges[:i], func(earlier Range) bool { return earlier.Key == r.Key }) {
			return nil, config.Invalid("%s has two ranges", r.Key)
		}
		low, high = low.with(r, r.Low), high.with(r, r.High)
	}
	for _, corner := range []variant{low, high} {
		if err := corner.check(match); err != nil {
			return nil, err
		}
	}
	ranges = slices.Clone(ranges)
	for i, r := range ranges {
		if r.Low == math.Trunc(r.Low) && r.High == math.Trunc(r.High) {
			ranges[i].whole = low.with(r, r.Low+0.5).check(match) != nil && high.with(r, r.High-0.5).check(match) != nil
		}
	}
	return ranges, nil
}

// baseline returns the parameters that make the side's baseline play as this variant. It returns
// nothing if none can: for another agent, for one with noise, or where the seats' own differ.
func (v variant) baseline(side *env.Side) string {
	own := v.without("label", "weight")
	if v.name != agents.Default || len(own.without("noise").options) != len(own.options) {
		return ""
	}
	var bySeat []string
	for _, seat := range side.Seats {
		var parameters *config.Node
		if err := (config.Position{}).Apply(seat.Baseline.Parameters, own.options, &parameters); err != nil {
			return ""
		}
		bySeat = append(bySeat, parameters.Flow())
	}
	if len(slices.Compact(bySeat)) > 1 {
		return ""
	}
	return bySeat[0]
}
