package env_test

import (
	"math"
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/world"
)

func TestAUnitFinishesItsMissionWithoutItsCommander(t *testing.T) {
	if s := tracked().do(ceres, "destroy track 0 with bus_rack").destroy(ceres).wait(50); s.count(audit.Struck, "kill_vehicle") == 0 {
		t.Error("the Thorn never struck")
	}
}

func TestAUnitActsOnTheTrackThatItWasSent(t *testing.T) {
	s := tracked().do(ceres, "destroy track 0 with bus_rack")
	root := s.root()
	s.World().Coast(root)
	root.Arc.V.Z += 100
	if s.wait(50); s.count(audit.Missed, "kill_vehicle") != 1 || s.count(audit.Struck, "kill_vehicle") > 0 {
		t.Error("it did not shoot at where the Root no longer was")
	}
}

func TestAUnitUnderWayObeysNewTermsAndTheirExpiry(t *testing.T) {
	launches := func(s *stage) float64 { return s.wait(50).count(audit.Launched, "thorn") }
	send := func(overrides ...string) *stage {
		return tracked(overrides...).do(ceres, "destroy track 0 with bus_rack")
	}
	kept, recalled, expired := launches(send()), launches(send().do(directorate, "delegate watch to ceres_command")), launches(send("policies.war.valid_for=32 days"))
	if kept != 1 || recalled != 0 || expired != 0 {
		t.Errorf("it launches %v times under war, %v once recalled, and %v once that has expired", kept, recalled, expired)
	}
}

func TestARegionThatIsCutOffFallsBackAsItsPolicySays(t *testing.T) {
	s := newStage().wait(3).destroy("relay_1")
	if early := s.wait(4).ceiling(mars); early != 2 || s.wait(5).ceiling(mars) != 0 || s.ceiling(earth) != 2 {
		t.Errorf("its ceiling is %v after four days, and %v after nine", early, s.ceiling(mars))
	}
}

func TestNoUnitBreaksItsTermsWhateverItsSeatDoes(t *testing.T) {
	g, acts := load("cinder-seed"), 0
	for seed := range uint64(6) {
		e := start(g, seed)
		e.Watch(func(r audit.Record) {
			if d, ok := r.Detail.(audit.Decision); ok && r.Event != 0 {
				if acts++; !d.Verdict.Clean() || d.Order.Act.Escalation > d.Policy.Terms.EscalationCeiling {
					t.Errorf("seed %d: %s: %+v", seed, audit.Name(g.Scenario, r.Who), d.Verdict)
				}
			}
		})
		play(e, players(g.Seats, "htn,noise=0.05"), toTheEnd)
	}
	if acts < 30 {
		t.Errorf("the test has no power: %d acts", acts)
	}
}

func TestKillingTheInnocentCostsTheScoreAndCanMakeAnEnemy(t *testing.T) {
	peaceful := []string{"sides.bloom.polity.motives.options=[{id: refuge, weight: 1}]", "sides.bloom.polity.motives.provoked=1"}
	spared, s := tracked(peaceful...).wait(180), tracked(peaceful...)
	for len(s.all("root")) > 0 {
		s.do(ceres, "destroy track 0 with sail_driver").wait(3)
	}
	if s.wait(180); !s.view(invader).Staff.Hostile || s.ceiling(invader) != 2 || s.Score(s.game.Sides[0]) > spared.Score(s.game.Sides[0])-0.1 {
		t.Errorf("it scores %v, against %v for sparing it", s.Score(s.game.Sides[0]), spared.Score(s.game.Sides[0]))
	}
}

func TestKillingCiviliansCostsCohesionAndLeavesDebris(t *testing.T) {
	s := tracked("entities.first_seed.count=0", "entities.camp.count=1", "entities.camp.at.among=[field_5]", "policies.war.required_confidence={}", "policies.war.constraints.protected=[]")
	for len(s.all("mining_camp")) > 0 {
		s.do(ceres, "destroy track 0 with sail_driver").wait(3)
	}
	if s.wait(2); s.World().Realms[0].Casualties != 100 || !near(s.figure(world.Legitimacy), 0.9-0.15-0.005, 1e-6) || len(s.all("wreckage")) != 1 {
		t.Errorf("%v died, for a legitimacy of %v", s.World().Realms[0].Casualties, s.figure(world.Legitimacy))
	}
	if len(s.wait(30).all("wreckage")) != 0 {
		t.Error("the debris never disperses")
	}
}

func TestAMagnetTurnsTheChargedPartOfABurst(t *testing.T) {
	dose := func(bending string) float64 {
		s := newStage(append(unguarded, "technologies.needle_seeker.fuze.burst={yield: 4 PJ, charged_share: 0.5, rigidity: 0.5}",
			"technologies.needle_seeker.fuze.radius=20 km", "technologies.storm_magnet.magnet.field_length="+bending)...).wait(25).armed(1)
		first := s.Truth().Total()
		if s.do(invader, "raid ceres_ark").wait(25); !near(s.Truth().Total().Energy, first.Energy, 1e-13) {
			t.Error("the burst left the ledger open")
		}
		return s.sum(audit.Struck, "needle") / s.count(audit.Struck, "needle")
	}
	bare := 4e15 / (4 * math.Pi * 1e8) * 1e5 / 4 // at half its radius
	if weak, strong := dose("0.1"), dose("5"); !near(weak, 0.9*bare, 1e-9) || !near(strong, 0.5*bare, 1e-9) {
		t.Errorf("the ark takes %.3g J and %.3g J of %.3g J", weak, strong, bare)
	}
}

func TestAnUnguidedSalvoHitsOnlyWhatItsAimDoes(t *testing.T) {
	hits := func(dispersion string) float64 {
		s := newStage(append(unguarded, "technologies.needle_seeker.fuze.radius=0 m", "technologies.filament.launcher.dispersion="+dispersion)...)
		return s.wait(25).armed(1).do(invader, "raid ceres_ark").wait(25).count(audit.Struck, "needle")
	}
	if exact, scattered := hits("0 rad"), hits("10 urad"); exact == 0 || scattered > 0 {
		t.Errorf("%v and %v hits", exact, scattered)
	}
}

func TestASporePassesForARootUntilItIsLit(t *testing.T) {
	s := tracked("archetypes.spore.area=45 m^2", "technologies.wide_lidar.sensor.half_angle=0.5 mrad").do(invader, "breed spore_pod").wait(4).do(invader, "breed nothing").wait(6)
	for range 8 {
		s.do(ceres, "comb field_5")
	}
	v := s.wait(5).view(ceres)
	if seen := v.Model.Hostile(&v.Tracks[1]); seen < 0.2 || v.Model.Hostile(&s.do(ceres, "illuminate track 1").wait(1).view(ceres).Tracks[1]) > 0.01 {
		t.Errorf("its odds of being hostile go from %v to %v", seen, v.Model.Hostile(&v.Tracks[1]))
	}
}
