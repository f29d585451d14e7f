package evals

import (
	"math"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/indicator"
)

// Episode is what the referee made of one seed.
type Episode struct {
	Seed   uint64
	Ending string
	Digest uint64

	Score, Steps               float64
	Outcome, Telemetry         []float64
	Acts, Refused, Unavailable float64
	Breaches                   [doctrine.NumRules]float64
	Forecasts                  Classification
	TrackScores

	Rival *Episode // the same from the other side, if the match scores that
}

// referee follows one environment on behalf of one side.
type referee struct {
	env       *env.Env
	game      *env.Game
	side      *env.Side
	split     env.Split
	tracks    *trackReferee
	tracking  bool
	episode   *Episode
	forecasts []float32 // [sample, question]
	rival     *referee  // of the same environment
}

// inspections is how many times in a full episode tracks and forecasts are scored, at even intervals.
const inspections = 16

func newReferee(m *Match) *referee {
	r := &referee{env: m.Game.NewEnv(), game: m.Game, side: m.Side, split: env.Eval, tracks: newTrackReferee(m.Side), tracking: !m.SkipTracks}
	if m.Training {
		r.split = env.Train
	}
	if m.Rival != nil {
		r.rival = &referee{env: r.env, game: m.Game, side: m.Rival, tracks: newTrackReferee(m.Rival)}
	}
	if r.tracking {
		r.env.Watch(r.tracks.hear)
	}
	return r
}

func (r *referee) begin(seed uint64, episode *Episode) error {
	*episode, r.episode = Episode{Seed: seed}, episode
	if r.rival != nil {
		episode.Rival = &Episode{Seed: seed}
		r.rival.episode = episode.Rival
	}
	r.tracks.reset()
	r.forecasts = r.forecasts[:0]
	return r.env.Reset(env.Seed{Split: r.split, N: seed})
}

// step advances an episode that is not done.
func (r *referee) step() {
	r.env.Step()
	if r.record(); r.rival != nil {
		r.rival.record()
	}
}

// record notes the latest step, and closes the episode if that has ended it.
func (r *referee) record() {
	e, episode := r.env, r.episode
	for _, seat := range r.side.Seats {
		conduct := e.Conduct(seat)
		episode.Acts += float64(conduct.Acts)
		episode.Refused += float64(conduct.Refused)
		episode.Unavailable += float64(conduct.Unavailable)
		for rule, n := range conduct.Breaches {
			episode.Breaches[rule] += float64(n)
		}
	}
	if r.tracking && r.inspecting() {
		r.tracks.inspect(e)
	}
	if !e.Done() {
		return
	}
	if r.tracking {
		r.tracks.close(e)
	}
	r.scoreForecasts()
	episode.Ending, episode.Digest = r.game.Spec.Endings[e.Ending()], uint64(e.Digest())
	episode.Score, episode.Steps, episode.TrackScores = e.Score(r.side), float64(e.Steps()), r.tracks.TrackScores
	episode.Telemetry = e.Telemetry(r.side)
	for term := range r.side.Outcome {
		episode.Outcome = append(episode.Outcome, e.Outcome(r.side, term))
	}
}

func (r *referee) inspecting() bool { return r.env.Steps()%max(1, r.game.Spec.Steps/inspections) == 0 }

func (r *referee) hear(forecast []float32) {
	if r.inspecting() {
		r.forecasts = append(r.forecasts, forecast...)
	}
}

func (r *referee) scoreForecasts() {
	scores := &r.episode.Forecasts
	scores.Bins = make(Reliability, reliabilityBins)
	for i, forecast := range r.forecasts {
		if p := float64(forecast); !math.IsNaN(p) {
			scores.Add([]float64{1 - p, p}, int(indicator.Of(r.env.Answer(r.side, i%len(r.side.Questions)))))
		}
	}
}
