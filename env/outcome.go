package env

import (
	"fmt"
	"strings"

	"github.com/solarwar/solarwar/env/internal/census"
	"github.com/solarwar/solarwar/env/internal/scoring"
	"github.com/solarwar/solarwar/internal/rng"
)

// Done reports whether the episode has ended, either way.
func (e *Env) Done() bool { return e.episode.Ending != running }

// Truncated reports whether the episode has run out of time.
func (e *Env) Truncated() bool { return e.episode.Ending == 0 }

// Terminated reports whether one of the scenario's endings has occurred.
func (e *Env) Terminated() bool { return e.episode.Ending > 0 }

// Ending returns the index of the episode's ending in the spec, or −1 while it runs.
func (e *Env) Ending() int { return int(e.episode.Ending) }

// Score returns the side's score, from 0 to 1, if the episode were to end now. It depends on the
// truth, so it is for learners and referees, and never for an agent under evaluation.
func (e *Env) Score(side *Side) float64 { return e.episode.Scores[side.Index] }

// Reward returns the change of the side's score in the last step. So an episode's rewards add up
// to its final score less its first, and no loop earns anything.
func (e *Env) Reward(side *Side) float64 { return e.episode.Rewards[side.Index] }

// Outcome returns one unweighted term of the side's score, by its index in the spec.
func (e *Env) Outcome(side *Side, term int) float64 {
	return e.game.terms(side)[term].Of(&e.world.State)
}

// Answer returns the truth of one of the side's questions, by its index in the spec, once the episode is done.
func (e *Env) Answer(side *Side, question int) bool {
	return side.questions[question].Answer(e.Score(side))
}

// Digest hashes every seat's actions so far, and the outcome once there is one.
func (e *Env) Digest() rng.Key { return e.episode.Digest }

// terms returns those of the side's score, or of the score that it opposes.
func (g *Game) terms(side *Side) []scoring.Term {
	score := &g.model.Scores[side.Knowledge.Side]
	if score.Opposes != nil {
		return score.Opposes.Terms
	}
	return score.Terms
}

// ExplainScore says in words how a side's score is made.
func (g *Game) ExplainScore(side *Side) string {
	declared := g.Scenario.Sides[side.Knowledge.Side].Score
	if declared.Opposes != "" {
		return "1 − the score of " + declared.Opposes
	}
	lines := []string{fmt.Sprint(declared.Base)}
	for _, term := range g.terms(side) {
		lines = append(lines, fmt.Sprintf("%+g × %s (%s)", term.Weight, term.ID, term.Measure))
	}
	return strings.Join(append(lines, "clipped to [0, 1]"), "\n")
}

// ExplainEnding says in words when an ending, by its index in the spec, occurs.
func (g *Game) ExplainEnding(ending int) string {
	if ending == 0 {
		return "time runs out (truncated)"
	}
	return g.model.Conditions[ending-1].String() + " (terminated)"
}

// Gauge is a physical total or rate of a side of a campaign, which no score reads.
type Gauge = census.Gauge

// Gauges lists what [Env.Telemetry] reads.
var Gauges = census.Gauges

// Telemetry returns the side's reading of each of the [Gauges] now, or nil if it has no polity. It is of the truth.
func (e *Env) Telemetry(side *Side) (readings []float64) {
	for i := 0; i < len(Gauges) && side.Knowledge.Polity != nil; i++ {
		readings = append(readings, Gauges[i].Read(&e.world, side.Knowledge.Side))
	}
	return readings
}
