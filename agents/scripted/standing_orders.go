package scripted

import (
	"errors"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/control"
)

// standingOrders keeps one policy in force at every subordinate. It cannot wait for news that a
// grant has lapsed, so it grants again at a fixed interval, to one subordinate after another.
type standingOrders struct {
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
	for _, s.verb = range verbs[*control.Delegate](seat) {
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

func (s *standingOrders) decide(row *env.Row) {
	v := &row.Belief
	cycle := max(len(s.targets), int(min(s.Renew, v.Model.Duration)/v.Model.Interval))
	if turn := step(v) % cycle; turn < len(s.targets) && s.verb.Offered(row.PermitMask, s.targets[turn]) {
		s.verb.Choose(row.Action, s.targets[turn])
	}
}
