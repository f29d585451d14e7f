package scripted

import (
	"errors"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/control"
)

// judge is what the methods that declare have in common.
type judge struct {
	Gain float64 `yaml:"least_gain" default:"0.1"`                // in expected bits, for which it changes its word
	Sure float64 `yaml:"sure_within" range:"(0,1]" default:"0.5"` // a track's error, as a share of what a declaration allows

	findings []placed[*control.Declare] // in the order of their numbers
}

func (j *judge) bind(seat *env.Seat) error {
	if j.findings = verbs[*control.Declare](seat, nil); len(j.findings) == 0 {
		return errors.New("needs a declare verb")
	}
	return nil
}

// bits returns the log score that a finding, by its number, should earn on a track. Saying nothing earns none.
func (j *judge) bits(v *belief.View, t *belief.Track, number uint8) float64 {
	if number == 0 {
		return 0
	}
	finding := j.findings[number-1].is
	return finding.Wrong + (finding.Right-finding.Wrong)*v.Model.OddsOf(t, finding.Archetypes)
}

// located reports whether a track is placed well enough to be declared.
func (j *judge) located(v *belief.View, t *belief.Track) bool {
	return v.Error(t) <= j.Sure*j.findings[0].is.Within
}

// declare is a sequential probability ratio test: it speaks once the odds make that worth the risk.
func (j *judge) declare(b *ballot, slot int) {
	v, t := b.view, &b.view.Tracks[slot]
	for i := 0; i < len(j.findings) && j.located(v, t); i++ {
		finding := &j.findings[i]
		b.weigh(&finding.Verb, slot, because("the bits that it should earn", j.bits(v, t, finding.is.Number)),
			because("the bits of its standing word", -j.bits(v, t, t.Verdict)), because("caution", -j.Gain))
	}
}

// earned returns the bits that its standing words should be earning.
func (j *judge) earned(v *belief.View) (bits float64) {
	for slot := range v.Tracks {
		bits += j.bits(v, &v.Tracks[slot], v.Tracks[slot].Verdict)
	}
	return bits
}
