package scripted

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
)

func TestTheManualHasARowForEveryMethodWithItsParameters(t *testing.T) {
	page := string(fixture.Must(os.ReadFile(fixture.Path("docs/evaluation.md"))))
	row := func(start string) string { return regexp.MustCompile("(?m)^\\| `" + start + "\\b.*").FindString(page) }

	for name, blank := range methods {
		if row(name) == "" {
			t.Errorf("there is no row for `%s`", name)
			continue
		}
		rows := row(name) + row("rules") + row("forecast")
		for _, field := range append(reflect.VisibleFields(reflect.TypeOf(blank()).Elem()), reflect.VisibleFields(reflect.TypeFor[Forecast]())...) {
			key, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
			if key != "" && !regexp.MustCompile("[`.]"+key+"[`.]").MatchString(rows) {
				t.Errorf("the manual does not give `%s` for %s", key, name)
			}
		}
	}
}
