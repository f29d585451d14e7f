package env_test

import (
	"testing"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/fixture"
)

func tracks(e *env.Env, seat *env.Seat) (confirmed int) {
	var v belief.View
	for i := 0; e.Belief(seat, &v) && i < len(v.Tracks); i++ {
		if v.Tracks[i].Confirmed {
			confirmed++
		}
	}
	return confirmed
}

func TestASensorTooWeakToSeeATrackDoesNotCountAgainstIt(t *testing.T) {
	const camera = "technologies.infrared_camera.sensor."
	g, e := raidInSight(camera+"aperture=1 mm", camera+"period=8 s", camera+"passive.expected_range=15000 km", camera+"cells=1")
	if n := tracks(e, g.Seats[0]); n < 9 {
		t.Errorf("%d tracks of the raider and its eight rounds", n)
	}
}

func TestTracksAgeOutThoughNothingArrives(t *testing.T) {
	g, e := raidInSight("sides.defence.link_loss=1")
	battery, before := g.Seats[0], tracks(e, g.Seats[0])
	entity(e, battery.ID).Parts[0].Working = 0
	play(e, players(nil, "idle"), int(battery.Side.Knowledge.MaxAge/g.Spec.Interval)+1)
	if after := tracks(e, battery); before == 0 || after != 0 {
		t.Errorf("%d tracks before the radar failed, and %d long after", before, after)
	}
}

func TestARoundKeepsItsTargetThroughAnEmptyLook(t *testing.T) {
	kills := func(looks string) (n int) {
		g := load(fixture.FarWatch(), "archetypes.lance.controller.homing.looks="+looks)
		for seed := range uint64(20) {
			e := start(g, seed)
			destroyed := record(e, func(r audit.Record) bool { return r.Kind == audit.Destroyed })
			play(e, players(g.Seats, "scripted"), toTheEnd)
			n += len(*destroyed)
		}
		return n
	}
	// Two days out, the target is beyond the seeker's range, and its track is older than max_age.
	if usual, early := kills("[3 h, 20 min, 2 min, 15 s]"), kills("[2 days, 3 h, 20 min, 2 min, 15 s]"); usual < 20 || early < usual-3 {
		t.Errorf("%d kills, and %d with an early look", usual, early)
	}
}

func TestAnEnvThatWasNeverResetHasNothingToShow(t *testing.T) {
	g := load("intercept")
	if _, err := g.NewEnv().Snapshot(); err == nil || look(g.NewEnv(), g.Seats[0]).alive {
		t.Errorf("snapshot error: %v", err)
	}
}
