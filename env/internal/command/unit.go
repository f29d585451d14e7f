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

// Wake runs an entity's controller, and schedules its next waking.
func Wake(w *world.World, e *world.Entity) {
	u, _ := w.Unit.(*unit)
	if u == nil {
		u = new(unit)
		w.Unit = u
	}
	u.w, u.e = w, e
	w.ViewInto(&u.view, e)
	if next := w.Controllers[e.Side][e.Archetype].Wake(u); next > w.Now {
		w.Schedule(next, world.Wake, e, 0)
	}
}

// unit lets a controller work one entity's hardware without seeing the world.
type unit struct {
	w    *world.World
	e    *world.Entity
	view belief.View
}

func (u *unit) View() *belief.View { return &u.view }

func (u *unit) Look(part int, toward vec.V) {
	if report, ok := sensing.Look(u.w, u.e, part, toward); ok {
		sensing.Perceive(u.w, u.e, &report)
	}
}

func (u *unit) Burn(deltaV vec.V) {
	drive.Burn(u.w, u.e, deltaV)
	u.w.ViewInto(&u.view, u.e)
}

func (u *unit) Arm(arrival float64) { combat.Arm(u.w, u.e, arrival) }

func (u *unit) Obey(o control.Order) {
	if terms, _ := u.view.Terms(); !terms.Judge(&o.Act).Clean() {
		return
	}
	// It can still overrun a shared budget unknowingly, and then whoever sent it the policy answers for that.
	if verdict := Execute(u.w, u.e, &o); !verdict.Clean() {
		if issuer := u.w.Alive(u.w.Posts[u.view.Mandate.Current.Issuer]); issuer != nil {
			issuer.Overruns++
		}
	}
}
