package env_test

import (
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/demand"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
)

func TestEveryLossOfPowerBecomesHeatAboard(t *testing.T) {
	// A radar's pulses would add to what leaves, so it is left out.
	g, e, keeper := lighthouse("archetypes.lighthouse.components.radar={id: dish}")
	w, station := e.World(), entity(e, "lighthouse")
	w.Settle(station)
	before := w.Ledger
	const load, light, charge = 2e6, 20e6, 10e6

	order(e, keeper, 1) // the store charges at its limit, and loses a fifth of that
	w.Settle(station)
	if got, want := w.Ledger.Converted-before.Converted, (load+0.2*charge)*g.Spec.Interval; !near(got, want, 1e-12) ||
		!near(station.Energy.Value, 10e9+0.8*charge*g.Spec.Interval, 1e-12) {
		t.Errorf("charging made %v J of heat, want %v, and left %v J in store", got, want, station.Energy.Value)
	}

	_, e, keeper = lighthouse("archetypes.lighthouse.components.radar={id: dish}", "technologies.dish.receiver.efficiency=1")
	w, station = e.World(), entity(e, "lighthouse")
	order(e, keeper, 1, "transmit to depot") // the lamp is half efficient, and draws on the store
	w.Settle(station)
	sunlit := physics.Flux(g.Scenario.Luminosity, physics.AU) * 1e5 * 0.25
	if want := (load + light) * g.Spec.Interval; !near(w.Ledger.Converted, want, 1e-12) ||
		!near(station.Energy.Value, 10e9-(load+2*light-sunlit)*g.Spec.Interval, 1e-9) {
		t.Errorf("beaming made %v J of heat, want %v, and left %v J in store", w.Ledger.Converted, want, station.Energy.Value)
	}
}

func TestAStoreNeverOverfillsOrGoesBelowEmpty(t *testing.T) {
	g := load(fixture.Lighthouse())
	everyone, emptied, filled := players(g.Seats, "idle,noise=0.4"), false, false
	for seed := range uint64(30) {
		for e := start(g, seed); !e.Done(); play(e, everyone, 1) {
			for _, entity := range living(e) {
				capacity := e.World().ArchetypeOf(entity).Energy
				share := entity.Energy.At(e.Now()) / max(1, capacity)
				if emptied, filled = emptied || capacity == 20e9 && share < 1e-6, filled || capacity == 20e9 && share > 1-1e-6; share < -1e-8 || share > 1+1e-8 {
					t.Fatalf("seed %d: %s holds %v of its capacity", seed, audit.Name(g.Scenario, entity.Tag()), share)
				}
			}
		}
	}
	if !emptied || !filled {
		t.Errorf("the test has no power: emptied %v, filled %v", emptied, filled)
	}
}

func TestCollectorsFollowTheInverseSquareOfTheirDistance(t *testing.T) {
	spare := func(distance string) float64 {
		_, e, _ := lighthouse("entities.lighthouse.at.orbit.semi_major_axis=" + distance)
		return e.World().PlantOf(entity(e, "lighthouse")).Spare + 2e6
	}
	if at1, at2 := spare("1 AU"), spare("2 AU"); !near(at1, 1361*1e5*0.25, 1e-3) || !near(at1/at2, 4, 1e-9) {
		t.Errorf("%v W at 1 AU, and %v W at 2", at1, at2)
	}
}

func TestAStationThatHasLostRadiatorsThrottlesItsBeam(t *testing.T) {
	beamed := func(lost int) (joules, temperature float64) {
		g, e, keeper := lighthouse("archetypes.lighthouse.mass=100 t", "technologies.wings.collector.area=1 km^2")
		station := entity(e, "lighthouse")
		for range lost {
			damage.Disable(e.World(), station, 7)
		}
		order(e, keeper, g.Spec.Steps, "transmit to depot")
		return e.World().Tallies[0].Spent.Energy, station.Heat.At(e.Now()) / e.World().ArchetypeOf(station).HeatCapacity()
	}
	whole, cool := beamed(0)
	if damaged, hot := beamed(3); !near(whole, 40e6*8*hour, 1e-6) || damaged > 0.6*whole || cool > 500 || hot < 480 || hot > 600 {
		t.Errorf("whole, it beams %v J and ends at %v K; damaged, %v J at %v K", whole, cool, damaged, hot)
	}
}

func TestFurledRadiatorsStoreExactlyTheHeatThatTheyWouldHaveShed(t *testing.T) {
	g, e, keeper := lighthouse("entities.lighthouse.starts.charge=1", "archetypes.lighthouse.components.radar={id: dish}",
		"archetypes.lighthouse.area=1e-6 m^2")
	w, station := e.World(), entity(e, "lighthouse")
	order(e, keeper, 5)
	spread, before := w.Phases.Get(station.Phase).Signature[1], w.Holdings(station).Heat
	order(e, keeper, 2, "stow fins")
	furled, stored := w.Phases.Get(station.Phase).Signature[1], w.Holdings(station).Heat-before
	if want := (station.Load + 2e6) * 2 * g.Spec.Interval; !near(stored, want, 1e-8) || furled > 1e-8*spread {
		t.Errorf("it stored %v J, want %v, and its brightness went from %v to %v", stored, want, spread, furled)
	}
	if order(e, keeper, 2); w.Phases.Get(station.Phase).Signature[1] < 1.05*spread {
		t.Error("it is no brighter once it must shed that heat")
	}
}

func TestANetworkShowsThePowerThatLeavesItsLedger(t *testing.T) {
	// In a band this wide, the photons of a black body at T follow T³, so two nodes can be told from one.
	g, e, keeper := lighthouse("technologies.camera.sensor.passive.band=[0.1 um, 10 cm]", "entities.lighthouse.starts.temperature=550 K")
	w, station := e.World(), entity(e, "lighthouse")
	for range 12 {
		order(e, keeper, 1)
		_, emitting := w.Emitting(station)
		even := float64(g.Scenario.Signature(0, emitting, physics.Equilibrium(emitting, w.Radiated(station)))[1])
		if shown := float64(w.Phases.Get(station.Phase).Signature[1]); shown > even || shown < 0.999*even {
			t.Fatalf("it shows %v, and an even glow of the %v W that leave it would show %v", shown, w.Radiated(station), even)
		}
	}
}

func TestAJobIsDoneOnlyByEnoughEnergyWithinItsWindow(t *testing.T) {
	done := func(agent string, overrides ...string) (served, lapsed int) {
		g := load("thermal", overrides...)
		e := start(g, 1)
		ends := record(e, func(r audit.Record) bool { return r.Kind == audit.Served || r.Kind == audit.Lapsed })
		play(e, players(g.Seats, agent), toTheEnd)
		value := 0.0
		for _, r := range *ends {
			if value += r.Amount; r.Kind == audit.Served {
				served++
			}
		}
		if demanded := e.World().Tallies[0].Demanded; !near(value, demanded, 1e-12) {
			t.Errorf("jobs worth %v ended, of %v", value, demanded)
		}
		return served, len(*ends) - served
	}
	const demand = "technologies.rectifier.receiver.demand."
	served, lapsed := done("scripted")
	_, all := done("idle")
	tooMuch, _ := done("random", demand+"energy=100 TJ")
	tooSoon, _ := done("random", demand+"window=1 min", demand+"notice=0 s")
	if served < 20 || served+lapsed != all || tooMuch+tooSoon > 0 {
		t.Errorf("%d served and %d lapsed, of %d; %d too large and %d too brief were served", served, lapsed, all, tooMuch, tooSoon)
	}
}

func TestAHotBeamDeratesInALine(t *testing.T) {
	_, e, keeper := lighthouse("entities.lighthouse.starts.temperature=530 K", "archetypes.lighthouse.mass=1e9 t")
	order(e, keeper, 1, "transmit to depot")
	if got, want := e.World().Tallies[0].Spent.Energy, 0.5*40e6*600; !near(got, want, 1e-3) {
		t.Errorf("halfway from 500 K to 560 K it used %v J, want %v", got, want)
	}
}

func TestEnergyThatComesBeforeAJobOpensIsNotCounted(t *testing.T) {
	e := start(load("thermal"), 1)
	for _, customer := range living(e) {
		if w := e.World(); w.ArchetypeOf(customer).Demand() != nil && w.PlantOf(customer).Job.Opens > 0 {
			if taken := demand.Serve(w, customer, 1e15); taken != 0 {
				t.Errorf("it took %v J", taken)
			}
			return
		}
	}
	t.Error("no job is yet to open")
}

func TestAReceiverChargesItsStoreWithinTheStoresLimits(t *testing.T) {
	_, e, keeper := lighthouse("archetypes.depot.components=[{id: dish}, {id: flywheels}]", "technologies.flywheels.storage.max_charge=1 kW", "entities.depot.starts.charge=0")
	order(e, keeper, 1, "transmit to depot")
	if got, want := entity(e, "depot").Energy.At(e.Now()), 0.8*1e3*600; !near(got, want, 1e-9) {
		t.Errorf("it stored %v J, want %v", got, want)
	}
}

func TestATaskKeepsItsSupply(t *testing.T) {
	_, e, keeper := lighthouse("scenario.decision_interval=1 min")
	stow := choice(keeper, "stow wings")[1] + int32(len(keeper.Side.Heads[0].Choices))
	idle := look(e, keeper).possible[stow]
	if order(e, keeper, 1, "transmit to depot"); idle != 1 || look(e, keeper).possible[stow] != 0 {
		t.Error("the collectors must be stowable before a beam, and not during it")
	}
}
