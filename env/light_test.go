package env_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/sensing"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/vec"
)

func TestAMessageMeetsARecipientThatChangesCourse(t *testing.T) {
	g := load(fixture.FarWatch(), "sides.commonwealth.link_loss=0", "scenario.decision_interval=1 h")
	for _, dodge := range []float64{0, 1e5, -1e5} {
		e := start(g, 1)
		w, governor, sentry := e.World(), entity(e, "governor"), entity(e, "sentry")
		origin := governor.Arc.R
		granted := record(e, func(r audit.Record) bool { return r.Kind == audit.Granted })
		fixture.Check(e.Choose(g.Seats[0], choice(g.Seats[0], "delegate weapons_hold to sentry")))
		e.Step()
		w.Coast(sentry)
		w.Kick(sentry, origin.Unit().Scale(dodge))
		play(e, players(nil, "idle"), 8)

		if len(*granted) != 1 {
			t.Fatalf("the policy arrived %d times", len(*granted))
		}
		arrival := (*granted)[0].Time
		place, _ := sentry.Arc.At(w.Mu, arrival)
		if want := place.Sub(origin).Norm() / physics.C; math.Abs(arrival-want) > 1e-6 || arrival < 3.9*3600 {
			t.Errorf("dodging at %v m/s, it arrived after %v s; light takes %v s", dodge, arrival, want)
		}
	}
}

func TestASensorSeesThePastUntilTheNewsArrives(t *testing.T) {
	e := start(load(fixture.FarWatch(), "scenario.decision_interval=1 s", "scenario.duration=1 h"), 1)
	w, tug, idle := e.World(), entity(e, "tug"), players(nil, "idle")
	unchanged := tug.Arc
	eye := tug.Arc.R.Add(vec.V{Z: 100.5 * physics.C})
	for range 5 { // more changes than a short history would hold
		play(e, idle, 2)
		w.Coast(tug)
		w.Kick(tug, vec.V{X: 1000})
	}
	w.Vanish(tug)

	for ; w.Now < 120; e.Step() {
		phase, position, _ := w.Seen(tug, eye)
		_, before, _ := unchanged.Retarded(w.Mu, w.Light, w.Now, eye)
		got, want := "gone", "gone"
		switch {
		case phase != nil && position == before:
			got = "coasting"
		case phase != nil:
			got = "burning"
		}
		switch {
		case w.Now < 102.5:
			want = "coasting"
		case w.Now < 110.5:
			want = "burning"
		}
		if got != want {
			t.Fatalf("at %v s it looks %s, want %s", w.Now, got, want)
		}
	}
	handle := tug.Handle
	if play(e, idle, 500); w.Entities.Get(handle) != nil {
		t.Error("it is kept after its last light has passed every sensor")
	}
}

func TestMissesAndFalseAlarmsComeAtTheirStatedRates(t *testing.T) {
	const looks = 4000
	g := load("intercept", "technologies.search_radar.sensor.glint=0", "technologies.search_radar.sensor.cells=1e9",
		"archetypes.raider.radar_cross_section=0.35 m^2", "archetypes.battery.stored_energy=1 PJ", "entities.courier.count=0")
	e := start(g, 1)
	w, battery, raider := e.World(), entity(e, "battery_1"), entity(e, "raider")
	radar := w.ArchetypeOf(battery).Components[0].Sensor
	snr := radar.Derived.Receiver.SNR(radar.Counts(0.35, raider.Arc.R.Sub(battery.Arc.R).Norm()))
	want := physics.DetectionProbability(snr, radar.Derived.Threshold)

	var detected, falseAlarms float64
	for range looks {
		sensing.Look(w, battery, 0, battery.Facing)
		for _, origin := range w.Origins {
			if origin == raider.Tag() {
				detected += 1.0 / looks
			} else {
				falseAlarms += 1.0 / looks
			}
		}
	}
	if want < 0.05 || want > 0.95 || math.Abs(detected-want) > 0.03 || math.Abs(falseAlarms-1) > 0.06 {
		t.Errorf("detected %.3f of the time, want %.3f; %.3f false alarms a look, want 1", detected, want, falseAlarms)
	}
}

func TestUnderEqualOrdersTheDecisionIntervalChangesNothing(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		interval := load(path).Spec.Interval
		history := func(stride int) (lines []string) {
			g := load(path, fmt.Sprint("scenario.decision_interval=", interval/float64(stride), " s"))
			e := start(g, 5)
			e.Watch(func(r audit.Record) {
				if r.Kind != audit.Trespassed { // nearness is judged once a decision
					lines = append(lines, fmt.Sprint(r.Time, r.Kind, r.Who, r.Other, r.Amount))
				}
			})
			for ; !e.Done(); e.Step() {
				for _, seat := range g.Seats {
					if action := make([]int32, len(seat.Side.Heads)); e.Steps()%stride == 0 {
						seat.Side.Sample(look(e, seat).permitted, uint64(e.Now())<<8|uint64(seat.Index), action)
						fixture.Check(e.Choose(seat, action))
					}
				}
			}
			return append(lines, fmt.Sprint(e.Score(g.Sides[0])))
		}
		if coarse, fine := history(1), history(4); len(coarse) < 20 || !slices.Equal(coarse, fine) {
			t.Errorf("%d happenings differ from the %d at a quarter of the interval", len(coarse), len(fine))
		}
	})
}

func TestReadingAStateChangesNothing(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g := load(path)
		everyone, unread, read := players(g.Seats, "scripted,noise=0.05"), start(g, 2), start(g, 2)
		play(unread, everyone, toTheEnd)
		for read.Watch(func(audit.Record) {}); !read.Done(); play(read, everyone, 1) {
			read.Truth().Total()
			fixture.Must(read.Snapshot())
			for _, seat := range g.Seats {
				look(read, seat)
			}
		}
		if !bytes.Equal(fixture.Must(read.Snapshot()), fixture.Must(unread.Snapshot())) {
			t.Error("the watched episode ended differently")
		}
	})
}

func TestAHitNamesTheEventThatCausedIt(t *testing.T) {
	g := load("intercept")
	e := start(g, 1)
	hits := record(e, func(r audit.Record) bool { return r.Kind == audit.Struck })
	play(e, players(g.Seats, "scripted"), toTheEnd)
	for _, hit := range *hits {
		if hit.Event == 0 || hit.Cause == 0 || hit.Cause == hit.Event {
			t.Errorf("a hit at %v s is event %x, caused by %x", hit.Time, hit.Event, hit.Cause)
		}
	}
	if len(*hits) == 0 {
		t.Error("nothing was hit")
	}
}
