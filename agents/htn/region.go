package htn

import (
	"slices"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/scenarios"
)

// holdRegion is the task of a seat that commands units.
var holdRegion = compound("hold the region", by("see to each desk", nil, keepNetworks, watchSky, inform, fight, supply))

var keepNetworks = optional("keep the networks", by("see to what is wrong", func(p *planner) bool { return p.free(belief.NetworkDesk) }, mendNetworks))

var mendNetworks = compound("mend the networks",
	by("throw off a forged policy", func(p *planner) bool { return p.Mandate.Current.Version == doctrine.Forged }, do("rotate_keys")),
	by("rejoin by the standby link", func(p *planner) bool { return p.lacks(scenarios.Communications) }, do("restore_graph")),
	by("change a key that may be stolen", (*planner).keyInDoubt, do("rotate_keys")),
	by("take another clock's time", func(p *planner) bool { return p.lacks(scenarios.Timing) }, do("shift_timing_reference")),
	by("bring power round the break", (*planner).reroutingPays, do("route_power")),
	by("restore the beam's coherence", nil, focusOn((*planner).unphased), rephase),
)

var rephase = compound("restore the beam's coherence",
	by("sacrifice a radiator loop", nil, doFocus("rephase_array")),
	by("ask leave to sacrifice a radiator loop", func(p *planner) bool { return p.ceiling() == 0 }, do("request_authority")),
)

var watchSky = optional("watch the sky", by("task a sensor", func(p *planner) bool { return p.free(belief.SensorDesk) }, taskSensor))

var taskSensor = compound("task a sensor",
	by("identify a track by its echo", nil, focusOn((*planner).unidentified), doFocus("illuminate"), note(func(a *attempt) *float32 { return &a.Lit })),
	by("fix a track from two pickets", nil, focusOn((*planner).unfixed), doFocus("correlate_baselines"), note(func(a *attempt) *float32 { return &a.Fixed })),
	by("look where the most is to be learnt", nil, primitive((*planner).bestLook), doChoice),
)

var inform = optional("inform the others",
	by("share a target", func(p *planner) bool { return p.free(belief.IntelligenceDesk) }, focusOn((*planner).unshared), doFocus("share_track")),
	by("free the slot of a harmless track", (*planner).crowded, focusOn((*planner).harmless), doFocus("mark_decoy")),
)

var fight = optional("fight", by("use a weapon", func(p *planner) bool { return p.free(belief.WeaponDesk) }, useWeapon))

var useWeapon = compound("use a weapon",
	by("put the guards on alert", (*planner).threatened, primitive((*planner).alert), doChoice),
	by("strike with the best-suited weapon", func(p *planner) bool { return p.ceiling() > 0 }, primitive((*planner).assign), doChoice),
	by("inspect a colony for its intent", func(p *planner) bool { return p.Information >= 0.25 }, focusOn((*planner).uninspected), doFocus("shadow")),
	by("mine the approaches", func(p *planner) bool { return p.attacked() && p.Reserve >= 0.3 }, anyTarget("establish_exclusion")),
	by("raise a curtain of dust", func(p *planner) bool { return p.attacked() && p.Reserve >= 0.6 }, anyTarget("contaminate_corridor")),
)

var supply = optional("supply the region", by("send what is needed", func(p *planner) bool { return p.free(belief.LogisticsDesk) }, relieve))

var relieve = compound("relieve the region",
	by("save a failing habitat", nil, focusOn((*planner).failing), rescue),
	by("mend what is damaged", nil, focusOn((*planner).damaged), doFocus("prioritise_repair")),
	by("armour the habitats", func(p *planner) bool { return float64(p.Staff.AnyHostile) > 1.3-p.Civilians }, anyTarget("harden")),
)

var rescue = compound("save a failing habitat",
	by("send the tender", nil, doFocus("prioritise_repair")),
	by("have it build a radiator", nil, doFocus("build_radiator")),
	by("take its people off", func(p *planner) bool { return float64(p.charge(int(p.focus)).Support) < 1-p.Retreat/2 }, doFocus("relocate_population")),
)

// note makes the primitive task of remembering that something was just tried on the track in focus.
func note(when func(*attempt) *float32) *task {
	return primitive(func(p *planner) bool {
		*when(p.tried(int(p.focus))) = float32(p.Now)
		return true
	})
}

// anyTarget makes the primitive task of ordering a verb on the first target that is open.
func anyTarget(name string) *task {
	id := known(name)
	return primitive(func(p *planner) bool {
		v := p.first(id)
		for target := 0; v != nil && target < v.Targets; target++ {
			if p.may(v, target) {
				return p.order(v, target)
			}
		}
		return false
	})
}

// lacks reports whether a network has stopped reaching the seat, for another reason than a change of its own keys.
func (p *planner) lacks(layer int) bool {
	return p.Estate.Served[layer] == 0 && p.Now > p.Estate.Switches.Dark+day/4
}

// keyInDoubt reports whether there has been an alarm since the last change of keys, or that is too long ago.
func (p *planner) keyInDoubt() bool {
	age := (p.Now - p.Staff.Rotated) / p.Model.Duration
	return p.Staff.Alarmed > p.Staff.Rotated && p.Now > p.Staff.Alarmed+30*day*p.Risk || age*p.Redundancy*float64(p.Staff.AnyHostile) > 0.15
}

func (p *planner) attacked() bool {
	return p.party(func(party int, _ *belief.Pact) bool { return p.Staff.Signs[party]&belief.Attacked != 0 }) != scenarios.None
}

// threatened reports whether a raid could be on its way.
func (p *planner) threatened() bool {
	return p.Reserve > 0 && (p.attacked() || p.elapsed() > 0.3 && float64(p.Staff.AnyHostile) > p.Risk)
}

var escort = known("escort")

// alert picks a guard to put on alert: one with rounds always, and a beam or a craft only if the doctrine keeps much in reserve.
func (p *planner) alert() bool {
	for i := range p.verbs[escort] {
		v := &p.verbs[escort][i]
		fixed := v.errand.Technology.Launcher != nil && v.errand.Technology.Launcher.Salvo == 0
		for target := 0; target < v.Targets && (fixed || p.Reserve >= 0.35 && p.attacked() && v.errand.Technology.Beam != nil); target++ {
			if p.may(v, target) {
				p.choice, p.focus = v.index, int16(target)
				return true
			}
		}
	}
	return false
}

func (p *planner) charge(post int) *belief.Charge {
	return &p.Staff.Roster[slices.Index(p.Roster(), post)]
}

// unit returns the post of the first unit of the roster that is not gone and is wanted.
func (p *planner) unit(wanted func(c *belief.Charge, a *scenarios.Archetype) bool) int {
	for unit, post := range p.Roster() {
		if c := &p.Staff.Roster[unit]; !c.Gone && wanted(c, p.Model.Entities[post].Archetype) {
			return post
		}
	}
	return scenarios.None
}

func (p *planner) unphased() int {
	return p.unit(func(c *belief.Charge, _ *scenarios.Archetype) bool {
		return !c.Phased && c.Timed && !c.Busy && c.Cooling > 0.6
	})
}

func (p *planner) failing() int {
	return p.unit(func(c *belief.Charge, a *scenarios.Archetype) bool {
		return a.Habitat != scenarios.None && c.Cooling < 0.9 && p.Civilians > 0
	})
}

func (p *planner) damaged() int {
	a := p.Archetype()
	if a.Receiver != scenarios.None && p.Self.Share(a, a.Receiver) < 1 {
		return int(p.Self.Post)
	}
	return p.unit(func(c *belief.Charge, _ *scenarios.Archetype) bool { return c.Cooling < 0.9 })
}
