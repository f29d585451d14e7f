package world

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/kernel"
	"github.com/solarwar/solarwar/internal/physics"
)

// Estate is the state that an entity has only in a campaign: what it knows of that, and what it does not.
type Estate struct {
	belief.Estate

	Host, Wearer, Parent kernel.Handle // what it lies on; whom it was set down by; the colony that it came from
	Dims                 float32       // the share of a beam that its cover turns away
	Staff                int16         // in State.Staffs, from 1
	Stirred              bool          // a review is due
	Captured             bool
	Daughter, Fertile    bool    // it was made in this episode; and something that it made has founded a colony
	Stolen               uint32  // the epoch, from 1, of the key that a mole has of it
	Spotted              float64 // when another side last detected it, s

	OnAir        kernel.Handle // the letter that it is transmitting
	Since, Until float64       // when it took that up, and when it will have sent it
}

// Hosts says which members of a field are split off, and which have been dug in.
type Hosts struct{ Taken, Spent uint64 }

// HostsOf returns a field's.
func (w *World) HostsOf(field belief.Field) *Hosts {
	return &w.Realms[w.Scenario.Entities[field.In(w.Scenario).Post].Side].Hosts[field-1]
}

// nobodys is the estate of the entities that have none.
var nobodys Estate

// EstateOf returns an entity's estate. That of one with none is shared, and must not be changed.
func (w *World) EstateOf(e *Entity) *Estate {
	if e.Estate == 0 {
		return &nobodys
	}
	return &w.Estates[e.Estate-1]
}

// StaffOf returns an entity's staff, or nil if it is not the seat of a polity.
func (w *World) StaffOf(e *Entity) *belief.Staff {
	if i := w.EstateOf(e).Staff; i != 0 {
		return &w.Staffs[i-1]
	}
	return nil
}

// Stir has an entity with an estate review it, once for all the changes of an instant.
func (w *World) Stir(e *Entity) {
	if estate := w.EstateOf(e); e.Estate != 0 && !estate.Stirred {
		estate.Stirred = true
		w.Schedule(w.Now, Review, e, 0)
	}
}

// HasRoom reports whether one more object can be made, and leave room for those that hits and landings split off.
func (w *World) HasRoom() bool { return w.Room == 0 || w.Entities.Len()+w.Room/8+1 < w.Room }

// Full reports whether there is no room at all.
func (w *World) Full() bool { return w.Room > 0 && w.Entities.Len() >= w.Room }

// claim returns the index of a zeroed item, which is one that was given up if there is any.
func claim[T any](items *[]T, idle *[]int32) int32 {
	var zero T
	if last := len(*idle) - 1; last >= 0 {
		i := (*idle)[last]
		(*items)[i], *idle = zero, (*idle)[:last]
		return i
	}
	*items = append(*items, zero)
	return int32(len(*items) - 1)
}

// Bulk returns the balance of some mass that moves with an entity which has coasted up to now.
func Bulk(e *Entity, mass float64) Balance {
	return Balance{Mass: mass, Momentum: e.Arc.V.Scale(mass), Energy: physics.Kinetic(mass, e.Arc.V.Norm())}
}

// Take adds mass to an entity from beyond the ledger, or gives it up if it is negative. The caller says where aboard it lies.
func (w *World) Take(e *Entity, mass float64) {
	w.Coast(e)
	e.Mass += mass
	w.Ledger.Exported.Add(Bulk(e, -mass))
}
