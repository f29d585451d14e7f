package env_test

import (
	"slices"
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/physics"
)

func breeding(overrides ...string) *stage { return newStage(overrides...).do(invader, "breed nursery") }

func TestProductionGoesAtThePaceOfItsTightestLimit(t *testing.T) {
	const energy = 4.9e12 // J, of a Seed
	for _, c := range []struct {
		scarce   belief.Limit
		override string
		pace     func(s *stage) float64 // Seeds a second
	}{
		{belief.ByTooling, "technologies.nursery.recipe.machine_time=100 days", func(*stage) float64 { return 4 / (100.0 * day) }},
		{belief.ByFeedstock, "technologies.gut.works.intake=1e-3 kg/s", func(*stage) float64 { return 4 * 1e-3 / 5000 }},
		{belief.ByCompute, "technologies.nursery.recipe.operations=1e21", func(*stage) float64 { return 4e14 / 1e21 }},
		{belief.ByPower, "technologies.leaf.collector.area=20000 m^2", func(s *stage) float64 {
			return 4 * 20000 * 0.3 * physics.Flux(3.828e26, s.root().Arc.Moved(s.World().Mu, s.Now()).R.Norm()) / energy
		}},
		{belief.ByCooling, "technologies.gut.works.radiates_at=340 K", func(s *stage) float64 {
			return (physics.Radiated(0.9*(4*1950+700), 340) - s.root().Load) / energy
		}},
	} {
		s := breeding(c.override, "scenario.duration=2 years").wait(3)
		work := &s.World().EstateOf(s.root()).Work
		for s.World().ArchetypeOf(s.root()).Components[work.Part].ID != "nursery" {
			s.Step()
		}
		if work.Limit != c.scarce || !near(work.Done.Rate, c.pace(s), 0.03) {
			t.Errorf("with %s it is held back by %s to %.3g a second, and not to %.3g", c.override, belief.Limits[work.Limit], work.Done.Rate, c.pace(s))
		}
	}
}

func TestASeedCostsItsMassCatalystEnergyAndTime(t *testing.T) {
	s := tracked("technologies.nursery.recipe.haste=0", "technologies.gut.works.upkeep=0 W")
	w, root := s.World(), s.root()
	w.Settle(root)
	lode, converted, began := w.EstateOf(root).Lode, w.Ledger.Converted, s.Now()
	for s.do(invader, "breed nursery"); s.count(audit.Made, "root") < 12; { // eleven were its own organs
		s.Step()
	}
	w.Settle(root)
	left, seconds := w.EstateOf(root).Lode, s.Now()-began
	if lode.Feedstock-left.Feedstock != 4900 || lode.Catalyst-left.Catalyst != 100 || seconds < 23*day/4 || !near(w.Ledger.Converted-converted, 4.9e12, 0.06) {
		t.Errorf("it took %v from %v, %.3g J and %.1f days", left, lode, w.Ledger.Converted-converted, seconds/day)
	}
	if len(s.all("seed")) > 0 || len(s.wait(4.25).all("seed")) != 1 {
		t.Error("it did not leave after four days of testing")
	}
}

func TestColoniesMultiplyUntilTheirFieldIsUsedUp(t *testing.T) {
	s := breeding("scenario.duration=900 days", "technologies.nursery.recipe.haste=0")
	var roots []int
	for !s.Done() {
		roots = append(roots, len(s.wait(75).all("root")))
	}
	last := len(roots) - 1
	if roots[1] < 3*roots[0] || roots[3] < 2*roots[1] || roots[last] > 40 || roots[last] < 20 || roots[last] > roots[last-3]+1 {
		t.Errorf("every 75 days there were %v", roots)
	}
}

func TestBeamsKillAYoungRootAndOnlySetBackABuriedOne(t *testing.T) {
	young := tracked("archetypes.root.controller.colony.matures=[]").do(ceres, "disable the radiators of track 0").wait(1)
	if len(young.all("root")) > 0 {
		t.Error("a Root with no cooling lives")
	}
	s := tracked().do(invader, "breed nursery").do(ceres, "disable the radiators of track 0").wait(1)
	if fronds := s.working(s.root(), "frond"); fronds != 0 || s.working(s.wait(20).root(), "frond") != 4 {
		t.Errorf("it had %v fronds, and after 20 days %v", fronds, s.working(s.root(), "frond"))
	}
}

func TestAnAttackThatOutpacesBreedingEndsIt(t *testing.T) {
	colonies := func(attack bool) int {
		s := tracked().do(invader, "breed nursery")
		for attack && len(s.all("root")) > 0 {
			s.do(ceres, "destroy track 0 with sail_driver").wait(3)
		}
		return len(s.wait(180).all("root"))
	}
	if left, unopposed := colonies(true), colonies(false); left > 0 || unopposed < 4 {
		t.Errorf("%d colonies are left, against %d unopposed", left, unopposed)
	}
}

func TestAnIsolatedStationMendsOnlyFromWhatIsBroughtToIt(t *testing.T) {
	panels := func(prepare func(*stage)) float64 {
		s := newStage()
		prepare(s)
		return s.working(s.wait(1).disable(s.entity(ceres), "rectenna", 1).wait(15).entity(ceres), "rectenna")
	}
	isolate := func(s *stage) { s.destroy("ceres_bastion") }
	joined, isolated := panels(func(*stage) {}), panels(isolate)
	stocked := panels(func(s *stage) {
		isolate(s.do(ceres, "move feedstock to ceres_command").do(ceres, "establish a depot at ceres_command").wait(5))
	})
	if joined != 6 || isolated != 5 || stocked != 6 {
		t.Errorf("it has %v of six panels when joined, %v when isolated, and %v with a stock", joined, isolated, stocked)
	}
}

func TestAnArkOutlivesItsCoolingByItsReserve(t *testing.T) {
	for cut, days := range map[int]float64{6: 35, 9: 20} {
		s := newStage()
		s.disable(s.entity("ceres_ark"), "ark_loop", cut).wait(50)
		i := slices.IndexFunc(s.records, ofKind(audit.Perished))
		if i < 0 || !near(s.records[i].Time, days*day, 0.05) || !near(s.figure(world.Population), 1-s.records[i].Amount/3e5, 1e-9) {
			t.Errorf("with %d loops cut, nobody dies on day %v, or the census does not count them", cut, days)
		}
		saved := newStage()
		if saved.disable(saved.entity("ceres_ark"), "ark_loop", cut).do(ceres, "repair ceres_ark").wait(90); cut == 6 && saved.figure(world.Population) < 1 {
			t.Error("a Lantern does not save it")
		}
	}
}

func TestAHostSplitsFromItsFieldAndMergesBack(t *testing.T) {
	s := newStage("entities.lineage_1.at.among=[field_1]").wait(3)
	settled := s.entity("field_5").Members
	damage.Scatter(s.World(), s.root())
	if s.Step(); settled != 39 || s.entity("field_5").Members != 40 || s.World().HostsOf(5).Spent == 0 {
		t.Errorf("the field had %d members, and then %d, with %+v", settled, s.entity("field_5").Members, s.World().HostsOf(5))
	}
}

func TestTheMoonKeepsItsDistanceFromTheEarth(t *testing.T) {
	for s := newStage(); !s.Done(); s.wait(1.75) {
		if d := s.apart(s.entity("moon"), s.entity("earth")); d < 3.5e8 || d > 4.1e8 {
			t.Fatalf("on day %v it is %.3g m away", s.Now()/day, d)
		}
	}
}
