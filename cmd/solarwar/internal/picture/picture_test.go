package picture

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/fixture"
)

func TestAMapAndATemperatureAreThoseOfTheScenario(t *testing.T) {
	film := fixture.Must(shoot(fixture.Must(env.Load("intercept", "entities.farm.at.offset=[30 km, -200 km, 0 m]", "archetypes.habitat.temperature=280 K")), 0))
	for y, want := range map[string]float64{"radial": 30e3, "along": -200e3, "temperature": 280} {
		c := fixture.Must(newChart(film, &Panel{X: "time", Y: y, Origin: "ark", Show: []string{"farm"}}, new(legend)))
		if first := c.trails[0].points[0]; len(c.trails) != 1 || first.X != 0 || first.Y < want-0.01 || first.Y > want+0.01 {
			t.Errorf("%s: the first of %d paths starts at %v, not %g", y, len(c.trails), first, want)
		}
	}
}

func TestEveryUnknownNameInAPanelIsReported(t *testing.T) {
	panel := Panel{X: "east", Y: "nroth", Show: []string{"curier"}, Marks: []string{"hti"}, Origin: "marcy"}
	_, err := Draw(fixture.Must(env.Load("duel")), &Settings{Panels: []Panel{panel, panel}})
	for _, want := range []string{`"nroth"`, `"curier"`, `"hti"`, `"marcy"`, "seen_from"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v does not mention %s", err, want)
		}
	}
}

func TestSimplifyKeepsCornersAndReversals(t *testing.T) {
	path := []vg.Point{{}, {X: 5, Y: 0.1}, {X: 10}, {X: 10, Y: 20}, {X: 10, Y: 10}}
	if got, want := simplify(path), slices.Delete(slices.Clone(path), 1, 2); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
