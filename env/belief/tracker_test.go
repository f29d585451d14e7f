package belief_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/physics"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

var (
	scenario = fixture.Must(scenarios.Load("intercept", "sides.defence.tracking.max_lateness=1 h", "sides.defence.tracking.max_age=1 h"))
	model    = belief.NewModel(scenario, 0, nil)
	radar    = fixture.Must(scenario.TechnologyNames().Find("search_radar"))
	station  = orbit.Elements{SemiMajorAxis: 3 * physics.AU}.Arc(scenario.Mu, 0)
)

// inbound returns a target 10,000 km out, which starts and drifts to one side by the given amounts.
func inbound(aside, drift float64) orbit.Arc {
	return orbit.Arc{R: station.R.Add(vec.V{X: 1e7, Y: aside}), V: station.V.Add(vec.V{X: -1e4, Y: drift})}
}

type look struct {
	belief.Report
	detections []belief.Detection
}

// scan returns the radar's nth look at the targets, which comes at 10 n seconds.
func scan(n int, targets ...orbit.Arc) look {
	const jitter = 1e-5
	r := rand.New(rand.NewPCG(uint64(n), 0))
	l := look{Report: belief.Report{
		Observer: station.Moved(scenario.Mu, 10*float64(n)), Boresight: vec.V{X: 1}, Serial: uint32(n), Technology: int16(radar),
	}}
	for _, target := range targets {
		_, position, velocity := target.Retarded(scenario.Mu, physics.C, l.Observer.Epoch, l.Observer.R)
		line := position.Sub(l.Observer.R)
		l.detections = append(l.detections, belief.Detection{
			Direction: rng.Scatter(r, line.Unit(), jitter), Variance: jitter * jitter,
			Range: line.Norm() + 50*r.NormFloat64(), RangeRate: line.Unit().Dot(velocity.Sub(l.Observer.V)) + 5*r.NormFloat64(),
			Counts: scenario.Technologies[radar].Sensor.Counts(1, line.Norm()),
		})
	}
	return l
}

type mind struct {
	belief.View
	belief.Tracker
}

func newMind(slots, depth int, looks ...look) *mind {
	m := &mind{View: belief.View{Belief: new(belief.Belief), Model: model, Self: new(belief.Self), Chart: make([]belief.Site, len(scenario.Charted()))}}
	m.Reset(belief.Size{Slots: slots, Depth: depth})
	m.take(looks...)
	return m
}

func (m *mind) take(looks ...look) {
	for _, l := range looks {
		m.Now = max(m.Now, l.Observer.Epoch)
		m.Ingest(&m.View, &l.Report, l.detections)
	}
}

func TestLateReportsGiveWhatPunctualOnesWould(t *testing.T) {
	target := inbound(0, 100)
	fixture.Property(t, 100, func(t *rapid.T) {
		first := []look{scan(1, target), scan(2, target), scan(3, target), scan(4, target)}
		punctual, shuffled := newMind(1, 5, first...), newMind(1, 5, first...)
		for i, n := range rapid.Permutation([]int{5, 6, 7, 8, 9, 10}).Draw(t, "order") {
			punctual.take(scan(5+i, target))
			shuffled.take(scan(n, target))
		}
		if got, want := shuffled.Tracks[0], punctual.Tracks[0]; got.Estimate != want.Estimate || got.Hits != 10 || shuffled.TooLate > 0 {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestAReportIsCountedOnceOrNotAtAll(t *testing.T) {
	target := inbound(0, 0)
	m := newMind(2, 1, scan(1, target), scan(2, target), scan(4, target), scan(5, target), scan(6, target))
	want := m.Tracks[0]
	if m.take(scan(6, target), scan(5, target), scan(3, target)); m.Tracks[0] != want || m.Tracks[1].ID != 0 || m.Duplicates != 2 || m.TooLate != 1 {
		t.Errorf("after two repeats and one report past the window: %+v", m.Standing)
	}
}

func TestTracksKeepTheirTargetsThroughACrossing(t *testing.T) {
	a, b := inbound(-2e4, 200), inbound(2e4, -200) // they meet at the tenth look
	m, doubt := newMind(4, 0), float32(0)
	for n := 1; n <= 20; n++ {
		if m.take(scan(n, a, b)); n > 12 && (m.Joined[0] != 1 || m.Joined[1] != 2) {
			t.Fatalf("look %d went to tracks %v", n, m.Joined)
		}
		doubt = max(doubt, m.Tracks[0].Entropy)
	}
	if doubt < 0.1 || m.Tracks[0].Entropy > 0.01 || m.Started != 2 {
		t.Errorf("entropy peaked at %v and ended at %v, with %d tracks started", doubt, m.Tracks[0].Entropy, m.Started)
	}
}

func TestTracksAreConfirmedDroppedAndEvicted(t *testing.T) {
	warhead, noise, newcomer := inbound(0, 0), inbound(3e6, 0), inbound(-3e6, 0)
	m := newMind(2, 0, scan(1, warhead, noise), scan(2, warhead))
	if !m.Tracks[0].Confirmed || m.Tracks[1].Confirmed {
		t.Fatalf("tracks: %+v", m.Tracks)
	}
	if m.take(scan(3, warhead, newcomer), scan(4, warhead, newcomer, noise)); m.Tracks[1].ID != 3 || m.Evicted != 2 {
		t.Errorf("the newcomer should evict the noise, and then keep it out: %+v", m.Standing)
	}
	if m.take(scan(5, newcomer), scan(6, newcomer), scan(7, newcomer)); m.Tracks[0].ID != 0 || m.Tracks[1].ID != 3 {
		t.Errorf("after three misses: %+v", m.Tracks)
	}
}

func TestRepeatedLooksDoNotMakeClassOddsCertain(t *testing.T) {
	m := newMind(1, 0)
	for n := 1; n <= 90; n++ {
		m.take(scan(n, inbound(0, 0)))
	}
	// Its cross-section is a typical warhead's, but a decoy can have that one too.
	if odds := m.Tracks[0].Odds; odds[0] < 0.6 || odds[0] > 0.9 || math.Abs(float64(odds[0]+odds[1]+odds[2]+odds[3])-1) > 1e-6 {
		t.Errorf("odds: %v", odds)
	}
}

func TestASharedTrackIsAssociatedAndItsEchoAddsNothing(t *testing.T) {
	a, b := inbound(0, 0), inbound(1e6, 0)
	sharp, vague := newMind(3, 0), newMind(3, 0, scan(20, b, a), scan(21, b, a))
	for n := 1; n <= 19; n++ {
		sharp.take(scan(n, a))
	}
	shared, before := sharp.Tracks[0].Share(), vague.Tracks[1].VV.Trace()
	slot := vague.Adopt(&vague.View, &shared)
	once := vague.Tracks[1].VV.Trace()
	echo := vague.Tracks[1].Share()
	vague.Adopt(&vague.View, &echo)
	if twice := vague.Tracks[1].VV.Trace(); slot != 1 || once > before/10 || math.Abs(twice/once-1) > 1e-6 || vague.Started != 2 {
		t.Errorf("slot %d; the velocity's variance went from %v to %v and %v", slot, before, once, twice)
	}
}
