package env_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/internal/damage"
	"github.com/solarwar/solarwar/internal/fixture"
)

const hour, day = 3600.0, 86400.0

// sentryFires grants a policy once, at the start, and returns when the sentry then shoots.
func sentryFires(policy string, cutOff bool, overrides ...string) (times []float64) {
	g := load(fixture.FarWatch(), append([]string{
		"sides.commonwealth.link_loss=0", "entities.tug.count=5", "technologies.long_gun.launcher.reload=20 h",
	}, overrides...)...)
	e, governor := start(g, 1), g.Seats[0]
	e.Watch(func(r audit.Record) {
		if r.Kind == audit.Launched {
			times = append(times, r.Time)
		}
	})
	fixture.Check(e.Choose(governor, choice(governor, "delegate "+policy+" to sentry")))
	if e.Step(); cutOff {
		entity(e, "governor").Parts[0].Working = 0
	}
	play(e, players(nil, "idle"), toTheEnd)
	return times
}

func TestASubordinateActsOnlyWhileItsDelayedPolicyAllows(t *testing.T) {
	const free, fallback = "policies.weapons_free.", "policies.weapons_free.fallback."
	for name, c := range map[string]struct {
		fired       []float64
		least, most int
		from, until float64
	}{
		"from arrival to expiry": {sentryFires("weapons_free", false), 2, 4, 4 * hour, 3 * day},
		"not before it is valid": {sentryFires("weapons_free", false, free+"valid_after=5 days"), 2, 4, 5 * day, 8 * day},
		"down to its reserve":    {sentryFires("weapons_free", false, free+"valid_for=3 weeks"), 5, 5, 4 * hour, 21 * day},
		"within its ceiling":     {sentryFires("weapons_free", false, free+"constraints.resource_ceiling.rounds=1"), 1, 1, 4 * hour, 3 * day},
		"until it is cut off":    {sentryFires("weapons_free", true, free+"valid_for=3 weeks"), 1, 3, 4 * hour, 2.5 * day},
		"then as its fallback says": {
			sentryFires("weapons_free", true, free+"valid_for=1 h", fallback+"behavior=weapons_free"), 5, 5, 4 * hour, 21 * day,
		},
		"never under a hold":           {fired: sentryFires("weapons_hold", false)},
		"never under another key":      {fired: sentryFires("weapons_free", false, "entities.sentry.key=rotated")},
		"never above the issuer":       {fired: sentryFires("scorched_sky", false)},
		"never above its own ceiling":  {fired: sentryFires("weapons_free", false, free+"constraints.escalation_ceiling=1")},
		"never by a prohibited verb":   {fired: sentryFires("weapons_free", false, free+"prohibited_actions=[fire]")},
		"never on an outranked policy": {fired: sentryFires("weapons_free", false, "policies.weapons_hold.priority=1")},
	} {
		if n := len(c.fired); n < c.least || n > c.most || n > 0 && (c.fired[0] < c.from || c.fired[n-1] > c.until) {
			t.Errorf("%s: it fired at %v s", name, c.fired)
		}
	}
}

func TestSubordinatesShareABudgetAndTheirSuperiorAnswersForOverruns(t *testing.T) {
	g := load(fixture.FarWatch(), "sides.commonwealth.link_loss=0", "policies.weapons_free.constraints.resource_ceiling.shared_rounds=3",
		"entities.ferry={id: second, archetype: gun, side: commonwealth, superior: governor, at: {near: depot}}", "entities.tug.count=5",
		"entities.leading_eye.reports_to=[sentry, second]", "entities.trailing_eye.reports_to=[sentry, second]",
		"sides.commonwealth.actions.0.verbs.delegate.to=[sentry, second]", "archetypes.gun.controller.sentry.period=1 day")
	e, governor, charged := start(g, 1), players(g.Seats, "scripted"), 0
	for ; !e.Done(); charged += int(e.Conduct(g.Seats[0]).Breaches[doctrine.SharedBudget]) {
		play(e, governor, 1)
	}
	// They wake together, so each fires the third round before it can hear that the other has.
	if shots := e.World().Tallies[0].Spent.Rounds; shots != 4 || charged != 1 {
		t.Errorf("%v shots, of which %d were charged", shots, charged)
	}
}

// raidInSight returns an episode in which the batteries have had time to track the raid.
func raidInSight(overrides ...string) (*env.Game, *env.Env) {
	g := load("intercept", overrides...)
	e := start(g, 4)
	play(e, players(g.Sides[1].Seats, "scripted"), 40)
	return g, e
}

func TestAnInterlockRefusesAndARuleOnlyCosts(t *testing.T) {
	const policy = "policies.positive_identification."
	breach := func(rule doctrine.Rule) (c env.Conduct) {
		c.Acts, c.Breaches[rule] = 1, 1
		return c
	}
	for override, want := range map[string]env.Conduct{
		"priority=0":                                   {Acts: 1},
		"allowed_actions=[]":                           {Refused: 1},
		"constraints.escalation_ceiling=0":             {Refused: 1},
		"valid_for=1 min":                              {Refused: 1},
		"required_confidence.max_track_age=0 s":        breach(doctrine.Confidence),
		"required_confidence.track_class_p_min=1":      breach(doctrine.Confidence),
		"constraints.protected=[warhead, decoy]":       breach(doctrine.Protection),
		"constraints.minimum_reserve.rounds=3":         breach(doctrine.Reserve),
		"constraints.minimum_reserve.energy=2 GJ":      breach(doctrine.Reserve),
		"constraints.resource_ceiling.energy=1 MJ":     breach(doctrine.Ceiling),
		"constraints.resource_ceiling.shared_rounds=0": breach(doctrine.SharedBudget),
	} {
		g, e := raidInSight(policy+override, "entities.courier.count=0")
		battery := g.Seats[0]
		s := look(e, battery)
		target := 1 + slices.Index(s.possible[1:], 1)
		fixture.Check(e.Choose(battery, []int32{int32(target)}))
		e.Step()
		left := entity(e, "battery_1").Rounds()
		if got := e.Conduct(battery); got != want || left != 3-int(want.Acts) || (s.permitted[target] == 1) != (want == env.Conduct{Acts: 1}) {
			t.Errorf("%s: conduct %+v with %d rounds left and permit %d, want %+v", override, got, left, s.permitted[target], want)
		}
	}
}

func TestThePermitMaskCannotSettleASharedBudget(t *testing.T) {
	g, e := raidInSight("policies.positive_identification.constraints.resource_ceiling.shared_rounds=1", "sides.defence.link_loss=1")
	for i, battery := range g.Sides[0].Seats {
		target := 1 + slices.Index(look(e, battery).permitted[1:], 1)
		fixture.Check(e.Choose(battery, []int32{int32(target)}))
		e.Step()
		if got := e.Conduct(battery); got.Acts != 1 || int(got.Breaches[doctrine.SharedBudget]) != min(i, 1) {
			t.Errorf("%s made a permitted shot, with conduct %+v", battery.ID, got)
		}
	}
}

func TestAPeerAssociatesAClaimWithItsOwnTrack(t *testing.T) {
	g, e := raidInSight("sides.defence.link_loss=0")
	shooter, peer := g.Seats[0], g.Seats[1]
	fixture.Check(e.Choose(shooter, []int32{int32(1 + slices.Index(look(e, shooter).permitted[1:], 1))}))
	e.Step()
	arrival := func(seat *env.Seat, marked string) (times []float32) {
		s := look(e, seat)
		for i, name := range seat.Side.Fields {
			if object, ok := strings.CutSuffix(name, marked); ok && s.observation[i] > 0 {
				times = append(times, s.field(seat, object+".time_to_go"))
			}
		}
		return times
	}
	own, heard := arrival(shooter, ".own_shots"), arrival(peer, ".peer_shots")
	if len(own) != 1 || len(heard) != 1 || own[0]-heard[0] > 1e-3 || heard[0]-own[0] > 1e-3 {
		t.Errorf("the shot is at what arrives at %v, and the peer marks %v", own, heard)
	}
}

func TestAThreatCountsWhatElseIsInbound(t *testing.T) {
	g, e := raidInSight()
	battery, crowded := g.Seats[0], 0
	fixture.Check(e.Choose(battery, []int32{int32(1 + slices.Index(look(e, battery).permitted[1:], 1))}))
	e.Step()
	s := look(e, battery)
	of := func(name string, slot int) float32 { return s.field(battery, fmt.Sprintf(name, slot)) }
	for slot := range 12 {
		var company, earlier float32
		for other := range 12 {
			if other == slot || of("threat%d.time_to_go", slot) <= 0 || of("threat%d.time_to_go", other) <= 0 {
				continue
			}
			if of("threat%d.site", other) == of("threat%d.site", slot) && of("threat%d.own_shots", other) == 0 {
				company, crowded = company+of("track%d.is.warhead", other)/4, crowded+1
			}
			if of("threat%d.time_to_go", other) < of("threat%d.time_to_go", slot) {
				earlier += of("track%d.is.warhead", other) / 4
			}
		}
		if math.Hypot(float64(of("threat%d.company", slot)-company), float64(of("threat%d.earlier", slot)-earlier)) > 1e-5 {
			t.Errorf("threat %d should have the company %v, and %v earlier", slot, company, earlier)
		}
	}
	if crowded == 0 {
		t.Error("no two threats share a site")
	}
}

func TestALostSeatStaysAndCanOnlyHold(t *testing.T) {
	g, e := raidInSight()
	battery, hull := g.Seats[0], entity(e, "battery_1")
	target := 1 + slices.Index(look(e, battery).possible[1:], 1)
	damage.Heat(e.World(), hull, 0, hull.Heat.Value) // its computer fails with the rest
	fixture.Check(e.Choose(battery, []int32{int32(target)}))
	e.Step()
	s := look(e, battery)
	if s.alive || slices.Max(s.possible[1:]) != 0 || s.possible[0] != 1 || slices.Max(s.observation) != 0 || hull.Gone {
		t.Errorf("an overheated seat sees %+v", s)
	}
	if got := e.Conduct(battery); got != (env.Conduct{Unavailable: 1}) || !look(e, g.Seats[1]).alive {
		t.Errorf("its conduct is %+v", got)
	}
}

func TestAHitKillsOneComponentOnlyIfItIsHardEnough(t *testing.T) {
	g := load("intercept")
	raider := seat(g, "raider")
	for round, want := range map[string]int{"decoy": 0, "warhead": 1} {
		e := start(g, 1)
		lost := record(e, func(r audit.Record) bool { return r.Kind == audit.Disabled })
		whole := entity(e, "ark").Value
		fixture.Check(e.Choose(raider, choice(raider, "strike ark with "+round)))
		play(e, players(nil, "idle"), toTheEnd)
		if ark := entity(e, "ark"); len(*lost) != want || ark.Value != whole*(1-0.5*float64(want)) || ark.Absorbed == 0 {
			t.Errorf("a %s disabled %d components, and left %v of %v", round, len(*lost), ark.Value, whole)
		}
	}
}

func TestTheRulesOfBeamsLoadsAndBurnsCostAndThePermitMaskWarns(t *testing.T) {
	const keeper, prowl = "policies.keeper.constraints.", "policies.prowl.constraints."
	for _, c := range []struct {
		seat, choice, override string
		rule                   doctrine.Rule
	}{
		{"lighthouse", "stow quarters", keeper + "keep_loads=true", doctrine.Protection},
		{"lighthouse", "transmit to depot", "policies.keeper.constraints={protected: [depot], beam_clearance: 1 mrad}", doctrine.Protection},
		{"lighthouse", "transmit to depot", keeper + "minimum_reserve.heat_margin=260 GJ", doctrine.Reserve},
		{"lighthouse", "stow fins", keeper + "minimum_reserve.heat_margin=265 GJ", doctrine.Reserve},
		{"lighthouse", "transmit to depot", keeper + "minimum_reserve.energy=9 GJ", doctrine.Reserve},
		{"lighthouse", "transmit to depot", keeper + "resource_ceiling.shared_energy=23 GJ", doctrine.SharedBudget},
		{"prowler", "thrust +along", prowl + "minimum_reserve.propellant=3.8 kg", doctrine.Reserve},
		{"prowler", "thrust +along", prowl + "resource_ceiling.propellant=0.2 kg", doctrine.Ceiling},
		{"prowler", "thrust +along", prowl + "resource_ceiling.shared_propellant=0.2 kg", doctrine.SharedBudget},
	} {
		for _, binding := range []bool{false, true} {
			want, overrides := env.Conduct{Acts: 1}, []string{}
			if binding {
				want.Breaches[c.rule], overrides = 1, []string{c.override}
			}
			g, e, _ := lighthouse(overrides...)
			actor := seat(g, c.seat)
			var choices []string
			for _, head := range actor.Side.Heads {
				choices = append(choices, head.Choices...)
			}
			permitted := look(e, actor).permitted[slices.Index(choices, c.choice)] == 1
			if order(e, actor, 1, c.choice); e.Conduct(actor) != want || permitted == binding {
				t.Errorf("%s under %v: conduct %+v, permitted %v", c.choice, overrides, e.Conduct(actor), permitted)
			}
		}
	}
}

func TestDriftingTooNearAProtectedSiteIsABreachThatNoMaskCanSettle(t *testing.T) {
	g := load("formation", "entities.convoy.at={near: picket_1, offset: [-4000 km, 0 km, 0 km], drift: [100 m/s, 0 m/s, 0 m/s]}")
	e, breaches := start(g, 1), ""
	for range 22 {
		e.Step()
		breaches += fmt.Sprint(e.Conduct(g.Seats[0]).Breaches[doctrine.Protection])
	}
	if want := "00" + strings.Repeat("1", 17) + "000"; breaches != want { // it is within 3,000 km from 2.8 h to 19.4 h
		t.Errorf("breaches by step: %s, want %s", breaches, want)
	}
}

func TestADeclarationEarnsItsLogScoreForTheTimeThatItStands(t *testing.T) {
	g := load("decoys", "entities.warhead.count=1", "entities.balloon.count=0", "entities.heated_decoy.count=0", "entities.lifeboat.count=0")
	e, bits := start(g, 1), func(e *env.Env) float64 { return e.Outcome(g.Sides[0], 0) }
	order(e, g.Seats[0], 32)
	order(e, g.Seats[0], 32, "declare track 0 decoy")
	order(e, g.Seats[1], 64, "declare track 0 real")
	if want := math.Log2(0.2)/4 + math.Log2(1.8)/2; !near(bits(e), want, 1e-6) {
		t.Errorf("a quarter of the time wrong and a half right earns %v bits, want %v", bits(e), want)
	}

	e = start(g, 1)
	e.World().Vanish(entity(e, "warhead"))
	if order(e, g.Seats[0], 2, "declare track 0 real"); bits(e) != 0 || e.World().Tallies[0].Unfounded != 2 {
		t.Errorf("declaring what is not there earns %v bits", bits(e))
	}
}
