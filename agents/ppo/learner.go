package ppo

import (
	"slices"

	"github.com/solarwar/solarwar/agents/nn"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/rng"
)

// learner is what training keeps for one side. All its memory is sized when it is made.
type learner struct {
	*policy
	Settings
	side  *env.Side
	seats int
	rules int

	optimiser *nn.Optimiser
	price     float64
	imitating bool // in this iteration
	steps     int64
	past      []*policy // that the other side plays against

	crew      crew
	workers   []worker
	shards    []*shard
	pieces    []piece
	pieceSize int

	decisions, batch []*decision
	scratch, weights []float64 // a number for each decision of the batch
}

type worker struct {
	acting    *pass
	objective *objective
}

// piece is the gradient of part of a minibatch.
type piece struct {
	gradient []float32
	losses   losses
}

const (
	pieceSamples = 512 // at most
	passSamples  = 64  // of a piece at a time, whose activations stay in the cache
)

// decision is one seat's step.
type decision struct {
	input, state    []float32
	mask            []uint8
	action          []int32
	signals         []estimate // the score, the cost, and each question
	logProbability  float64
	advantage, luck float64
	weight          float64 // in the loss
	waiting         bool    // its episode is over, and only its values count
}

func newLearner(game *env.Game, side *env.Side, plan *Plan, workers int) (*learner, error) {
	header := &checkpoints.Side{
		Fields: side.Fields, Heads: side.Heads, Questions: side.Questions, Sets: []env.Set{},
		Observe: plan.Observe, Mask: plan.Mask, Activation: plan.Activation,
	}
	inputs := map[string]int{Belief: len(side.Fields), Masks: side.MaskSize() + game.Spec.Steps + 1, Blind: game.Spec.Steps + 1}[plan.Observe]
	header.Mean, header.Scale = make([]float32, inputs), slices.Repeat([]float32{1}, inputs)
	if plan.Observe == Belief && plan.Slots > 0 {
		header.Sets = append(header.Sets, side.Sets()...)
	}
	s := shape{hidden: slices.Repeat([]int{plan.Hidden}, plan.Layers), slots: plan.Slots, critic: true}
	if plan.Critic == "state" {
		s.state = len(game.StateFields())
	}
	l := &learner{policy: newPolicy(header, s), Settings: plan.Settings, side: side, seats: len(side.Seats), rules: len(game.Spec.Rules), price: plan.Price, crew: crew(workers)}
	l.randomise(new(rng.Dice).At(rng.Key(plan.Seed).With(rng.Name(side.ID))))
	var muon []*nn.Layer
	if plan.Optimiser == "muon" {
		muon = slices.DeleteFunc(slices.Clone(l.Parameters.Layers), l.isOutput)
	}
	l.optimiser = nn.NewOptimiser(&l.Parameters, muon...)
	for i := 0; plan.SelfPlay > 0 && i < pastSelves; i++ {
		l.past = append(l.past, newPolicy(header, s))
		copy(l.past[i].Weights, l.Weights)
	}

	l.pieces = make([]piece, (l.Minibatch+pieceSamples-1)/pieceSamples)
	for i := range l.pieces {
		l.pieces[i].gradient = make([]float32, len(l.Weights))
	}
	l.pieceSize = min(l.Minibatch, pieceSamples)
	for range workers {
		o, err := newObjective(l.policy, &l.Settings, passSamples, l.Minibatch)
		if err != nil {
			return nil, err
		}
		l.workers = append(l.workers, worker{l.newPass(shardWorlds*l.seats, true), o})
	}
	return l, nil
}

func (l *learner) signals() int { return firstQuestion + len(l.Questions) }

func (l *learner) newDecisions(n, state int) []decision {
	decisions, inputs, heads, signals := make([]decision, n), len(l.order), len(l.heads), l.signals()
	floats, masks, actions, estimates := make([]float32, n*(inputs+state)), make([]uint8, n*l.choices), make([]int32, n*heads), make([]estimate, n*signals)
	for i := range decisions {
		row := floats[i*(inputs+state):][:inputs+state]
		decisions[i] = decision{
			input: row[:inputs], state: row[inputs:],
			mask: masks[i*l.choices:][:l.choices], action: actions[i*heads:][:heads], signals: estimates[i*signals:][:signals],
		}
	}
	return decisions
}

// ownBreaches counts what one row's seat did in the last step that compliance forbids, but for overspending a shared budget.
func (l *learner) ownBreaches(f *env.Frame, row int) (n int) {
	costs := f.Groups[0].Cost[row*l.rules:][:l.rules]
	for _, count := range costs {
		n += int(count)
	}
	return n - int(costs[doctrine.SharedBudget]) + int(f.Groups[0].Refused[row])
}

// sharedBreaches counts how often a world's seats overspent a shared budget in the last step.
func (l *learner) sharedBreaches(f *env.Frame, world int) (n int) {
	for seat := range l.seats {
		n += int(f.Groups[0].Cost[(world*l.seats+seat)*l.rules+int(doctrine.SharedBudget)])
	}
	return n
}

func (l *learner) close() {
	for _, s := range l.shards {
		s.vector.Close()
		if s.teacher != nil {
			s.teacher.Close()
		}
	}
}
