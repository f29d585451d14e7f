package env_test

import (
	"slices"
	"testing"

	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/rng"
)

func TestAMillionDormantEntitiesAreNeverIntegrated(t *testing.T) {
	const dormant = 1_000_000
	g := load("formation", "technologies.astrometric_telescope.sensor.period=1000 years", "technologies.grit.debris.period=1000 years")
	crowded, empty := start(g, 1), start(g, 1)
	w, origin := crowded.World(), world.Origin{Tag: entity(crowded, "convoy").Tag(), Arc: entity(crowded, "convoy").Arc}
	w.Entities.Items, w.Phases.Items = slices.Grow(w.Entities.Items, dormant), slices.Grow(w.Phases.Items, dormant+100)
	for i := range dormant {
		origin.Lineage = rng.Key(i)
		w.Spawn(&origin).Charted = true
	}
	last := w.Entities.Items[len(w.Entities.Items)-1]

	everyone := players(g.Seats, "scripted")
	for ; !empty.Done(); play(empty, everyone, 1) {
		if len(w.Queue) != len(empty.World().Queue) {
			t.Fatalf("at step %d they have %d events waiting, against %d", empty.Steps(), len(w.Queue), len(empty.World().Queue))
		}
		play(crowded, everyone, 1)
	}
	if w.Entities.Items[len(w.Entities.Items)-1] != last || crowded.Digest() != empty.Digest() {
		t.Error("a dormant entity was touched, or changed the episode")
	}
}
