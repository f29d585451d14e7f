package scripted

import (
	"errors"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/scenarios"
)

// greedySearch surveys the sector and the band likeliest to show something, the seats sharing the
// sectors out in rotation. It follows up a track until that is located, by lidar while it may.
type greedySearch struct {
	Common
	judge
	Follow   float64 `yaml:"follow" default:"0.5"`  // what a look at a track is worth, in objects found
	Patience float64 `yaml:"patience" default:"20"` // the looks at one track after which that has halved
	Lidar    float64 `yaml:"lidar" default:"1"`     // what an echo is worth beyond that

	surveys []placed[*control.Survey]
	stares  []placed[*control.Stare]
}

func (g *greedySearch) Bind(seat *env.Seat) error {
	g.surveys = verbs(seat, func(s *control.Survey) bool { return s.Technology.Sensor.Passive != nil })
	if g.stares = verbs[*control.Stare](seat, nil); len(g.surveys) == 0 {
		return errors.New("needs a survey verb with a passive sensor")
	}
	return g.bind(seat)
}

func (g *greedySearch) decide(b *ballot) {
	v := b.view
	for i := range g.surveys {
		g.survey(b, &g.surveys[i])
	}
	for slot := range v.Tracks {
		if t := &v.Tracks[slot]; t.Confirmed && g.located(v, t) {
			g.declare(b, slot)
		} else if t.Confirmed {
			g.follow(b, slot)
		}
	}
}

func (g *greedySearch) survey(b *ballot, verb *placed[*control.Survey]) {
	v, sensor, seats := b.view, verb.is.Technology.Sensor, len(b.Seat.Side.Seats)
	here := v.Here()
	middle, _ := here.Relative(v.Site(v.Model.Sectors.Around))
	faintest := belief.Faintest(sensor, sensor.Sky(here.R, middle.Unit()), middle.Norm())
	var yield, unseen [scenarios.MaxClasses]float32
	for class := range v.Model.Classes {
		yield[class] = float32(v.Model.Classes[class].Prior * v.Model.Chance(class, sensor, faintest))
	}
	for sector := (step(v) + b.Seat.Number) % seats; sector < len(v.Sectors); sector += seats {
		v.Unseen(sector, unseen[:len(v.Model.Classes)])
		found := float32(0)
		for class := range v.Model.Classes {
			found += unseen[class] * yield[class]
		}
		b.weigh(&verb.Verb, sector, because("the objects that it should find", float64(found)))
	}
}

func (g *greedySearch) follow(b *ballot, slot int) {
	v, t := b.view, &b.view.Tracks[slot]
	worth := because("the track is not located", g.Follow/(1+float64(t.Misses))/(1+float64(t.Hits)/g.Patience))
	for i := range g.stares {
		verb := &g.stares[i]
		sensor := verb.is.Technology.Sensor
		if sensor.Active == nil {
			if t.Evidence[sensor.Derived.Channel].Precision > 0 {
				b.weigh(&verb.Verb, slot, worth)
			}
			continue
		}
		line, _ := v.Here().Relative(&t.Arc)
		field := sensor.HalfAngle * line.Norm()
		inBeam := t.SpreadAcross(v.Model.Noise(t), v.Now+sensor.Exposure, line.Unit()) < field*field/2
		turn := (slot+step(v))%len(b.Seat.Side.Seats) == b.Seat.Number
		if inBeam && turn && b.ownShare(b.terms.Shared.Energy, v.Spent.Energy) >= sensor.Derived.Draw {
			b.weigh(&verb.Verb, slot, worth, because("an echo gives its range", g.Lidar))
		}
	}
}

// outlook is the share of the objects that it expects for which it is earning bits.
func (g *greedySearch) outlook(v *belief.View) float64 {
	expected := 0.0
	for _, class := range v.Model.Classes {
		expected += class.Prior
	}
	return 2*g.earned(v)/expected - 1
}
