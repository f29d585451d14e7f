package env_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/scenarios"
)

func TestLosingCollectorsCostsPowerGraduallyAndLosingAHubAtOnce(t *testing.T) {
	s, r, last := newStage(), rand.New(rand.NewPCG(1, 2)), 1.0
	for range 10 {
		for range 15 {
			swarm := s.entity(fmt.Sprint("swarm_", 1+r.IntN(3)))
			swarm.Members--
			s.World().Stir(swarm)
		}
		share := s.wait(2).figure(world.PowerShare)
		if share > last || last-share > 0.06 {
			t.Fatalf("15 of 300 farms took the power from %.3f to %.3f", last, share)
		}
		last = share
	}
	if critical := newStage().destroy("relay_2", "earth_clock").wait(2).figure(world.PowerShare); last < 0.6 || last > 0.7 || critical > 0.5 {
		t.Errorf("half the farms leave %.2f of the power, and two nodes %.2f", last, critical)
	}
}

func TestAnIslandWorksAloneAndHearsNothing(t *testing.T) {
	s := tracked().do(ceres, "island the subnet").wait(1)
	s.records = nil
	s.do(ceres, "share track 0").do(directorate, "delegate watch to ceres_command").do(ceres, "destroy track 0 with sail_driver").wait(5)
	if s.view(mars).Tracks[0].Confirmed || s.count(audit.Granted, "command_station") > 0 {
		t.Error("a letter crossed the cut")
	}
	if power := s.served(ceres, scenarios.Power); s.count(audit.Struck, "kestrel") == 0 || !near(power, 6.0/18, 1e-6) || s.served("ceres_helios", scenarios.Timing) != 1 {
		t.Errorf("its weapons, its own clock or its own third of its power (%v) failed it", power)
	}
}

func TestPowerComesBackByRepairReroutingReplacementOrAChangeOfAuthority(t *testing.T) {
	for name, c := range map[string]struct{ harm, cure func(*stage) }{
		"repair":      {func(s *stage) { s.destroy("ceres_bastion").disable(s.entity(ceres), "rectenna", 2) }, func(s *stage) { s.do(ceres, "repair ceres_command") }},
		"replacement": {func(s *stage) { s.disable(s.entity(ceres), "rectenna", 1) }, func(*stage) {}},
		"rerouting":   {func(s *stage) { s.destroy("relay_1") }, func(s *stage) { s.do(mars, "restore the graph") }},
		"authority": {func(s *stage) {
			stealKey(s)
			s.do(invader, "usurp mars_command")
		}, func(s *stage) { s.wait(12).do(mars, "rotate keys") }},
	} {
		s := newStage(quickTheft...)
		c.harm(s)
		harmed := s.wait(2).figure(world.PowerShare)
		if c.cure(s); harmed > 0.98 || s.wait(20).figure(world.PowerShare) < 0.999 {
			t.Errorf("%s takes the power from %.3f to %.3f", name, harmed, s.figure(world.PowerShare))
		}
	}
}

func TestThreeUsurpedRegionsGiveAwayTheClocks(t *testing.T) {
	s := newStage(quickTheft...)
	for i, region := range []string{mars, earth, ceres} {
		if s.figure(world.ClocksLost) > 0 {
			t.Fatalf("%d regions were enough", i)
		}
		s.do(invader, "steal the key of "+region, "usurp "+region).wait(2.25)
	}
	if !s.Done() || s.game.Spec.Endings[s.Ending()] != "alien_takeover" || s.Score(s.game.Sides[0]) > 0.05 {
		t.Errorf("the ending is %d, with a score of %v", s.Ending(), s.Score(s.game.Sides[0]))
	}
}

// arrivals returns when letters of a topic reached a seat.
func (s *stage) arrivals(id string, topic audit.Topic, from string) (times []float64) {
	for _, r := range s.records {
		if r.Kind == audit.Heard && r.Who == s.entity(id).Tag() && r.Other == s.entity(from).Tag() && r.Detail.(audit.Mail).Topic == topic {
			times = append(times, r.Time)
		}
	}
	return times
}

func TestAPolicyOvertakesEvidenceAndPaysForEachHop(t *testing.T) {
	s := newStage(inDoubt...)
	witness(directorate)(s)
	s.do(directorate, "publish evidence", "delegate contain to mars_command")
	policy := s.arrivals(mars, audit.PolicyTopic, directorate)[0] - day/4
	path := s.apart(s.entity(directorate), s.entity("relay_1")) + s.apart(s.entity("relay_1"), s.entity(mars))
	evidence := s.wait(1).arrivals(mars, audit.NoteTopic, directorate)[0]
	if !near(policy, 1e5/2e3+path/physics.C, 0.01) || !near(evidence, 1e8/2e3+policy, 0.005) {
		t.Errorf("the policy took %.0f s over %.0f light-seconds, and the evidence %.0f s", policy, path/physics.C, evidence)
	}
}

func TestOffersThatCrossInFlightAgree(t *testing.T) {
	s := newStage()
	recognised(s)
	fixture.Check(s.Choose(seat(s.game, invader), choice(seat(s.game, invader), "offer a truce to directorate")))
	s.do(directorate, "offer a truce to lineage_1")
	ours, theirs := &s.view(directorate).Staff.Pacts[0], &s.view(invader).Staff.Pacts[0]
	if early, _ := ours.Agreed(); early != belief.NoTerms {
		t.Error("it was agreed before either had understood the other")
	}
	s.wait(3)
	terms, since := ours.Agreed()
	if echoed, also := theirs.Agreed(); terms != belief.Truce || echoed != terms || also != since {
		t.Errorf("%+v and %+v", ours, theirs)
	}
	if before := s.wait(20).figure(world.UnderTruce); before != 0 || s.wait(12).figure(world.UnderTruce) != 0.5 {
		t.Error("it counts before it is verified, or never")
	}
	if s.do(invader, "breed nursery").wait(30).figure(world.UnderTruce) != 0 {
		t.Error("it still counts once the lineage has spread")
	}
}

func TestEscalatingWithoutEvidenceCostsCohesionAndARegionThatDefectsWithholdsItsWeapons(t *testing.T) {
	cohesion := func(evidence bool) (*stage, float32) {
		s := tracked("entities.directorate.policy=watch", "sides.commonwealth.polity.cohesion.per_escalation=0.3",
			"sides.bloom.polity.motives.options=[{id: refuge, weight: 19}, {id: conquest, weight: 1, hostile: [lineage_2]}]")
		if evidence {
			witness(directorate)(s)
			s.do(directorate, "publish evidence")
		}
		return s, s.do(directorate, "raise the ceiling to contain", "raise the ceiling to war").wait(2).view(ceres).Staff.Cohesion
	}
	_, justified := cohesion(true)
	s, blind := cohesion(false)
	if possible, _ := s.offers(ceres, "destroy track 0 with sail_driver"); justified < 0.7 || blind > 0.35 || possible || s.figure(world.PowerShare) > 0 {
		t.Errorf("cohesion is %v with evidence and %v without, when it can strike: %v", justified, blind, possible)
	}
}
