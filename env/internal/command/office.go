package command

import (
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/messaging"
	"github.com/solarwar/solarwar/env/internal/network"
	"github.com/solarwar/solarwar/env/internal/world"
	"github.com/solarwar/solarwar/scenarios"
)

// A seat's staff works through the same adapter as a unit's controller.

func (u *unit) Dispatch(number int, m belief.Mission, target *belief.Track) {
	v, s := &u.view, u.view.Staff
	s.Missions++
	m.Serial = s.Missions
	c := &s.Roster[number]
	s.Idle, c.Ordered, c.Track, c.Overdue = s.Idle&^(1<<number), m.Serial, m.Track, v.Now+m.For+m.Rest+v.Model.Duration/2

	letter, parcel := messaging.Wrap(u.w, u.e, world.MissionTopic)
	if parcel.Mission, letter.Policy = m, terms(v); target != nil {
		letter.Track = target.Share()
	}
	messaging.Send(u.w, u.e, letter, v.Roster()[number])
}

// terms returns what binds a seat now, as a policy for its units. They cannot be cut off from it, but it still expires.
func terms(v *belief.View) doctrine.Policy {
	held, status := v.Terms()
	p := doctrine.Policy{Template: v.Mandate.Current.Template, Issuer: v.Self.Post, Issued: v.Now, Expires: math.Inf(1), Terms: *held}
	p.Terms.Protected |= v.Staff.Protected
	if p.Fallback.Template = doctrine.Hold; status == doctrine.InForce {
		p.Expires = v.Mandate.Current.Expires
	}
	return p
}

func (u *unit) Send(to int, n belief.Note, about *belief.Track) {
	w, e := u.w, u.e
	switch to {
	case control.Spawn:
		commander := e.Post
		if n.About == belief.Halt {
			commander = n.Subject
		}
		letter := messaging.Note(w, e, n)
		letter.Policy = terms(&u.view) // a battery may hold those from before its seat was provoked
		messaging.Broadcast(w, e, letter, func(to *world.Entity) bool {
			a := w.ArchetypeOf(to)
			return to.Commander == commander && (w.IsBattery(to) || n.About == belief.Halt && a.Controller != nil && a.Works != scenarios.None)
		})
	case control.Mole:
		messaging.Notify(w, e, n, int(w.Realms[w.Infiltrated(int(e.Side))].Mole))
	case control.Fellows:
		if n.About == belief.Quarantine {
			messaging.Broadcast(w, e, messaging.Note(w, e, n), func(to *world.Entity) bool {
				return to.Field == n.Field && w.Sides[to.Side].Polity == nil && w.ArchetypeOf(to).Radio != scenarios.None
			})
		}
		letter := messaging.Note(w, e, n)
		if about != nil {
			letter.Track = about.Share()
		}
		messaging.Send(w, e, letter, w.Placed(e).Peers...)
	default:
		messaging.Send(w, e, messaging.Note(w, e, n), to)
	}
}

func (u *unit) Share(slot int) {
	letter := messaging.Write(u.w, u.e, world.TrackTopic)
	letter.Track, u.view.Docket(slot).Told = u.view.Tracks[slot].Share(), float32(u.w.Now)
	messaging.Send(u.w, u.e, letter, u.w.Placed(u.e).Peers...)
}

func (u *unit) Instruct() {
	letter, parcel := messaging.Wrap(u.w, u.e, world.PostureTopic)
	parcel.Posture, letter.Policy = u.view.Staff.Posture, terms(&u.view)
	messaging.Broadcast(u.w, u.e, letter, func(to *world.Entity) bool { return to.Commander == u.e.Post && to.Mind != scenarios.None })
}

func (u *unit) Grant(p doctrine.Policy, to int) { grant(u.w, u.e, &u.view, &p, to) }

func (u *unit) Rewire(again float64) {
	network.Touch(u.w, int(u.e.Side), u.w.Now)
	network.Touch(u.w, int(u.e.Side), again)
}

// enact carries out an errand or a measure, and follows up any change that it makes to the seat's own policy.
func enact(w *world.World, e *world.Entity, v *belief.View, o *control.Order) {
	p := &v.Mandate.Current
	issued, protected := p.Issued, p.Terms.Protected
	if o.Work.Enact(adapt(w, e), o.Target); p.Issued != issued && p.Expires > w.Now {
		w.Schedule(p.Expires, world.PolicyExpiry, e, 0)
	}
	if p.Terms.Protected != protected {
		relay(w, e)
	}
}

// relay passes a seat's new terms on to the units that are out on missions.
func relay(w *world.World, e *world.Entity) {
	v := w.View(e)
	for number, post := range v.Roster() {
		if s := v.Staff; s.Idle>>number&1 == 0 && s.Roster[number].Track != 0 {
			letter, _ := messaging.Wrap(w, e, world.TermsTopic)
			letter.Policy = terms(v)
			messaging.Send(w, e, letter, post)
		}
	}
}

// hearOrders takes in what a commander sends. The link is its own tight beam, so it needs no signature.
func hearOrders(w *world.World, e *world.Entity, v *belief.View, letter *world.Letter) {
	realm, parcel := &w.Realms[e.Side], w.ParcelOf(letter)
	realm.Orders, realm.Latency = realm.Orders+1, realm.Latency+w.Now-letter.Policy.Issued
	v.Mandate.Current = letter.Policy
	switch letter.Topic {
	case world.PostureTopic:
		v.Estate.Posture = parcel.Posture
		w.Stir(e)
	case world.MissionTopic:
		v.Estate.Duty = belief.Duty{Mission: parcel.Mission, Due: w.Now}
		if clear(v.Tracks); parcel.Mission.Track != 0 && len(v.Tracks) > 0 {
			w.Tracker.Adopt(v, &letter.Track)
		}
		Wake(w, e)
	default:
	}
}
