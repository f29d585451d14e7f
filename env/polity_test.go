package env_test

import (
	"slices"
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

func TestALineageThatIsProvokedCanRaidAtOnce(t *testing.T) {
	s := tracked("sides.bloom.polity.motives.options=[{id: refuge, weight: 1}]").armed(3)
	v := s.wait(1).view(invader)
	v.Assume(v.Model.Polity.Motives.Policy)
	if s.wait(1).do(invader, "raid ceres_ark").wait(1); s.count(audit.Launched, "vein") == 0 {
		t.Error("its Veins kept their peaceful terms")
	}
}

func TestADirectorateCanEscalateAgainOnceItsWarHasExpired(t *testing.T) {
	s := newStage("policies.war.valid_for=5 days").wait(6)
	if possible, _ := s.offers(directorate, "raise the ceiling to contain"); s.ceiling(directorate) != 0 || !possible {
		t.Errorf("its ceiling is %v, and it cannot raise that", s.ceiling(directorate))
	}
}

func TestADeclarationProtectsFromAUnitThatIsUnderWay(t *testing.T) {
	s := tracked("sides.commonwealth.actions.politics.verbs.declare_protected.to=[root]").do(ceres, "destroy track 0 with bus_rack")
	if s.do(directorate, "declare root protected").wait(50); s.count(audit.Launched, "thorn") > 0 {
		t.Error("the Thorn fired")
	}
}

func TestHarmThatDoesNotKillBreaksATruce(t *testing.T) {
	underTruce := func(choice string) float64 {
		s := tracked("sides.commonwealth.polity.verification=5 days").do(directorate, "recognise the other side's agency", "offer a truce to lineage_1")
		s.do(invader, "offer a truce to directorate").wait(10)
		return s.do(ceres, choice).wait(3).figure(world.UnderTruce)
	}
	if lit, burnt := underTruce("illuminate track 0"), underTruce("interdict track 0"); lit == 0 || burnt > 0 {
		t.Errorf("the share under truce is %v after a lidar, and %v after a beam", lit, burnt)
	}
}

func TestNoLossIsFeltAcrossANetworkBeforeItsLight(t *testing.T) {
	s := newStage("sides.commonwealth.networks.lag=20 s").wait(1)
	lost, light := s.Now(), s.apart(s.entity(mars), s.entity("relay_1"))/s.World().Light
	s.destroy("relay_1").wait(1)
	felt := slices.IndexFunc(s.records, func(r audit.Record) bool { return r.Kind == audit.Supplied && r.Time >= lost })
	if delay := s.records[felt].Time - lost; light < 60 || delay < light {
		t.Errorf("it is felt after %.0f s, and its light takes %.0f s", delay, light)
	}
}

func TestALostUnitStillCountsAgainstItsSidesCooling(t *testing.T) {
	s := newStage()
	cooling := func() float64 {
		w := s.wait(3).World()
		manufacturing := w.Realms[0].Service.Delivered(w.Sides[0].Networks, scenarios.Manufacturing)
		return (s.figure(world.Metabolism)-0.7*min(1, s.figure(world.PowerShare)))/0.15 - manufacturing
	}
	whole := cooling()
	s.destroy("ceres_ark")
	if after := cooling(); !near(whole, 1, 1e-9) || after > 0.99 {
		t.Errorf("its cooling goes from %v to %v", whole, after)
	}
}
