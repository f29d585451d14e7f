package env_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
)

// pulse fires once in the duel, with a perfect track, and returns how that fell on the courier.
func pulse(dodge bool, overrides ...string) (caught float64, spot audit.Spot, courier *world.Entity) {
	g := load("duel", append([]string{
		"entities.courier.cued={error: 1e-3 m, speed_error: 1e-6 m/s}", "entities.courier.at.offset=[3e6 km, 0 km, 0 km]",
		"technologies.fine_tracker.sensor.period=1 h", "entities.battery.starts.charge=1",
	}, overrides...)...)
	e := start(g, 1)
	courier = entity(e, "courier")
	lit := record(e, ofKind(audit.Lit))
	if dodge {
		order(e, g.Seats[1], 1, "thrust +along")
	}
	order(e, g.Seats[0], 1, "lase track 0")
	order(e, g.Seats[0], 3)
	for _, r := range *lit {
		caught, spot = r.Amount, r.Detail.(audit.Spot)
	}
	return caught, spot, courier
}

func TestABeamsIntensityFallsWithItsComputedArea(t *testing.T) {
	for _, distance := range []float64{1e9, 1.7e9, 3e9, 3.1e9} {
		caught, spot, _ := pulse(false, fmt.Sprintf("entities.courier.at.offset=[%v m, 0 m, 0 m]", distance))
		w := distance * math.Hypot(1.22*1.064e-6/100, 5e-9)
		if want := 1e9 * -math.Expm1(-12.5/math.Pi/(w*w)); !near(spot.Radius, w, 1e-3) || !near(caught, want, 1e-3) || spot.Miss > 0.1 {
			t.Errorf("at %v m it catches %v J of %+v, want %v J of a spot of %v m", distance, caught, spot, want, w)
		}
	}
}

func TestAPerfectBeamMissesWhatMovesWithinTheLightLag(t *testing.T) {
	const array = "technologies.pulsed_array.beam."
	perfect := []string{array + "aperture=100 km", array + "jitter=0 rad"}
	still, _, _ := pulse(false, perfect...)
	if dodged, _, _ := pulse(true, perfect...); still != 1e9 || dodged != 0 {
		t.Errorf("a still target catches %v J, and one that dodges %v", still, dodged)
	}
	// The burn lasts the ten seconds before the shot, which flies for ten more: ½ a 10² + a 10².
	_, spot, courier := pulse(true)
	if want := 150 * 770 / courier.Mass; !near(spot.Miss, want, 0.01) {
		t.Errorf("the true miss is %v m, want %v", spot.Miss, want)
	}
}

func TestOnlyABriefPulseAblatesAndALongOneWarms(t *testing.T) {
	caught, _, courier := pulse(false)
	full := load("duel").Scenario.Archetypes[1].Components[1].Armour.Mass
	if want := (0.9*caught - physics.Radiated(0.9*12.5, 1500)*0.01) / 3e6; !near(full-courier.Armour, want, 1e-9) {
		t.Errorf("%v kg boiled off, want %v", full-courier.Armour, want)
	}
	gentle, _, courier := pulse(false, "technologies.pulsed_array.beam.power=200 MW", "sides.shooter.actions.weapons.verbs.0.lase.for=5 s")
	if warmer := courier.Heat.Value - 300*2000*900; courier.Armour != full || !near(gentle, caught, 1e-3) || !near(warmer, 0.9*gentle, 0.01) {
		t.Errorf("the same energy over 5 s leaves %v kg of armour, and %v J of heat", courier.Armour, warmer)
	}
}

func TestAnArrayThatLosesItsClockLosesItsFocus(t *testing.T) {
	spot := func(clocked bool) (caught float64, s audit.Spot) {
		_, e, keeper := lighthouse()
		if !clocked {
			damage.Disable(e.World(), entity(e, "lighthouse"), 3)
		}
		lit := record(e, ofKind(audit.Lit))
		order(e, keeper, 1, "transmit to depot")
		return (*lit)[0].Amount, (*lit)[0].Detail.(audit.Spot)
	}
	caught, phased := spot(true)
	if _, loose := spot(false); !near(loose.Radius, 10*phased.Radius, 1e-6) || !near(caught, 20e6*120*math.Exp(-0.2*0.2), 1e-3) {
		t.Errorf("phased, %v J fall in %+v; unphased, %+v", caught, phased, loose)
	}
}

func TestAReceiverStoresItsShareUntilItIsFull(t *testing.T) {
	_, e, keeper := lighthouse()
	lit, depot := record(e, ofKind(audit.Lit)), entity(e, "depot")
	order(e, keeper, 1, "transmit to depot")
	caught := 0.0
	for _, r := range *lit {
		caught += r.Amount
	}
	if stored := depot.Energy.At(e.Now()); len(*lit) != 5 || !near(stored, 0.6*caught, 1e-12) {
		t.Errorf("%d slices brought %v J, and %v are stored", len(*lit), caught, stored)
	}
	if order(e, keeper, 2, "transmit to depot"); !near(depot.Energy.At(e.Now()), 10e9, 1e-12) {
		t.Errorf("it holds %v J", depot.Energy.At(e.Now()))
	}
}

func TestASailNeedsSightPowerAndAimAndMustShedItsHeat(t *testing.T) {
	pushed := func(names []string, overrides ...string) (speed, caught float64, kestrel *world.Entity) {
		g, e, keeper := lighthouse(overrides...)
		kestrel = entity(e, "kestrel")
		coasting, lit := kestrel.Arc, record(e, ofKind(audit.Lit))
		order(e, keeper, 1, names...)
		for _, r := range *lit {
			if r.Who == kestrel.Tag() {
				caught += r.Amount
			}
		}
		return kestrel.Arc.Moved(g.Scenario.Mu, e.Now()).V.Sub(coasting.Moved(g.Scenario.Mu, e.Now()).V).Norm(), caught, kestrel
	}
	push := []string{"transmit to kestrel"}
	speed, caught, kestrel := pushed(push)
	if !near(speed, 2*caught/physics.C/5000, 1e-3) || caught < 1e10 || kestrel.Heat.Value <= 250*5000*900 {
		t.Errorf("%v J gave it %v m/s and left %v J of heat", caught, speed, kestrel.Heat.Value)
	}
	for name, overrides := range map[string][]string{
		"behind a rock":                          {"entities.rock.at.offset=[0 km, 5000 km, 0 km]"},
		"behind a rock that is not on the chart": {"entities.rock.at.offset=[0 km, 5000 km, 0 km]", "entities.rock.charted=false"},
		"with no power":                          {"technologies.wings.collector.area=1 m^2", "entities.lighthouse.starts.charge=0"},
		"with no aperture":                       {"technologies.film.sail.diameter=1 cm"},
	} {
		if less, _, _ := pushed(push, overrides...); less > 1e-4*speed {
			t.Errorf("%s it gains %v m/s", name, less)
		}
	}
	if _, _, burnt := pushed(push, "technologies.film.sail.absorptance=0.9"); burnt.Lost(&load(fixture.Lighthouse()).Scenario.Archetypes[1]) == 0 {
		t.Error("a black sail survives the beam")
	}
}

func TestABeamDazzlesASensorThatFacesItUntilItRecovers(t *testing.T) {
	looks := func(facing string) (taken uint32, dazzled int) {
		g, e, keeper := lighthouse("entities.prowler.at.facing=" + facing)
		order(e, keeper, 4)
		blinded, before := record(e, ofKind(audit.Dazzled)), entity(e, "prowler").Parts[1].Uses
		order(e, keeper, 1, "lase track 0, widened to 50 m")
		order(e, keeper, 5)
		if look(e, g.Seats[2]).field(g.Seats[2], "own.camera.offline") != 0 {
			t.Error("it has not recovered")
		}
		return entity(e, "prowler").Parts[1].Uses - before, len(*blinded)
	}
	taken, dazzled := looks("[-1, 0, 0]")
	if averted, spared := looks("[1, 0, 0]"); dazzled != 1 || spared != 0 || averted != 6 || taken > 4 {
		t.Errorf("facing the beam, %d looks and %d dazzlings; facing away, %d and %d", taken, dazzled, averted, spared)
	}
}

func TestAnActiveSensorGivesItsSourceAwayAfterTheLightTime(t *testing.T) {
	g, e, _ := lighthouse()
	var lookedAt float64
	var warned []float64
	e.Watch(func(r audit.Record) {
		if p, ok := r.Detail.(audit.Perception); ok && p.Report.Post == 0 {
			lookedAt = r.Time
		} else if r.Kind == audit.Warned {
			warned = append(warned, r.Time-lookedAt)
		}
	})
	order(e, g.Seats[0], 3)
	var v belief.View
	e.Belief(g.Seats[2], &v)
	toward := entity(e, "lighthouse").Arc.Moved(g.Scenario.Mu, e.Now()).R.Sub(v.Here().R).Unit()
	if len(warned) != 3 || !near(warned[0], 1e8/physics.C, 1e-3) || v.Warning.From.Dot(toward) < 0.999 || e.World().Tallies[0].Located != 3 {
		t.Errorf("warnings came %v s after the looks, from %v", warned, v.Warning.From)
	}
	_, e, keeper := lighthouse("entities.lighthouse.at.facing=[0, 0, 1]")
	if order(e, keeper, 3); e.World().Tallies[0].Located != 0 {
		t.Error("a radar that looks elsewhere is noticed")
	}
}

func TestASailTearsRatherThanOutrunNewton(t *testing.T) {
	_, e, keeper := lighthouse("archetypes.kestrel.mass=1e-6 kg", "technologies.film.sail.absorptance=0")
	kestrel := entity(e, "kestrel")
	if order(e, keeper, 1, "transmit to kestrel"); kestrel.Works(0) || !(kestrel.Arc.V.Norm() < physics.NewtonianLimit) {
		t.Errorf("it flies at %v m/s", kestrel.Arc.V.Norm())
	}
}
