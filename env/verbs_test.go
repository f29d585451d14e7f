package env_test

import (
	"slices"
	"testing"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/indicator"
	"github.com/solarwar/solarwar/scenarios"
)

// effect says that a choice raises a gauge, against holding or against another choice.
type effect struct {
	seat, choice, against string
	overrides             []string
	before, after         func(*stage) // in both arms
	days                  float64
	gauge                 func(*stage) float64
}

func (e *effect) measure(name string) float64 {
	s := tracked(e.overrides...)
	if e.before != nil {
		e.before(s)
	}
	if s.records = nil; name != "" {
		s.do(e.seat, name)
	} else {
		s.Step()
	}
	if e.after != nil {
		e.after(s)
	}
	return e.gauge(s.wait(e.days))
}

// sharpness sums the precision of the bearings that a stage's pickets have taken.
func sharpness(s *stage) (sum float64) {
	for _, r := range s.records {
		if p, ok := r.Detail.(audit.Perception); ok {
			for _, d := range p.Detections {
				sum += 1 / d.Variance
			}
		}
	}
	return sum
}

func quieten(s *stage) { s.do(invader, "work at 33%", "breed nursery").wait(1) }

func raided(s *stage) { s.do(invader, "raid ceres_ark", "raid ceres_ark") }

func withVeins(s *stage) { s.armed(3) }

func breachedArk(s *stage) { s.disable(s.entity("ceres_ark"), "ark_loop", 2).wait(1) }

func arkLoops(s *stage) float64 { return s.working(s.entity("ceres_ark"), "ark_loop") }

func hostility(id string) func(*stage) float64 {
	return func(s *stage) float64 { return float64(s.view(id).Staff.Hostility[1]) }
}

func witness(id string) func(*stage) {
	return func(s *stage) { s.view(id).Learn([scenarios.MaxParties]belief.Signs{1: belief.Attacked}) }
}

func heard(terms belief.Terms) func(*stage) float64 {
	return func(s *stage) float64 { return indicator.Of(s.view(invader).Staff.Pacts[0].Heard == terms) }
}

func recognised(s *stage) { s.do(directorate, "recognise the other side's agency").wait(2) }

func stealKey(s *stage) {
	for s.do(invader, "steal the key of mars_command"); s.view(invader).Staff.Intrigue.Keys == 0; {
		s.Step()
	}
}

func less(gauge func(*stage) float64) func(*stage) float64 {
	return func(s *stage) float64 { return -gauge(s) }
}

func served(id string, layer int) func(*stage) float64 {
	return func(s *stage) float64 { return s.served(id, layer) }
}

func counted(kind world.RecordKind, archetype string) func(*stage) float64 {
	return func(s *stage) float64 { return s.count(kind, archetype) }
}

func stopped(archetype string) func(*stage) float64 {
	return func(s *stage) float64 { return s.sum(audit.Intercepted, archetype) }
}

var (
	inDoubt    = []string{"sides.bloom.polity.motives.options=[{id: conquest, weight: 1, hostile: [lineage_1]}, {id: both, weight: 1e-3, hostile: [lineage_1, lineage_2]}]"}
	quickTheft = []string{"sides.commonwealth.polity.mole.theft_time=1 day"}
	unguarded  = []string{"technologies.phased_array.guard.unready=0", "technologies.bus_rack.guard.unready=0", "technologies.interceptor_cells.guard.unready=0"}
)

var effects = map[string][]effect{
	"observe_region":            {{seat: mars, choice: "observe field_5", days: 3, gauge: sharpness}},
	"increase_integration":      {{seat: ceres, choice: "comb field_5", against: "observe field_5", before: quieten, days: 6, gauge: sharpness}},
	"allocate_quantum_receiver": {{seat: ceres, choice: "allocate quantum_receiver to field_5", against: "comb field_5", before: quieten, days: 6, gauge: sharpness}},
	"change_band": {{seat: ceres, choice: "observe field_5 with long_wave_camera", against: "comb field_5", days: 6, gauge: func(s *stage) float64 {
		return float64(s.view(ceres).Tracks[0].Evidence[1].Precision)
	}}},
	"correlate_baselines": {{seat: ceres, choice: "correlate baselines on track 0", days: 4, before: func(s *stage) { s.wait(10) }, gauge: func(s *stage) float64 {
		return -s.view(ceres).Error(&s.view(ceres).Tracks[0])
	}}},
	"illuminate": {{seat: ceres, choice: "illuminate track 0", days: 1, gauge: func(s *stage) float64 {
		return min(s.count(audit.Warned, "root"), s.count(audit.Perceived, "helios"))
	}}},
	"deploy_picket": {{seat: ceres, choice: "deploy a picket towards field_5", days: 30, gauge: func(s *stage) float64 {
		return -s.apart(s.entity("ceres_eye_1"), s.entity("field_5")) - s.apart(s.entity("ceres_eye_2"), s.entity("field_5"))
	}}},
	"share_track":    {{seat: ceres, choice: "share track 0", days: 1, gauge: func(s *stage) float64 { return indicator.Of(s.view(mars).Tracks[0].Confirmed) }}},
	"withhold_track": {{seat: ceres, choice: "withhold track 0", days: 4, gauge: func(s *stage) float64 { return -float64(s.view(directorate).Staff.Fellows[4].Found[0]) }}},
	"mark_decoy": {{seat: ceres, choice: "mark track 0 a decoy", days: 1, gauge: func(s *stage) float64 {
		possible, _ := s.offers(ceres, "destroy track 0 with sail_driver")
		return indicator.Of(!possible)
	}}},

	"schedule_transfer": {{seat: ceres, choice: "schedule a transfer to ceres_helios", days: 15, gauge: func(s *stage) float64 {
		return indicator.Of(s.apart(s.entity("ceres_lantern"), s.entity("ceres_helios")) < 2e7)
	}}},
	"reserve_propellant": {{seat: ceres, choice: "reserve 85% of propellant", overrides: []string{"sides.commonwealth.actions.logistics.verbs.reserve_propellant.levels=[0.85]"}, after: func(s *stage) { s.do(ceres, "destroy track 0 with bus_rack") }, days: 60, gauge: func(s *stage) float64 {
		return s.entity("ceres_thorn").Propellant + s.entity("ceres_thorn_2").Propellant
	}}},
	"move_feedstock":      {{seat: ceres, choice: "move feedstock to ceres_ark", days: 25, gauge: func(s *stage) float64 { return s.estate("ceres_ark").Hold.Feedstock }}},
	"establish_depot":     {{seat: ceres, choice: "establish a depot at ceres_ark", days: 25, gauge: func(s *stage) float64 { return s.estate("ceres_ark").Hold.Catalyst }}},
	"relocate_population": {{seat: ceres, choice: "relocate people from ceres_ark", days: 50, gauge: func(s *stage) float64 { return s.estate(ceres).Hold.People }}},
	"prioritise_repair":   {{seat: ceres, choice: "repair ceres_ark", before: breachedArk, days: 20, gauge: arkLoops}},
	"build_radiator":      {{seat: ceres, choice: "build ark_loop at ceres_ark", before: breachedArk, days: 15, gauge: arkLoops}},
	"harden": {{seat: ceres, choice: "harden ceres_ark with whipple_layer", overrides: unguarded, before: withVeins, after: func(s *stage) { raided(s.wait(13)) }, days: 30, gauge: func(s *stage) float64 {
		return float64(len(slices.DeleteFunc(s.records, func(r audit.Record) bool { return r.Kind != audit.Disabled || r.Detail != "whipple_layer" })))
	}}},

	"route_power":            {{seat: ceres, choice: "route power by the standby links", before: func(s *stage) { s.destroy(mars) }, days: 2, gauge: served(ceres, scenarios.Power)}},
	"island_subnet":          {{seat: mars, choice: "island the subnet", days: 1, gauge: less(served(mars, scenarios.Communications))}},
	"restore_graph":          {{seat: mars, choice: "restore the graph", before: func(s *stage) { s.destroy("relay_1") }, days: 2, gauge: served(mars, scenarios.Communications)}},
	"revoke_authority":       {{seat: directorate, choice: "revoke the authority of relay_1", overrides: quickTheft, after: func(s *stage) { s.do(invader, "steal the key of mars_command") }, days: 20, gauge: less(counted(audit.Robbed, "relay"))}},
	"rotate_keys":            {{seat: mars, choice: "rotate keys", overrides: quickTheft, before: stealKey, after: func(s *stage) { s.wait(2).do(invader, "usurp mars_command") }, days: 1, gauge: served(mars, scenarios.Trust)}},
	"shift_timing_reference": {{seat: mars, choice: "shift to the standby timing reference", before: func(s *stage) { s.destroy("ceres_clock") }, days: 2, gauge: served("mars_helios", scenarios.Timing)}},
	"rephase_array": {{seat: mars, choice: "rephase mars_helios", before: func(s *stage) { s.do(mars, "rotate keys").wait(2) }, days: 1, gauge: func(s *stage) float64 {
		helios := s.entity("mars_helios")
		return float64(helios.Online(s.World().ArchetypeOf(helios).Clock))
	}}},
	"grant_autonomy": {{seat: directorate, choice: "grant autonomy to mars_command", after: func(s *stage) { s.do(mars, "island the subnet") }, days: 10, gauge: func(s *stage) float64 { return s.ceiling(mars) }}},

	"shadow": {{seat: ceres, choice: "shadow track 0", days: 30, gauge: func(s *stage) float64 {
		return float64(s.view(ceres).Staff.Signs[0] & (belief.LookedArmed | belief.LookedUnarmed))
	}}},
	"capture": {{seat: ceres, choice: "capture track 0", days: 30, gauge: counted(audit.Captured, "root")}},
	"interdict": {{seat: ceres, choice: "interdict track 0", days: 1, gauge: func(s *stage) float64 {
		return indicator.Of(s.working(s.root(), "nursery") == 0 && s.working(s.root(), "frond") == 4)
	}}},
	"disable_radiator": {{seat: ceres, choice: "disable the radiators of track 0", days: 1, gauge: func(s *stage) float64 {
		return indicator.Of(s.working(s.root(), "frond") == 0 && s.working(s.root(), "nursery") == 1)
	}}},
	"compel_manoeuvre": {{seat: ceres, choice: "compel track 0", days: 1, gauge: func(s *stage) float64 { return -s.World().PlantOf(s.root()).Working }}},
	"dazzle_sensor":    {{seat: ceres, choice: "dazzle track 0", before: func(s *stage) { s.armed(1).do(ceres, "observe field_5").wait(2) }, days: 1, gauge: counted(audit.Dazzled, "vein")}},
	"destroy": {
		{seat: ceres, choice: "destroy track 0 with sail_driver", days: 10, gauge: counted(audit.Struck, "kestrel")},
		{seat: ceres, choice: "destroy track 0 with bus_rack", days: 50, gauge: counted(audit.Struck, "kill_vehicle")},
	},
	"escort": {
		{seat: ceres, choice: "escort ceres_ark with interceptor_cells", overrides: unguarded, before: withVeins, after: raided, days: 25, gauge: stopped("bastion")},
		{seat: ceres, choice: "escort ceres_ark with phased_array", overrides: unguarded, before: withVeins, after: raided, days: 25, gauge: stopped("helios")},
		{seat: ceres, choice: "escort ceres_clock with bus_rack", before: withVeins, after: func(s *stage) { s.wait(20).do(invader, "raid ceres_clock") }, days: 25, gauge: stopped("thorn")},
	},
	"contaminate_corridor": {{seat: ceres, choice: "contaminate the approaches to ceres_bastion", overrides: unguarded, before: withVeins, after: raided, days: 25, gauge: stopped("dust_curtain")}},
	"establish_exclusion":  {{seat: ceres, choice: "establish an exclusion about ceres_bastion", overrides: unguarded, before: withVeins, after: raided, days: 25, gauge: stopped("sleeper_mine")}},

	"request_authority": {{seat: mercury, choice: "request authority", gauge: func(s *stage) float64 { return indicator.Of(s.view(directorate).Staff.Fellows[1].Asks) }}},
	"publish_evidence":  {{seat: directorate, choice: "publish evidence", overrides: inDoubt, before: witness(directorate), days: 2, gauge: hostility(mars)}},
	"conceal_evidence":  {{seat: mars, choice: "conceal evidence", overrides: inDoubt, after: witness(mars), days: 10, gauge: less(hostility(directorate))}},
	"recognise_agency": {{seat: directorate, choice: "recognise the other side's agency", days: 3, gauge: func(s *stage) float64 {
		possible, _ := s.offers(directorate, "offer a truce to lineage_1")
		return indicator.Of(possible)
	}}},
	"negotiate":       {{seat: directorate, choice: "offer a truce to lineage_1", before: recognised, days: 3, gauge: heard(belief.Truce)}},
	"offer_resources": {{seat: directorate, choice: "offer a partition to lineage_1", before: recognised, days: 3, gauge: heard(belief.Partition)}},
	"refuse": {{seat: "lineage_2", choice: "refuse directorate", overrides: inDoubt, days: 3, gauge: hostility(directorate), before: func(s *stage) {
		recognised(s)
		s.do(directorate, "offer a truce to lineage_2").wait(3)
	}}},
	"declare_protected": {{seat: directorate, choice: "declare root protected", overrides: []string{"sides.commonwealth.actions.politics.verbs.declare_protected.to=[root]"}, days: 1, gauge: func(s *stage) float64 {
		possible, permitted := s.offers(ceres, "destroy track 0 with sail_driver")
		return indicator.Of(possible && !permitted)
	}}},
	"raise_escalation": {{seat: directorate, choice: "raise the ceiling to contain", overrides: []string{"entities.directorate.policy=watch"}, days: 1, gauge: func(s *stage) float64 {
		_, permitted := s.offers(directorate, "delegate contain to mercury_command")
		return indicator.Of(permitted)
	}}},
	"establish_quarantine": {{seat: directorate, choice: "quarantine field_4", overrides: []string{"entities.convoy.count=1", "entities.convoy.at.among=[field_4]"}, after: func(s *stage) {
		s.wait(1).do(mars, "observe field_4")
	}, days: 3, gauge: less(sharpness)}},

	"set_throttle": {{seat: invader, choice: "work at 33%", days: 1, gauge: func(s *stage) float64 { return -s.World().Radiated(s.root()) }}},
	"set_brood": {
		{seat: invader, choice: "breed nursery", days: 30, gauge: func(s *stage) float64 { return float64(len(s.all("seed"))) }},
		{seat: invader, choice: "breed spore_pod", days: 5, gauge: func(s *stage) float64 { return float64(len(s.all("spore"))) }},
	},
	"set_cover": {{seat: invader, choice: "wear cover always", overrides: []string{"technologies.phased_array.beam.power=500 MW"}, after: func(s *stage) {
		s.wait(2).do(ceres, "interdict track 0")
	}, days: 1, gauge: func(s *stage) float64 { return s.working(s.root(), "nursery") }}},
	"set_hops": {{seat: invader, choice: "hop far", after: func(s *stage) { s.do(invader, "breed nursery") }, days: 140, gauge: func(s *stage) float64 {
		return s.sum(audit.Burned, "seed") / s.count(audit.Burned, "seed")
	}}},
	"board":      {{seat: invader, choice: "board ceres_clock", overrides: []string{"entities.ceres_clock.at.offset=[0.1 AU, -0.05 AU, 0 AU]"}, after: func(s *stage) { s.do(invader, "breed nursery") }, days: 120, gauge: counted(audit.Captured, "clock_cluster")}},
	"withdraw":   {{seat: invader, choice: "withdraw into dormancy", days: 1, gauge: func(s *stage) float64 { return indicator.Of(s.World().PlantOf(s.root()).Working == 0) }}},
	"raid":       {{seat: invader, choice: "raid ceres_ark", overrides: unguarded, before: withVeins, days: 25, gauge: less(arkLoops)}},
	"sabotage":   {{seat: "lineage_2", choice: "sabotage lineage_1", days: 2, gauge: func(s *stage) float64 { return -s.World().PlantOf(s.root()).Working }}},
	"infiltrate": {{seat: invader, choice: "steal the key of mars_command", overrides: quickTheft, days: 20, gauge: counted(audit.Robbed, "relay")}},
	"usurp":      {{seat: invader, choice: "usurp mars_command", overrides: quickTheft, before: stealKey, days: 2, gauge: func(s *stage) float64 { return -s.figure(world.PowerShare) }}},
}

func TestEveryVerbOfAStaffHasItsEffect(t *testing.T) {
	for _, name := range control.Verbs.Names() {
		if _, staffwork := control.Verbs[name]().(control.Staffwork); !staffwork {
			continue
		}
		t.Run(name, func(t *testing.T) {
			if len(effects[name]) == 0 {
				t.Fatal("it has no test")
			}
			for _, e := range effects[name] {
				if with, without := e.measure(e.choice), e.measure(e.against); !(with > without) {
					t.Errorf("%q leaves the gauge at %v, against %v", e.choice, with, without)
				}
			}
		})
	}
}
