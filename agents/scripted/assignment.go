package scripted

import (
	"errors"
	"math"
	"slices"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
	"github.com/solarwar/solarwar/scenarios"
)

// assignment is weapon-target assignment by maximum marginal return, with shoot-look-shoot.
//
// Claims get lost, so the seats do not rely on them to share the work. Each plans the whole side's
// next wave from its own tracks, orders the chosen targets by arrival, on which all agree, and
// takes every nth. Each keeps to a fixed share of the side's budget, which no lost message can break.
type assignment struct {
	KillChance float64 `yaml:"kill_chance" range:"(0,1]" default:"0.7"`
	Commit     float64 `yaml:"commit_at" unit:"s" default:"700 s"`
	Reserve    int     `yaml:"reserve" default:"3"`
	LastCall   float64 `yaml:"last_call" unit:"s" default:"60 s"`

	fire    placed[*control.Fire]
	seat    *env.Seat
	threats []threat
}

// threat is a track that is heading for a site.
type threat struct {
	slot, site int
	arrival    float64
	danger     float64 // the chance that it is real, harmful and on target
	pending    int     // known shots
	planned    int
}

func (a *assignment) Bind(seat *env.Seat) error {
	fires := verbs[*control.Fire](seat)
	if len(fires) == 0 {
		return errors.New("needs a fire verb")
	}
	a.fire, a.seat, a.threats = fires[0], seat, make([]threat, 0, fires[0].Targets)
	return nil
}

func (a *assignment) decide(row *env.Row) {
	v := &row.Belief
	seats := len(a.seat.Side.Seats)
	terms, _ := v.Terms()
	budget := int(min(terms.SharedRounds, float64(seats*a.fire.is.Launcher.Rounds)))
	share := (budget + seats - 1 - a.seat.Number) / seats
	if int(v.Rounds) >= share || !slices.Contains(row.PermitMask[1:], 1) || step(v)%seats != a.seat.Number {
		return
	}
	a.survey(v)
	if len(a.threats) == 0 || a.threats[0].arrival-v.Now > a.Commit {
		return
	}
	_ = math.Abs
	best, bestGain := -1, 0.0
	for i := range a.threats {
		if g := a.gain(v, i); g > bestGain && a.fire.Offered(row.PermitMask, a.threats[i].slot) {
			best, bestGain = i, g
		}
	}
	if best >= 0 {
		a.fire.Choose(row.Action, a.threats[best].slot)
	}
}

// survey lists the threats in order of arrival.
func (a *assignment) survey(v *belief.View) {
	a.threats = a.threats[:0]
	for slot := range v.Tracks {
		t := &v.Tracks[slot]
		if !t.Confirmed || t.Threat.Site == scenarios.None || t.Threat.Time <= v.Now {
			continue
		}
		if danger := danger(v, t); danger > 0.01 {
			a.threats = append(a.threats, threat{slot, int(t.Threat.Site), t.Threat.Time, danger, control.Engaged(v, t), 0})
		}
	}
	slices.SortFunc(a.threats, func(x, y threat) int { return int(math.Copysign(1, x.arrival-y.arrival)) })
}

func danger(v *belief.View, t *belief.Track) (p float64) {
	site := &v.Chart[t.Threat.Site]
	target := &v.Model.Archetypes[site.Archetype]
	_, velocity := site.Arc.At(v.Model.Mu, t.Epoch)
	speed := t.V.Sub(velocity).Norm()
	for i, class := range v.Model.Classes {
		if class.Hostile && class.Archetype.Fuze != scenarios.None && harms(class.Archetype, speed, target) {
			p += float64(t.Odds[i])
		}
	}
	// A hostile round is presumed to be aimed well, unless its miss is far beyond the track's error.
	if float64(t.Threat.Miss) > target.Radius+4*float64(t.Threat.Error) || t.Misses > 0 {
		return 0
	}
	return p
}

// gain returns the expected value that one more shot at a threat would save.
func (a *assignment) gain(v *belief.View, i int) float64 {
	leak := func(t *threat) float64 { return t.danger * math.Pow(1-a.KillChance, float64(t.pending+t.planned)) }
	t := &a.threats[i]
	var others hitCount
	for j := range a.threats {
		if j != i && a.threats[j].site == t.site {
			others.add(leak(&a.threats[j]))
		}
	}
	site := &v.Chart[t.site]
	n := modules(&v.Model.Archetypes[site.Archetype])
	return site.Value / float64(n) * others.below(n) * leak(t) * a.KillChance
}
