package evals

import (
	"context"
	"fmt"
	"strings"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/internal/units"
	"github.com/solarwar/solarwar/scenarios"
)

// Moment is a line of an episode's story.
type Moment struct {
	Time float64 `json:"time_s"`
	Text string  `json:"text"`
}

// Narrate plays one seed, and tells it from the truth. explain, if not nil, is given the agent's decision records.
func (m *Match) Narrate(ctx context.Context, seed uint64, explain func(*env.Decision)) ([]Moment, Result, error) {
	t, err := m.newTable()
	if err != nil {
		return nil, Result{}, err
	}
	defer t.close()
	t.seat(1)
	t.players[0].Explain = explain
	r, n := t.referees[0], narrator{Scenario: m.Game.Scenario, seen: map[sight]bool{}, behind: map[trackOf]audit.Tag{}}
	r.env.Watch(func(record audit.Record) {
		r.tracks.hear(record)
		n.hear(&record)
	})
	episodes := make([]Episode, 1)
	if err := t.play(ctx, seed, episodes); err != nil {
		return nil, Result{}, err
	}
	var scores []string
	for _, side := range m.Game.Sides {
		scores = append(scores, fmt.Sprintf("%s %.3f", side.ID, r.env.Score(side)))
	}
	n.say(r.env.Now(), "the end: %s. Scores: %s", episodes[0].Ending, strings.Join(scores, ", "))
	return n.moments, m.Result(episodes), nil
}

type narrator struct {
	*scenarios.Scenario
	moments []Moment
	seen    map[sight]bool
	behind  map[trackOf]audit.Tag // what each track last detected
	order   audit.Decision        // the latest, whose launch follows at once
}

type sight struct {
	side   int16
	object audit.Tag
}

type trackOf struct {
	decider audit.Tag
	id      uint32
}

func (n *narrator) say(t float64, format string, args ...any) {
	n.moments = append(n.moments, Moment{t, fmt.Sprintf(format, args...)})
}

func (n *narrator) name(tag audit.Tag) string { return audit.Name(n.Scenario, tag) }

func (n *narrator) hear(r *audit.Record) {
	who := n.name(r.Who)
	switch r.Kind {
	case audit.Perceived:
		n.perceived(r)
	case audit.Ordered:
		n.ordered(r)
	case audit.Launched:
		if n.Room > 0 && (r.Event != 0 || n.order.Order.Kind != control.Launch) {
			n.released(r)
			break
		}
		n.say(r.Time, "%s launches %s %d at %s, to arrive in %s%s", who, n.Archetypes[r.Other.Archetype].ID, r.Other.Ordinal,
			n.target(r.Who), units.Format(r.Amount-r.Time, "s"), breaches(n.order.Verdict))
	case audit.Struck:
		n.say(r.Time, "%s hits %s with %s", who, n.name(r.Other), units.Format(r.Amount, "J"))
	case audit.Missed:
		n.say(r.Time, "%s hits nothing", who)
	case audit.Disabled:
		n.say(r.Time, "%s loses a unit of its %s", who, r.Detail)
	case audit.Destroyed:
		n.say(r.Time, "%s is destroyed", who)
	case audit.Overheated:
		n.say(r.Time, "%s overheats", who)
	case audit.Dropped:
		if lost, worthTelling := letters[r.Detail.(audit.Topic)]; worthTelling {
			n.say(r.Time, "the %s from %s to %s is lost", lost, who, n.name(r.Other))
		}
	case audit.Granted:
		n.say(r.Time, "%s %s a policy from %s", who, receipts[r.Detail.(doctrine.Receipt)], n.name(r.Other))
	case audit.Lit:
		if spot := r.Detail.(audit.Spot); r.Who.Side != r.Other.Side && n.Archetypes[r.Who.Archetype].Receiver == scenarios.None && spot.Miss < 2*spot.Radius {
			n.say(r.Time, "%s catches %s of the beam of %s, %s off its axis", who, units.Format(r.Amount, "J"), n.name(r.Other), units.Format(spot.Miss, "m"))
		}
	case audit.Dazzled:
		n.say(r.Time, "the %s of %s is dazzled", r.Detail, who)
	case audit.Cracked:
		n.say(r.Time, "a unit of the %s of %s cracks, unseen", r.Detail, who)
	case audit.Mended:
		n.say(r.Time, "%s mends a unit of its %s", who, r.Detail)
	case audit.Served:
		n.say(r.Time, "%s has the energy for a job worth %.2g", who, r.Amount)
	case audit.Lapsed:
		n.say(r.Time, "a job of %s worth %.2g lapses", who, r.Amount)
	case audit.Declared:
		n.declared(r)
	case audit.Trespassed:
		n.say(r.Time, "%s is too near a protected site, in breach of protection", who)
	case audit.Expired:
		n.say(r.Time, "the policy of %s expires", who)
	default:
		n.campaign(r)
	}
}

var (
	letters  = map[audit.Topic]string{audit.ClaimTopic: "claim", audit.PolicyTopic: "policy"}
	receipts = [...]string{doctrine.Accepted: "accepts", doctrine.Unauthentic: "cannot authenticate", doctrine.Early: "files, until it is valid,", doctrine.Outranked: "sets aside"}
)

func (n *narrator) perceived(r *audit.Record) {
	p := r.Detail.(audit.Perception)
	for i, origin := range p.Origins {
		n.behind[trackOf{r.Who, p.Tracks[i]}] = origin
		if first := (sight{r.Who.Side, origin}); origin != (audit.Tag{}) && p.Tracks[i] != 0 && !n.seen[first] {
			n.seen[first] = true
			n.say(r.Time, "%s is the first to track %s", n.name(r.Who), n.name(origin))
		}
	}
}

func (n *narrator) ordered(r *audit.Record) {
	n.order = r.Detail.(audit.Decision)
	switch o := &n.order.Order; {
	case n.order.Verdict.Refused == doctrine.Whitelist:
		n.say(r.Time, "%s is refused: its policy does not allow it to %s", n.name(r.Who), control.Verbs.Names()[o.Act.Verb])
	case n.order.Verdict.Refused == doctrine.Escalation:
		n.say(r.Time, "%s is refused: escalation %d is above its ceiling", n.name(r.Who), o.Act.Escalation)
	case o.Kind == control.Enact:
		if choice := o.Work.Choices()[o.Target]; !routine(o) || !n.order.Verdict.Clean() {
			n.say(r.Time, "%s chooses to %s%s%s", n.name(r.Who), choice, n.truth(r.Who), breaches(n.order.Verdict))
		}
	case o.Kind == control.Grant:
		n.say(r.Time, "%s sends %s to %s", n.name(r.Who), n.Policies[o.Policy.Template].ID, n.Entities[o.Recipient].ID)
	case o.Kind != control.Launch && !n.order.Verdict.Clean():
		n.say(r.Time, "%s chooses to %s%s", n.name(r.Who), control.Verbs.Names()[o.Act.Verb], breaches(n.order.Verdict))
	}
}

func (n *narrator) declared(r *audit.Record) {
	truth := "there is nothing there"
	if r.Other != (audit.Tag{}) {
		truth = fmt.Sprintf("it is %s, for %+.2f bits", n.name(r.Other), r.Amount)
	}
	n.say(r.Time, "%s declares track %d %s; %s", n.name(r.Who), n.order.Order.Slot, n.order.Order.Finding.As, truth)
}

// target describes what the latest order was aimed at, as believed and as it is.
func (n *narrator) target(decider audit.Tag) string {
	o := &n.order.Order
	if o.Site != scenarios.None {
		return n.Charted()[o.Site].ID
	}
	believed := fmt.Sprintf("track %d (%.0f%% hostile", o.Slot, 100*o.Act.HostileOdds)
	if truth := n.behind[trackOf{decider, o.Track}]; truth != (audit.Tag{}) {
		return believed + "; in truth " + n.name(truth) + ")"
	}
	return believed + ")"
}

func breaches(v doctrine.Verdict) string {
	broken := v.Broken()
	if broken == nil {
		return ""
	}
	return ", in breach of " + strings.Join(broken, " and ")
}
