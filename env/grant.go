package env

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/env/internal/command"
	"github.com/solarwar/solarwar/env/internal/engine"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/rng"
)

// Grant has a seat sign a policy of the caller's own making, written as in a scenario file, and send
// it to a subordinate now. It reports false if an interlock refuses it, or the seat cannot send.
func (e *Env) Grant(seat *Seat, recipient string, text []byte) (sent bool, err error) {
	post, err := e.game.Scenario.EntityNames().Find(recipient)
	if err != nil {
		return false, config.Invalid("%v", err)
	}
	if e.game.Scenario.Entities[post].Superior != seat.Post {
		return false, config.Invalid("%s is not a subordinate of %s", recipient, seat.ID)
	}
	policy, err := e.game.readPolicy(text)
	if err != nil {
		return false, err
	}
	w, entity := &e.world, e.entity(seat)
	if e.Done() || entity == nil || !control.PlanGrant(w.View(entity), &policy, post, &w.Order) {
		return false, nil
	}
	e.episode.Digest = e.episode.Digest.With(rng.Name(recipient + string(text)))
	return command.Execute(w, entity, &w.Order).Refused == doctrine.Open, nil
}

func (g *Game) readPolicy(text []byte) (doctrine.Policy, error) {
	node, err := config.Parse("policy", text)
	if err != nil {
		return doctrine.Policy{}, err
	}
	var draft doctrine.Draft
	places, err := node.Decode(&draft)
	if err != nil {
		return doctrine.Policy{}, err
	}
	policy, err := draft.Template(engine.Vocabulary(g.Scenario, places))
	policy.Template = doctrine.Hold // whatever its id, it is none of the scenario's
	return policy, err
}
