package command

import (
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/combat"
	"github.com/solarwar/solarwar/env/internal/drive"
	"github.com/solarwar/solarwar/env/internal/sensing"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/internal/vec"
)

// Wake runs an entity's controller, unless this waking has been superseded.
func Wake(w *world.World, e *world.Entity) {
	if e.Estate == 0 || w.EstateOf(e).Duty.Due == w.Now {
		React(w, e)
	}
}

// React runs an entity's controller, and schedules its next waking.
func React(w *world.World, e *world.Entity) {
	next, duty := w.Controllers[e.Side][e.Archetype].Wake(adapt(w, e)), &w.EstateOf(e).Duty
	if next > w.Now && next != duty.Due && !e.Gone {
		w.Schedule(next, world.Wake, e, 0)
	}
	if e.Estate != 0 {
		duty.Due = next
	}
}

func adapt(w *world.World, e *world.Entity) *unit {
	u, _ := w.Unit.(*unit)
	if u == nil {
		u = new(unit)
		w.Unit = u
	}
	u.w, u.e = w, e
	w.ViewInto(&u.view, e)
	return u
}

// unit lets a controller work one entity's hardware without seeing the world.
type unit struct {
	w    *world.World
	e    *world.Entity
	view belief.View
}

func (u *unit) View() *belief.View { return &u.view }

func (u *unit) Look(part int, toward vec.V) {
	if report, ok := sensing.LookInto(u.w, u.e, part, toward, u.view.Estate.Duty.Field); ok {
		sensing.Perceive(u.w, u.e, &report)
	}
}

func (u *unit) Burn(deltaV vec.V) {
	drive.Burn(u.w, u.e, deltaV)
	u.w.ViewInto(&u.view, u.e)
}

func (u *unit) Arm(arrival float64) { combat.Arm(u.w, u.e, arrival) }

func (u *unit) Obey(o control.Order) bool {
	if terms, _ := u.view.Terms(); !terms.Judge(&o.Act).Clean() {
		return false
	}
	// It can still overrun a shared budget unknowingly, and then whoever sent it the policy answers for that.
	if verdict := Execute(u.w, u.e, &o); !verdict.Clean() {
		if issuer := u.w.Alive(u.w.Posts[u.view.Mandate.Current.Issuer]); issuer != nil {
			issuer.Overruns++
		}
	}
	return true
}
