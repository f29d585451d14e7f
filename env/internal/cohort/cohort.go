// Package cohort splits single objects off the entities that stand for many, and merges them back.
package cohort

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/scenarios"
)

// Orbit returns that of a member of a field. It follows from the seed and the chart alone, so it is public.
func Orbit(w *world.World, field belief.Field, member int) orbit.Arc {
	f := field.In(w.Scenario)
	arc, r := w.Chart[f.Site].Arc, w.Dice.At(key(w, f.Post, member))
	arc.R, arc.V = arc.R.Plus(f.Spread, rng.Gaussian(r)), arc.V.Plus(f.SpeedSpread, rng.Gaussian(r))
	return arc
}

func key(w *world.World, post, member int) rng.Key {
	return w.Key.With(w.Lineages[post]).With(world.Splitting).With(rng.Key(member))
}

// Split makes an entity of one member of a cohort, on an orbit whose epoch is now. The rounds of a salvo
// do not change in flight, so a fresh one is the same as the one that the salvo gives up.
func Split(w *world.World, c *world.Entity, member int, arc orbit.Arc) *world.Entity {
	origin := world.Origin{Tag: c.Tag(), Arc: arc, Facing: c.Facing, Commander: c.Commander}
	origin.Lineage, origin.Round = c.Lineage.With(world.Splitting).With(rng.Key(member)), true
	if !c.Round {
		origin.Ordinal = uint16(member + 1)
	}
	e := w.Spawn(&origin)
	if e.Charted, c.Members = c.Charted, c.Members-1; c.Round {
		c.Mass -= e.Mass
	}
	return e
}

// Merge returns a member of a natural cohort to it.
func Merge(w *world.World, member *world.Entity) {
	if c := w.Alive(w.Posts[member.Post]); c != nil {
		c.Members++
	}
	w.Vanish(member)
}

// Land anchors an entity to a member of its field, beside which it has come to rest. It reports false if that one is taken.
func Land(w *world.World, e *world.Entity, member int) bool {
	hosts, c := w.HostsOf(e.Field), w.Alive(w.Posts[e.Field.In(w.Scenario).Post])
	if hosts.Taken>>member&1 != 0 || c == nil || w.Full() {
		return false
	}
	arc := Orbit(w, e.Field, member)
	host, estate := Split(w, c, member, arc.Moved(w.Mu, w.Now)), w.EstateOf(e)
	hosts.Taken, host.Field = hosts.Taken|1<<member, e.Field

	// The last of the approach is below the resolution of a voyage, and the host takes up what is left of its speed.
	w.Coast(e)
	w.Ledger.Exported.Add(world.Bulk(e, e.Mass))
	e.Arc, e.Kicked = host.Arc, w.Now
	w.Ledger.Exported.Add(world.Bulk(e, -e.Mass))
	w.NewPhase(e)
	estate.Host, estate.Anchored, estate.Duty.Host = host.Handle, true, int16(member)
	return true
}

// Lift frees an entity, which may be gone, from its host, and merges that back into its field.
func Lift(w *world.World, e *world.Entity) {
	estate := w.EstateOf(e)
	if host := w.Alive(estate.Host); host != nil {
		w.HostsOf(e.Field).Taken &^= 1 << (host.Ordinal - 1)
		Merge(w, host)
		estate.Host, estate.Anchored = kernel.Handle{}, false
	}
}

// Dig returns what an anchored entity's host holds, which from then on is spent for any other.
func Dig(w *world.World, e *world.Entity) scenarios.Cargo {
	host := w.Alive(w.EstateOf(e).Host)
	if host == nil {
		return scenarios.Cargo{}
	}
	hosts, member, lode := w.HostsOf(e.Field), int(host.Ordinal-1), w.ArchetypeOf(host).Lode
	if lode == nil || hosts.Spent>>member&1 != 0 || key(w, int(host.Post), member).With(1).Float() < lode.Barren {
		return scenarios.Cargo{}
	}
	hosts.Spent |= 1 << member
	return lode.Cargo
}
