package config

import (
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/units"
)

// largest bounds every number, so that no product of a few of them overflows.
const largest = 1e30

var idPattern = regexp.MustCompile(`^[A-Za-z][A-Za-z0-9_.-]{0,63}$`)

func readScalar(n *Node, v reflect.Value, f field) error {
	if n.kind == null && v.Kind() == reflect.String && f.optional() {
		return nil
	}
	if n.kind != scalar {
		return f.errorf(n, "expected a single value")
	}
	switch v.Kind() {
	case reflect.String:
		if words := strings.Fields(f.Get("oneof")); len(words) > 0 && !slices.Contains(words, n.text) {
			return n.Errorf("%s", Unknown(f.name, n.text, words))
		}
		if f.name == "id" && !idPattern.MatchString(n.text) {
			return f.errorf(n, "%q must be a letter and then up to 63 letters, digits, dots, hyphens or underscores", n.text)
		}
		v.SetString(n.text)
	case reflect.Bool:
		b, err := strconv.ParseBool(n.text)
		if err != nil {
			return f.errorf(n, "expected true or false, not %q", n.text)
		}
		v.SetBool(b)
	default:
		x, err := f.number(n)
		if err == nil {
			err = f.within(n, x, n.text)
		}
		switch {
		case err != nil:
			return err
		case v.CanFloat():
			v.SetFloat(x)
		case x != math.Trunc(x) || math.Abs(x) > math.MaxInt32:
			return f.errorf(n, "expected a whole number below 2^31, not %s", n.text)
		default:
			v.SetInt(int64(x))
		}
	}
	return nil
}

func (f field) number(n *Node) (float64, error) {
	unit := f.Get("unit")
	if f.bare {
		// The one exception: duration_s: "180 day" is accepted as another spelling of duration.
		if x, err := units.Parse(n.text, unit); err == nil && f.name == "duration_s" {
			return x, nil
		}
		unit = ""
	}
	x, err := units.Parse(n.text, unit)
	if err != nil {
		return 0, f.errorf(n, "%v", err)
	}
	return x, nil
}

// within checks x against the field's range; what describes x in the message.
func (f field) within(n *Node, x float64, what string) error {
	interval := f.Get("range")
	if interval == "" {
		interval = "[0,)"
	}
	low, high, _ := strings.Cut(interval[1:len(interval)-1], ",")
	openLow, openHigh := interval[0] == '(', interval[len(interval)-1] == ')'
	bound := func(text string) float64 { b, _ := strconv.ParseFloat(text, 64); return b }
	refuse := func(relation, limit string) error {
		return f.errorf(n, "%s must be %s %s", what, relation, strings.TrimSpace(limit+" "+f.Get("unit")))
	}
	switch {
	case !(math.Abs(x) <= largest) || x != 0 && math.Abs(x) < 1/largest:
		return refuse("in size between 1e-30 and", "1e30")
	case low != "" && openLow && x <= bound(low):
		return refuse("above", low)
	case low != "" && x < bound(low):
		return refuse("at least", low)
	case high != "" && openHigh && x >= bound(high):
		return refuse("below", high)
	case high != "" && x > bound(high):
		return refuse("at most", high)
	}
	return nil
}

// distribution reads a value, or a shape with its values, all of whose draws must be in range.
func (p Places) distribution(n *Node, f field) (rng.Dist, error) {
	if n.kind != mapping {
		var x float64
		err := p.value(n, reflect.ValueOf(&x).Elem(), f)
		return rng.Exactly(x), err
	}
	shapes := []string{rng.Uniform: "uniform", rng.Normal: "normal", rng.LogNormal: "lognormal", rng.Choice: "choice"}
	if len(n.items) != 1 {
		return rng.Dist{}, f.errorf(n, "a distribution has one key, such as {uniform: [low, high]}")
	}
	values := n.items[0]
	shape := slices.Index(shapes, values.key)
	if shape < 1 {
		return rng.Dist{}, f.errorf(n, "%s", Unknown("distribution", values.key, shapes[1:]))
	}
	d := rng.Dist{Shape: rng.Shape(shape)}
	if values.kind != list || len(values.items) == 0 || d.Shape != rng.Choice && len(values.items) != 2 {
		return d, f.errorf(n, "write uniform: [low, high], normal: [mean, deviation], lognormal: [median, factor] or choice: [a, b, …]")
	}
	for i, item := range values.items {
		reader := f
		if d.Shape == rng.LogNormal && i == 1 {
			reader = field{name: f.name}
		}
		x, err := reader.number(item)
		if err != nil {
			return d, err
		}
		d.Values = append(d.Values, x)
	}
	low, high := d.Bounds()
	if d.Shape == rng.Uniform && d.Values[0] > d.Values[1] || d.Shape == rng.LogNormal && d.Values[0] <= 0 || !(low <= high) {
		return d, f.errorf(n, "needs low ≤ high, a deviation of 0 or more, or a positive median and a factor of 1 or more")
	}
	if err := f.within(n, low, "its least draw"); err != nil {
		return d, err
	}
	return d, f.within(n, high, "its greatest draw")
}
