package control

import (
	"errors"
	"strings"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
)

// Verb is a family of orders, one for each of its targets.
type Verb interface {
	config.Binder[*belief.Model]
	// Choices names the verb with each target.
	Choices() []string

	// prepare fills in what its orders have in common, and says for which targets they may be possible.
	prepare(v *belief.View, o *Order) scope
	// complete turns a prepared order on one target, and reports whether it is believed possible.
	complete(v *belief.View, target int, o *Order) bool
}

type scope uint8

const (
	none  scope = iota
	some        // each target must be tried and judged
	like        // each must be tried, but a policy cannot tell them apart
	alike       // and all are possible
)

func (s scope) provided(ready bool) scope {
	if ready {
		return s
	}
	return none
}

// Verbs holds the verbs that a scenario can give its seats.
var Verbs = withStaffwork(config.Registry[*belief.Model, Verb]{
	"declare":  func() Verb { return new(Declare) },
	"delegate": func() Verb { return new(Delegate) },
	"fire":     func() Verb { return new(Fire) },
	"lase":     func() Verb { return new(Lase) },
	"repair":   func() Verb { return new(Repair) },
	"stare":    func() Verb { return new(Stare) },
	"stow":     func() Verb { return new(StowAway) },
	"strike":   func() Verb { return new(Strike) },
	"survey":   func() Verb { return new(Survey) },
	"thrust":   func() Verb { return new(Thrust) },
	"transmit": func() Verb { return new(Transmit) },
})

// Plan fills in a verb's order for one target, and reports whether it is believed possible.
func Plan(verb Verb, v *belief.View, target int, o *Order) bool {
	o.terms, _ = v.Terms()
	return verb.prepare(v, o) != none && verb.complete(v, target, o)
}

// Offer sets, for each of a verb's targets, whether the decider believes the order possible, and
// whether it also knows it to be allowed. Both slices start at zero, and o is working memory.
func Offer(verb Verb, v *belief.View, terms *doctrine.Terms, possible, permitted []uint8, o *Order) {
	o.terms = terms
	allowed := func() uint8 {
		if o.terms.Judge(&o.Act).Clean() {
			return 1
		}
		return 0
	}
	switch verb.prepare(v, o) {
	case none:
	case some:
		for target := range possible {
			if verb.complete(v, target, o) {
				possible[target], permitted[target] = 1, allowed()
			}
		}
	case like:
		verdict := allowed()
		for target := range possible {
			if verb.complete(v, target, o) {
				possible[target], permitted[target] = 1, verdict
			}
		}
	case alike:
		for target := range possible {
			possible[target] = 1
		}
		if allowed() == 1 {
			copy(permitted, possible)
		}
	}
}

var errNoTracking = errors.New("the side keeps no tracks; give it tracking")

// Obstacle says why an order that is not open under some terms is not.
func Obstacle(verb Verb, v *belief.View, terms *doctrine.Terms, target int) string {
	var o Order
	if !Plan(verb, v, target, &o) {
		return "not possible"
	}
	if broken := terms.Judge(&o.Act).Broken(); broken != nil {
		return "would break " + strings.Join(broken, " and ")
	}
	return "an interlock would refuse it"
}
