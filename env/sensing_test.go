package env_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/internal/intel"
)

func view(e *env.Env, seat *env.Seat) *belief.View {
	v := new(belief.View)
	e.Belief(seat, v)
	return v
}

func TestATrackGrowsVaguerWhileNothingLooksAtIt(t *testing.T) {
	g := load("decoys")
	e, sentinel := start(g, 1), g.Seats[0]
	vagueness := func() float64 { v := view(e, sentinel); return v.Error(&v.Tracks[0]) }
	for range 20 {
		before := vagueness()
		if e.Step(); vagueness() <= before {
			t.Fatalf("its error went from %v to %v m unobserved", before, vagueness())
		}
	}
	before := vagueness()
	if order(e, sentinel, 1, "stare at track 0 with infrared_telescope"); vagueness() > 0.7*before {
		t.Errorf("a look took its error from %v to %v m", before, vagueness())
	}
}

func TestAManoeuvreShiftsTheOddsOfTheModesAndSettlesNothing(t *testing.T) {
	g := load("duel", "technologies.fine_tracker.sensor.jitter=2 nrad")
	var coasting, burning []float64
	for seed := range uint64(30) {
		e := start(g, seed)
		order(e, g.Seats[1], 20)
		coasting = append(coasting, view(e, g.Seats[0]).Modes[0].Burning)
		order(e, g.Seats[1], 5, "thrust +along")
		burning = append(burning, view(e, g.Seats[0]).Modes[0].Burning)
	}
	if calm, stirred := stat.Mean(coasting, nil), stat.Mean(burning, nil); calm > 0.4 || stirred < calm+0.3 || slices.Min(coasting) <= 0 || slices.Max(burning) >= 1 {
		t.Errorf("the odds of a burn are %v while it coasts, and %v while it burns", calm, stirred)
	}
}

// detections counts those of the prowler that reach the lighthouse, from itself and from the lookout.
func detections(steps int, overrides ...string) (e *env.Env, own, reported int) {
	_, e, keeper := lighthouse(overrides...)
	e.Watch(func(r audit.Record) {
		if p, ok := r.Detail.(audit.Perception); ok && r.Who.Post == 0 && slices.Contains(p.Origins, entity(e, "prowler").Tag()) {
			if p.Report.Post == 0 {
				own++
			} else {
				reported++
			}
		}
	})
	order(e, keeper, steps)
	return e, own, reported
}

func TestARockHidesWhatIsBehindItAndCutsALink(t *testing.T) {
	const ahead = "entities.prowler.at.offset=[100000 km, 0 km, 0 km]"
	for override, want := range map[string][2]int{
		"entities.rock.at.offset=[-5000 km, 0 km, 0 km]":  {3, 3},
		"entities.rock.at.offset=[5000 km, 0 km, 0 km]":   {0, 3},
		"entities.rock.at.offset=[150000 km, 0 km, 0 km]": {3, 3},
		"entities.rock.at.offset=[0 km, 0 km, 5000 km]":   {3, 0},
		"technologies.link.radio.range=19000 km":          {3, 0},
	} {
		if _, own, reported := detections(3, ahead, override); [2]int{own, reported} != want {
			t.Errorf("%s: %d of its own detections and %d reported, want %v", override, own, reported, want)
		}
	}
}

func TestAMisalignedSourceLosesTrustAndASoundOneGainsIt(t *testing.T) {
	trust := func(misalignment string) float32 {
		e, _, _ := detections(8, "entities.lookout.starts.misalignment="+misalignment, "technologies.camera.sensor.passive.expected_range=100000 km")
		v := new(belief.View)
		e.Truth().Belief(0, v)
		confirmed := slices.IndexFunc(v.Tracks, func(t belief.Track) bool { return t.Confirmed && t.Hits >= 6 && t.Misses == 0 })
		ghosts := slices.ContainsFunc(v.Tracks, func(t belief.Track) bool { return t.Hits > 4 && t.Witnesses&1 == 0 })
		if confirmed < 0 || ghosts {
			t.Errorf("misaligned by %s, the lookout has spoilt the tracks: %+v", misalignment, v.Tracks)
		}
		return v.Sources[slices.IndexFunc(v.Sources, func(s belief.Source) bool { return s.Post != 0 })].Trust
	}
	if sound, askew := trust("0 rad"), trust("1 mrad"); sound < 0.99 || askew > 0.1 {
		t.Errorf("a sound lookout is trusted %v, and a misaligned one %v", sound, askew)
	}
}

// found returns how often a picket that stares into the middle of the field detects a mine of an archetype, for each look.
func found(archetype, band string, overrides ...string) float64 {
	const seeds, looks = 30, 10
	g := load("search", append([]string{
		"entities.sleeper.count=1", "entities.waker.count=1", "entities.sleeper.at={near: marker}", "entities.waker.at={near: marker, offset: [0 km, 0 km, 900 km]}",
		"sides.pickets.tracking.sectors.rows=1", "sides.pickets.tracking.sectors.columns=1",
	}, overrides...)...)
	n := 0.0
	for seed := range uint64(seeds) {
		e := start(g, seed)
		e.Watch(func(r audit.Record) {
			if p, ok := r.Detail.(audit.Perception); ok && r.Who.Post == 0 && slices.Contains(p.Origins, entity(e, archetype).Tag()) {
				n++
			}
		})
		order(e, g.Seats[0], looks, "survey sector 0 with "+band)
	}
	return n / (seeds * looks)
}

func TestEachBandShowsItsOwnKindAndBackgroundsHideIt(t *testing.T) {
	cold, hot := found("sleeper", "long_wave"), found("waker", "short_wave")
	if found("sleeper", "short_wave") > 0.02 || found("waker", "long_wave") > hot/2 || min(cold, hot) < 0.2 {
		t.Errorf("in their own bands, cold mines are seen %v of the time and hot ones %v", cold, hot)
	}
	for name, override := range map[string]string{
		"nearer the Sun's line": "entities.marker.at.offset=[-299000 km, 15000 km, 0 km]",
		"deeper in the dust":    "entities.picket_1.at.orbit.semi_major_axis=1 AU",
		"with a shorter look":   "technologies.long_wave.sensor.exposure=60 s",
	} {
		if less := found("sleeper", "long_wave", override); less > cold/2 {
			t.Errorf("%s, they are seen %v of the time, against %v", name, less, cold)
		}
	}
}

func TestAnEmptyLookThinsASectorAndDriftRefillsIt(t *testing.T) {
	g := load("search", "entities.sleeper.count=0", "entities.waker.count=0", "sides.pickets.link_loss=0")
	e, peer := start(g, 1), g.Seats[1]
	unseen := func(field string) float32 { return look(e, peer).field(peer, field) }
	prior, other := unseen("sector5.unseen.sleeper"), unseen("sector6.unseen.sleeper")
	order(e, g.Seats[0], 4, "survey sector 5 with long_wave")
	thinned := unseen("sector5.unseen.sleeper")
	if order(e, g.Seats[0], 72); thinned > prior/2 || unseen("sector6.unseen.sleeper") != other || !near(float64(unseen("sector5.unseen.sleeper")), float64(prior+thinned)/2, 0.01) {
		t.Errorf("a peer's map went from %v to %v, and back to %v", prior, thinned, unseen("sector5.unseen.sleeper"))
	}
}

func TestAWiderBaselineRangesBetter(t *testing.T) {
	rangeError := func(baseline string) float64 {
		g := load("formation", "sides.pickets.link_loss=0", "entities.picket_3.reports_to=[]", "entities.picket_4.reports_to=[]",
			"entities.picket_1.at={near: tender, offset: [0 km, 0 km, 1 km]}", "entities.picket_2.at={near: tender, offset: [0 km, 0 km, "+baseline+"]}",
			"technologies.astrometric_telescope.wear.mean_life=1e9 years", "technologies.grit.debris.flux=1e-30 Hz/m^2")
		e := start(g, 1)
		order(e, g.Seats[0], g.Spec.Steps)
		v := view(e, g.Seats[0])
		return v.Error(&v.Tracks[0])
	}
	if narrow, wide, unlinked := rangeError("4000 km"), rangeError("8000 km"), rangeError("10000 km"); narrow < 1.6*wide || unlinked < 2*narrow {
		t.Errorf("errors of %v, %v and, beyond the radio's range, %v m", narrow, wide, unlinked)
	}
}

func TestHeatTellsABalloonFromAHullWhereBrightnessCannot(t *testing.T) {
	warhead := func(contact string, heat bool) (mean float64) {
		overrides := []string{"entities.warhead.count=0", "entities.balloon.count=0", "entities.heated_decoy.count=0", "entities.lifeboat.count=0"}
		g := load("decoys", append(overrides, "entities."+contact+".count=1")...)
		const seeds, stare = 20, "stare at track 0 with infrared_telescope"
		for seed := range uint64(seeds) {
			e := start(g, seed)
			for range 3 {
				if order(e, g.Seats[0], 25, stare); heat {
					order(e, g.Seats[0], 1, stare, "lase track 0, widened to 60 m")
				}
			}
			order(e, g.Seats[0], 25, stare)
			mean += float64(view(e, g.Seats[0]).Tracks[0].Odds[0]) / seeds
		}
		return mean
	}
	if cold, heated := warhead("warhead", false)-warhead("balloon", false), warhead("warhead", true)-warhead("balloon", true); cold > 0.15 || heated < 0.7 {
		t.Errorf("the odds of a warhead differ by %v unheated, and by %v heated", cold, heated)
	}
}

func TestATrackThatMissesItsObjectEarnsNothingHoweverSharp(t *testing.T) {
	known := func(miss float64) float64 {
		g := load("formation", "sides.pickets.link_loss=0")
		e := start(g, 1)
		order(e, g.Seats[0], 100, "thrust +along")
		w := e.World()
		for _, stranger := range living(e) {
			if stranger.Value > 0 {
				stranger.Arc.R.Z += miss
			}
		}
		before := w.Tallies[0].Known
		intel.Appraise(w, 0)
		return w.Tallies[0].Known - before
	}
	if held, missed := known(0), known(1e8); held <= 0 || missed != 0 {
		t.Errorf("true tracks earn %v, and ones that miss %v", held, missed)
	}
}

func TestTheSlotOfACueSaysNothingOfItsClass(t *testing.T) {
	g := load("decoys")
	for seed := range uint64(20) {
		last := math.Inf(-1)
		for _, cue := range view(start(g, seed), g.Seats[0]).Tracks {
			if cue.Confirmed && cue.R.Z < last {
				t.Fatalf("seed %d: the slots are not in order of place", seed)
			} else if cue.Confirmed {
				last = cue.R.Z
			}
		}
	}
}
