package resilience_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals/resilience"
	"github.com/solarwar/solarwar/internal/fixture"
)

func analyse(overrides ...string) map[string]*resilience.Layer {
	game, layers := fixture.Must(env.Load("cinder-seed", overrides...)), map[string]*resilience.Layer{}
	report := fixture.Must(resilience.Analyse(game, game.Sides[0], 0, 2))
	for i := range report.Layers {
		layers[report.Layers[i].ID] = &report.Layers[i]
	}
	return layers
}

func delivered(l *resilience.Layer, strategy string) []float64 {
	return l.Attacks[slices.IndexFunc(l.Attacks, func(a resilience.Attack) bool { return a.Strategy == strategy })].Delivered
}

// Trust is a star of four regions about the directorate.
func TestAStarMeasuresAsItDoesByHand(t *testing.T) {
	star := analyse()["trust"]
	got := []float64{star.Giant, star.Connectivity, star.Concentration, star.Redundancy, star.Islanded, delivered(star, "degree")[0], delivered(star, "authority")[1]}
	if want := []float64{1, 1, 1, 1, 1, 0, 0.6}; !floats.EqualApprox(got, want, 1e-9) {
		t.Errorf("got %v, want %v", got, want)
	}
	if random := delivered(star, "random")[0]; math.Abs(random-0.8*0.8) > 0.07 {
		t.Errorf("a random loss leaves %v", random)
	}
}

func TestTheLayersFailDifferentlyAndNoAttackBeatsTheAdversarysFirstBlow(t *testing.T) {
	curves := map[string]bool{}
	layers := analyse()
	for id, l := range layers {
		curves[fmt.Sprintf("%.2f %.2f", delivered(l, "random"), delivered(l, "adversarial"))] = true
		for _, attack := range l.Attacks {
			if attack.Delivered[0] < delivered(l, "adversarial")[0] {
				t.Errorf("%s: %+v", id, attack)
			}
		}
	}
	if len(layers) != 7 || len(curves) != 7 {
		t.Errorf("%d layers fail in %d ways", len(layers), len(curves))
	}
}

func TestStandbyLinksRestoreInTheTimeOfTheirVerb(t *testing.T) {
	with := analyse()["communications"]
	without := analyse("sides.commonwealth.networks.layers.communications.links=[{between: [directorate, relay_1]}, {between: [relay_1, relay_2]}]",
		"sides.bloom.actions.network.verbs=[]")["communications"]
	if with.Restored <= 0 || *with.Restoration != 19*3600 || without.Restoration != nil {
		t.Errorf("%+v, and %+v", with, without)
	}
}
