package scripted

import (
	"errors"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
)

// standingOrders keeps one policy in force at every subordinate. It cannot wait for news that a
// grant has lapsed, so it grants again at a fixed interval, to one subordinate after another.
type standingOrders struct {
	Common
	Policy string  `yaml:"policy"`
	Renew  float64 `yaml:"renew_every" unit:"s" range:"(0,)"`

	verb    placed[*control.Delegate]
	targets []int
}

func (s *standingOrders) Bind(seat *env.Seat) error {
	template, err := seat.Side.Knowledge.PolicyNames().Find(s.Policy)
	if err != nil {
		return err
	}
	for _, s.verb = range verbs[*control.Delegate](seat, nil) {
		for target, grant := range s.verb.is.Grants {
			if grant.Template == template {
				s.targets = append(s.targets, target)
			}
		}
		if len(s.targets) > 0 {
			return nil
		}
	}
	return errors.New("needs a delegate verb that offers " + s.Policy)
}

func (s *standingOrders) decide(b *ballot) {
	v := b.view
	cycle := max(len(s.targets), int(min(s.Renew, v.Model.Duration)/v.Model.Interval))
	if turn := step(v) % cycle; turn < len(s.targets) {
		b.weigh(&s.verb.Verb, s.targets[turn], because("the grant is due for renewal", 1))
	}
}

// outlook counts against it the hostile tracks that it has been told of.
func (s *standingOrders) outlook(v *belief.View) (x float64) {
	for slot := range v.Tracks {
		if t := &v.Tracks[slot]; t.Confirmed {
			x -= v.Model.Hostile(t) / 4
		}
	}
	return x
}
