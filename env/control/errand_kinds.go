package control

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

var (
	aTelescope = toolKind{"a passive sensor without a period", func(t *scenarios.Technology) bool {
		return t.Sensor != nil && t.Sensor.Period == 0 && t.Sensor.Passive != nil
	}}
	aLidar = toolKind{"an active sensor", func(t *scenarios.Technology) bool { return t.Sensor != nil && t.Sensor.Active != nil }}
	aBeam  = toolKind{"a beam", func(t *scenarios.Technology) bool { return t.Beam != nil }}
	aGun   = toolKind{aWeapon, func(t *scenarios.Technology) bool {
		return t.Launcher != nil && t.Launcher.Round.Fuze != scenarios.None
	}}
	aLauncher = toolKind{"a launcher", func(t *scenarios.Technology) bool { return t.Launcher != nil }}
	aDrive    = toolKind{"an engine with a thrust", func(t *scenarios.Technology) bool { return t.Engine != nil && t.Engine.Thrust > 0 }}
	aGuard    = toolKind{"a guard", func(t *scenarios.Technology) bool { return t.Guard != nil }}
	aProduct  = toolKind{"a technology with a recipe", func(t *scenarios.Technology) bool { return t.Recipe != nil }}
	aClock    = toolKind{"a clock", func(t *scenarios.Technology) bool { return t.Clock != nil }}
)

// errands holds the verbs that send missions. In a phrase, %s is the target and %w the tool.
var errands = map[string]*errandKind{
	"observe_region":            {purpose: belief.Watching, aim: onField, phrase: "observe %s", tool: aTelescope},
	"increase_integration":      {purpose: belief.Watching, aim: onField, phrase: "comb %s", tool: aTelescope},
	"change_band":               {purpose: belief.Watching, aim: onField, phrase: "observe %s with %w", tool: aTelescope},
	"allocate_quantum_receiver": {purpose: belief.Watching, aim: onField, phrase: "allocate %w to %s", tool: aTelescope},
	"correlate_baselines":       {purpose: belief.Following, phrase: "correlate baselines on %s", tool: aTelescope, pair: true},
	"illuminate":                {purpose: belief.Ranging, phrase: "illuminate %s", tool: aLidar},
	"deploy_picket":             {purpose: belief.Closing, aim: onField, phrase: "deploy a picket towards %s", tool: aDrive},

	"schedule_transfer":   {purpose: belief.Docking, desk: belief.LogisticsDesk, aim: onSite, phrase: "schedule a transfer to %s", tool: aDrive},
	"move_feedstock":      {purpose: belief.Hauling, desk: belief.LogisticsDesk, aim: onSite, phrase: "move feedstock to %s", tool: aDrive, good: scenarios.Feedstock},
	"establish_depot":     {purpose: belief.Hauling, desk: belief.LogisticsDesk, aim: onSite, phrase: "establish a depot at %s", tool: aDrive, good: scenarios.Catalyst},
	"relocate_population": {purpose: belief.Hauling, desk: belief.LogisticsDesk, aim: onSite, phrase: "relocate people from %s", tool: aDrive, good: scenarios.People},
	"prioritise_repair":   {purpose: belief.Tending, desk: belief.LogisticsDesk, aim: onSite, phrase: "repair %s", tool: aDrive},
	"build_radiator":      {purpose: belief.Making, desk: belief.LogisticsDesk, aim: onUnit, phrase: "build %w at %s", tool: aProduct},
	"harden":              {purpose: belief.Making, desk: belief.LogisticsDesk, aim: onUnit, phrase: "harden %s with %w", tool: aProduct},

	"rephase_array": {purpose: belief.Phasing, desk: belief.NetworkDesk, aim: onUnit, phrase: "rephase %s", tool: aClock},

	"shadow":               {purpose: belief.Inspecting, desk: belief.WeaponDesk, phrase: "shadow %s", tool: aDrive},
	"capture":              {purpose: belief.Seizing, desk: belief.WeaponDesk, phrase: "capture %s", tool: aDrive},
	"compel_manoeuvre":     {purpose: belief.Shining, desk: belief.WeaponDesk, phrase: "compel %s", tool: aBeam},
	"dazzle_sensor":        {purpose: belief.Shining, desk: belief.WeaponDesk, phrase: "dazzle %s", tool: aBeam},
	"interdict":            {purpose: belief.Shining, desk: belief.WeaponDesk, phrase: "interdict %s", tool: aBeam},
	"disable_radiator":     {purpose: belief.Shining, desk: belief.WeaponDesk, phrase: "disable the radiators of %s", tool: aBeam},
	"destroy":              {purpose: belief.Throwing, desk: belief.WeaponDesk, phrase: "destroy %s with %w", tool: aGun},
	"escort":               {purpose: belief.Guarding, desk: belief.WeaponDesk, aim: onSite, phrase: "escort %s with %w", tool: aGuard},
	"contaminate_corridor": {purpose: belief.Laying, desk: belief.WeaponDesk, aim: onUnit, phrase: "contaminate the approaches to %s", tool: aLauncher},
	"establish_exclusion":  {purpose: belief.Laying, desk: belief.WeaponDesk, aim: onUnit, phrase: "establish an exclusion about %s", tool: aLauncher},
}

// verbNames is [Verbs]'s, which a verb of that registry cannot refer to.
var verbNames []string

// withStaffwork adds the errands and the measures to a registry.
func withStaffwork(verbs config.Registry[*belief.Model, Verb]) config.Registry[*belief.Model, Verb] {
	for name, kind := range errands {
		verbs[name] = func() Verb { return &Errand{Paper: Paper{name: name, Desk: kind.desk}, kind: kind} }
	}
	for _, measures := range []map[string]*measureKind{intelligence, networking, politics, breeding} {
		for name, kind := range measures {
			verbs[name] = func() Verb { return &Measure{Paper: Paper{name: name, Desk: kind.desk}, kind: kind} }
		}
	}
	verbNames = verbs.Names()
	return verbs
}
