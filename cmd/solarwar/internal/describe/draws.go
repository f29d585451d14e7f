package describe

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/units"
	"github.com/solarwar/solarwar/scenarios"
)

// draws finds the priors by reflection, so that a new kind of prior is listed without a change here.
func draws(s *scenarios.Scenario) Section {
	t := table("draws", "Priors. A range is uniform, ± gives a standard deviation, ×/÷ a geometric one, and vectors are [radial, along, normal]:", "Of", "Parameter", "Prior")
	type owner struct {
		id     string
		priors [][2]string
	}
	for _, list := range []struct {
		kind  string
		items any
	}{{"side", s.Sides}, {"entity", s.Entities}, {"archetype", s.Archetypes}, {"technology", s.Technologies}} {
		var owners []owner
		for _, item := range reflect.ValueOf(list.items).Seq2() {
			owners = append(owners, owner{item.FieldByName("ID").String(), priors(item, "", "")})
		}
		for like := range runs(owners, func(o owner) string { return fmt.Sprint(o.priors) }) {
			for _, p := range like[0].priors {
				t.Add(list.kind+" "+code(foldEach(like, func(o owner) string { return o.id })), code(p[0]), p[1])
			}
		}
	}
	return t
}

// priors returns the path and the wording of each quantity in a value that is not fixed.
func priors(v reflect.Value, path, unit string) (found [][2]string) {
	if v = reflect.Indirect(v); !v.IsValid() {
		return nil
	}
	switch value := v.Interface().(type) {
	case rng.Dist:
		if value.Shape != rng.Fixed {
			return [][2]string{{path, prior(value, unit)}}
		}
	case [3]rng.Dist:
		if max(value[0].Shape, value[1].Shape, value[2].Shape) != rng.Fixed {
			return [][2]string{{path, fmt.Sprintf("[%s, %s, %s]", prior(value[0], unit), prior(value[1], unit), prior(value[2], unit))}}
		}
	default:
		for i := 0; v.Kind() == reflect.Struct && i < v.NumField(); i++ {
			field := v.Type().Field(i)
			if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "" || field.Anonymous {
				found = append(found, priors(v.Field(i), strings.Trim(path+"."+key, "."), field.Tag.Get("unit"))...)
			}
		}
	}
	return found
}

func prior(d rng.Dist, unit string) string {
	var values []string
	for _, value := range d.Values {
		values = append(values, strings.TrimSpace(units.Format(value, unit)))
	}
	switch {
	case len(values) == 0:
		return "0"
	case d.Shape == rng.Uniform:
		return values[0] + " to " + values[1]
	case d.Shape == rng.Normal:
		return values[0] + " ± " + values[1]
	case d.Shape == rng.LogNormal:
		return fmt.Sprintf("%s ×/÷ %g", values[0], d.Values[1])
	}
	return strings.Join(values, " or ")
}
