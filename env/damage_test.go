package env_test

import (
	"fmt"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/drive"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
)

func TestAThrowStoresAndAnImpactReleasesTheKineticEnergy(t *testing.T) {
	g := load("intercept", "archetypes.warhead.mass=100 t", "archetypes.raider.mass=1e15 kg", "archetypes.raider.stored_energy=10 TJ",
		"technologies.warhead_driver.launcher.speed=10 km/s", "scenario.duration=1 h")
	e, raider := start(g, 1), seat(g, "raider")
	hits := record(e, ofKind(audit.Struck))
	order(e, raider, 1, "strike ark with warhead")
	if stored := 0.8 * (10e12 - entity(e, "raider").Energy.Value); !near(stored, 5e12, 1e-9) {
		t.Errorf("100 t at 10 km/s took %v J, before losses", stored)
	}
	order(e, raider, 400)
	if want := 5e12 * 20000 / 20100; len(*hits) != 1 || !near((*hits)[0].Amount, want, 1e-4) {
		t.Errorf("the hits are %+v, want one of %v J", *hits, want)
	}
}

func TestAWholeHullCanLoseItsMissionInManyWays(t *testing.T) {
	fail := func(part int) func(*env.Env, *world.Entity) {
		return func(e *env.Env, victim *world.Entity) { damage.Disable(e.World(), victim, part) }
	}
	for want, c := range map[string]struct {
		victim string
		harm   func(*env.Env, *world.Entity)
	}{
		"[sensing]":       {"lighthouse", fail(8)},
		"[timing]":        {"lighthouse", fail(3)},
		"[command]":       {"lighthouse", fail(4)},
		"[communication]": {"lighthouse", fail(5)},
		"[weapons]":       {"lighthouse", fail(6)},
		"[propulsion]":    {"prowler", func(e *env.Env, victim *world.Entity) { drive.Burn(e.World(), victim, vec.V{X: 100}) }},
		"[weapons sensing communication timing command]": {"lighthouse", func(e *env.Env, victim *world.Entity) {
			for range 4 { // with no radiator, its own quarters cook it in the end
				damage.Disable(e.World(), victim, 7)
			}
			for !e.Done() {
				e.Step()
			}
		}},
	} {
		_, e, _ := lighthouse("archetypes.lighthouse.mass=100 t", "archetypes.lighthouse.area=100 m^2")
		victim := entity(e, c.victim)
		c.harm(e, victim)
		var lost []string
		for capability, name := range belief.Capabilities {
			if victim.Lost(e.World().ArchetypeOf(victim)).Has(capability) {
				lost = append(lost, name)
			}
		}
		if fmt.Sprint(lost) != want || victim.Gone || e.World().Tallies[victim.Side].Crippled != 1 {
			t.Errorf("%s has lost %v, want %s", c.victim, lost, want)
		}
	}
}

func TestAnEmptyTankAtTheStartIsAMissionKill(t *testing.T) {
	_, e, _ := lighthouse("entities.prowler.starts.fuel=0")
	if e.Step(); !e.Terminated() {
		t.Error("the episode goes on")
	}
}

func TestACrackIsUnseenUntilItFailsAUnitAfterItsMeanLife(t *testing.T) {
	g := load(fixture.Lighthouse(), "technologies.fins.wear.mean_life=1e9 years", "archetypes.lighthouse.components=[{id: fins, count: 4}, {id: lamp}]",
		"sides.keepers.actions.plant.verbs=[]", "entities.lookout.reports_to=[]", "sides.keepers.actions.beam.verbs.transmit.to=[depot]", "scenario.duration=1 day")
	var delays []float64
	for seed := range uint64(400) {
		e := start(g, seed)
		station, before, failed := entity(e, "lighthouse"), look(e, g.Seats[0]), record(e, ofKind(audit.Disabled))
		if damage.Strike(e.World(), station, rng.Key(seed), 1e4); !look(e, g.Seats[0]).equal(before) {
			t.Fatal("the seat sees the crack")
		}
		order(e, g.Seats[0], g.Spec.Steps)
		for _, r := range *failed {
			delays = append(delays, r.Time)
		}
	}
	if len(delays) != 400 || !near(stat.Mean(delays, nil), hour, 0.15) {
		t.Errorf("%d of 400 cracks failed, after %v s on average", len(delays), stat.Mean(delays, nil))
	}
}

func TestWearFollowsItsHazardCurve(t *testing.T) {
	failures := func(temperature string) (n int) {
		g := load(fixture.Lighthouse(), "archetypes.lighthouse.mass=1e12 kg", "archetypes.lighthouse.components.fins={id: fins, count: 1000}",
			"technologies.fins.wear.mean_life=10 days", "entities.lighthouse.starts.temperature="+temperature)
		for seed := range uint64(40) {
			e := start(g, seed)
			failed := record(e, ofKind(audit.Disabled))
			order(e, g.Seats[0], g.Spec.Steps)
			n += len(*failed)
		}
		return n
	}
	// A hundred kelvin below the greatest halves the rate of one in ten days, and another hundred halves it again.
	if hot, cool := failures("500 K"), failures("400 K"); !near(float64(hot), 40*1000/60, 0.13) || !near(float64(cool), 40*1000/120, 0.18) {
		t.Errorf("%d failures at 500 K, and %d at 400 K", hot, cool)
	}
}

func TestARepairTakesItsComponentOfflineAndRestoresOneUnit(t *testing.T) {
	_, e, keeper := lighthouse()
	w, station := e.World(), entity(e, "lighthouse")
	if order(e, keeper, 1, "repair fins"); e.Conduct(keeper).Unavailable != 1 {
		t.Error("it can repair what is whole")
	}
	damage.Disable(w, station, 7)
	damage.Disable(w, station, 7)
	var online []int
	for order(e, keeper, 1, "repair fins"); len(online) < 4; e.Step() {
		online = append(online, station.Online(7))
	}
	if fmt.Sprint(online) != "[0 0 3 3]" || w.Tallies[0].Failed != 1 {
		t.Errorf("units online: %v, with %d counted as lost", online, w.Tallies[0].Failed)
	}
}

func TestDebrisStrikesInProportionToWhatIsSpread(t *testing.T) {
	hits := func(names ...string) (grains int) {
		g := load("thermal", "entities.shower.at={near: helios_1}", "technologies.radiator_loop.wear.mean_life=1e9 years",
			"technologies.radiator_loop.toughness=1 TJ", "technologies.radiator_loop.cracks.above=1 TJ", "technologies.civil_load.load.power=1 W")
		for seed := range uint64(20) {
			e := start(g, seed)
			struck := record(e, ofKind(audit.Struck))
			order(e, g.Seats[0], g.Spec.Steps, names...)
			grains += len(*struck)
		}
		return grains
	}
	flux := load("thermal").Scenario.Archetypes[2].Components[0].Debris.Flux
	spread := hits()
	if furled := hits("stow radiator_loop"); !near(float64(spread), 20*flux*96*hour*0.9*(12*28000+1e4)/4, 0.12) || furled > spread/15 {
		t.Errorf("%d grains strike it spread, and %d furled", spread, furled)
	}
}

func TestAShooterCanOnlyInferAKill(t *testing.T) {
	g := load("intercept", "sides.defence.link_loss=0", "sides.defence.baseline.parameters.commit_at=500 s")
	everyone := players(g.Seats, "scripted")
	var before, afterAKill, afterAMiss []float64
	for seed := range uint64(30) {
		e, v := start(g, seed), new(belief.View)
		for ; !e.Done(); play(e, everyone, 1) {
			e.Belief(g.Seats[0], v)
			for _, shot := range v.Shots {
				target := &v.Tracks[shot.Slot]
				if target.ID != shot.Track || shot.Arrival > e.Now() {
					continue
				}
				switch p := v.Wrecked(target); {
				case target.Misses > 0:
					afterAKill = append(afterAKill, p)
				case target.Epoch > shot.Arrival:
					afterAMiss = append(afterAMiss, p)
				default:
					before = append(before, p)
				}
			}
		}
	}
	unseen, gone, seen := stat.Mean(before, nil), stat.Mean(afterAKill, nil), stat.Mean(afterAMiss, nil)
	if !(unseen >= 0.5 && unseen < 0.7 && gone > 0.9 && slices.Max(afterAKill) < 1 && seen < 0.4 && slices.Min(afterAMiss) > 0) {
		t.Errorf("the odds of a wreck are %v before a look, %v once it is missed and %v once it is seen", unseen, gone, seen)
	}
}

func TestABlowSparesAFurledRadiator(t *testing.T) {
	left := func(orders ...string) int16 {
		_, e, keeper := lighthouse("technologies.fins.toughness=1 J", "technologies.fins.radiator.area=30 m^2", "technologies.fins.wear.mean_life=1e9 years", "archetypes.lighthouse.components.fins.count=400")
		order(e, keeper, 1, orders...)
		for blow := range rng.Key(5) {
			damage.Strike(e.World(), entity(e, "lighthouse"), blow.With(1), 100)
		}
		return entity(e, "lighthouse").Parts[7].Working
	}
	if spread, furled := left(), left("stow fins"); spread != 395 || furled != 400 {
		t.Errorf("of 400 units, %d are left when spread and %d when furled", spread, furled)
	}
}

func TestACrackGoesWithTheUnitThatHadIt(t *testing.T) {
	_, e, _ := lighthouse("archetypes.lighthouse.components.fins.count=1", "technologies.fins.toughness=1 GJ")
	w, station := e.World(), entity(e, "lighthouse")
	station.Cracked[7] = 1
	damage.Disable(w, station, 7)
	damage.Mend(w, station, 7)
	if damage.Fracture(w, station, 7); !station.Works(7) {
		t.Error("the old unit's crack failed the new one")
	}
}
