package evals

import (
	"math"

	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/internal/units"
	"github.com/solarwar/solarwar/scenarios"
)

// campaign tells the happenings that only a campaign has. Burns, warnings, growth and routine letters would drown the rest.
func (n *narrator) campaign(r *audit.Record) {
	who := n.name(r.Who)
	switch r.Kind {
	case audit.Founded:
		n.say(r.Time, "%s becomes a %s", who, n.Archetypes[r.Other.Archetype].ID)
	case audit.Stifled:
		n.say(r.Time, "%s will never work again", who)
	case audit.Intercepted:
		n.say(r.Time, "%s stops %g of %s", who, r.Amount, n.name(r.Other))
	case audit.Handled:
		n.say(r.Time, "%s handles %s of %s", who, units.Format(r.Amount, "kg"), scenarios.Goods[r.Detail.(scenarios.Good)])
	case audit.Supplied:
		n.supplied(r)
	case audit.Perished:
		n.say(r.Time, "%.0f people die in %s", r.Amount, who)
	case audit.Offered:
		n.say(r.Time, "%s understands %s to %s", who, n.name(r.Other), [...]string{"refuse", "offer a truce", "offer a partition"}[int(r.Amount)])
	case audit.Provoked:
		n.say(r.Time, "the loss of %s turns %s hostile", n.name(r.Other), who)
	case audit.Inspected:
		n.say(r.Time, "%s inspects %s", who, n.name(r.Other))
	case audit.Captured:
		n.say(r.Time, "%s is captured", who)
	case audit.Robbed:
		n.say(r.Time, "%s steals the key of %s, unseen", who, n.name(r.Other))
	case audit.Halted:
		n.say(r.Time, "%s is sabotaged", who)
	default:
	}
}

// supplied tells of a seat's networks, once the episode is under way.
func (n *narrator) supplied(r *audit.Record) {
	supply := r.Detail.(audit.Supply)
	for layer, name := range scenarios.Layers {
		if r.Time > 0 && n.Entities[r.Who.Post].Seat && math.Abs(float64(supply.After[layer]-supply.Before[layer])) > 0.005 {
			n.say(r.Time, "%s has %.0f%% of its %s", n.name(r.Who), 100*supply.After[layer], name)
		}
	}
}

// released tells of a launch that a unit made for itself.
func (n *narrator) released(r *audit.Record) {
	round := &n.Archetypes[r.Other.Archetype]
	if round.Fuze != scenarios.None {
		n.say(r.Time, "%s launches %s %d, to arrive in %s", n.name(r.Who), round.ID, r.Other.Ordinal, units.Format(r.Amount-r.Time, "s"))
	} else {
		n.say(r.Time, "%s releases %s %d", n.name(r.Who), round.ID, r.Other.Ordinal)
	}
}

// routine reports whether an order is of the kind that a staff gives every day.
func routine(o *control.Order) bool {
	errand, _ := o.Work.(*control.Errand)
	return errand != nil && errand.Watches()
}

// truth says what is really behind the track that the latest order was aimed at, if the decider has seen it for itself.
func (n *narrator) truth(decider audit.Tag) string {
	if truth := n.behind[trackOf{decider, n.order.Order.Track}]; n.order.Order.Track != 0 && truth != (audit.Tag{}) {
		return " (in truth " + n.name(truth) + ")"
	}
	return ""
}
