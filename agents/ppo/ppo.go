// Package ppo trains policies by proximal policy optimisation (Schulman et al., 2017), and plays them.
// This file is the algorithm, from top to bottom: play, estimate advantages, price the rules, and update.
package ppo

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/agents/nn"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/rng"
)

// iterate improves one side's policy by one rollout. left is the share of the run that remains,
// by which the learning rate and the entropy bonus fall. All its randomness comes from the key.
func (l *learner) iterate(key rng.Key, left float64) (Point, error) {
	l.imitating = 1-left < l.Imitate
	err := l.crew.each(len(l.shards), func(worker, i int) error { return l.play(l.workers[worker].acting, l.shards[i], key.With(rng.Key(i))) })
	if err != nil {
		return Point{}, err
	}
	var played results
	for _, s := range l.shards {
		played.add(s.results)
	}
	l.steps += int64(played.steps)
	l.reprice(played, left)
	for _, d := range l.decisions {
		d.advantage = d.signals[scoreSignal].advantage - l.price*d.signals[costSignal].advantage
	}
	luck := l.discountLuck()
	l.gather(key.With(rng.Name("gather")))
	learned, err := l.update(key.With(rng.Name("update")), left)
	return l.point(played, learned, luck), err
}

// play runs a shard's worlds for the horizon, and then judges each decision. While the policy imitates, it still
// plays its own actions, so that it learns to mend its own mistakes, but records its teacher's (Ross et al., 2011).
func (l *learner) play(run *pass, s *shard, key rng.Key) error {
	s.results = results{}
	for t, step := range s.steps {
		l.assess(run, s.frame, step)
		for row := 0; row < len(step) && t > 0; row++ {
			for i, now := range step[row].signals {
				s.steps[t-1][row].signals[i].next = now.value
			}
		}
		if t == l.Horizon {
			break
		}
		if l.imitating {
			if err := s.vector.Advise(s.teacher, s.advice); err != nil {
				return err
			}
		}
		for row := range step {
			d := &step[row]
			run.choices.Set(run.actor.Row(0, row), d.mask)
			draw(run.choices, key.With(rng.Key(t*len(step)+row)), d.action)
			if copy(s.actions[0][row*len(d.action):], d.action); l.imitating {
				copy(d.action, s.advice[0][row*len(d.action):])
				l.holdUnlessOffered(d.action, d.mask)
			}
			d.logProbability = run.choices.LogProbability(d.action)
		}
		if err := s.step(); err != nil {
			return err
		}
		for world := range s.worlds {
			l.reward(s, world, step[world*l.seats:][:l.seats])
		}
		if err := s.restart(nil); err != nil {
			return err
		}
	}
	for i := range l.signals() {
		gamma := l.Gamma
		if i >= firstQuestion {
			gamma = 1 // a question's truth is the only reward of its signal, so its value is a probability
		}
		for row := range s.steps[0] {
			estimateAdvantages(l.Horizon, func(t int) *estimate { return &s.steps[t][row].signals[i] }, gamma, l.Lambda)
		}
	}
	return nil
}

// assess records what the seats see in a frame, and what the network expects of each signal.
func (l *learner) assess(run *pass, f *env.Frame, out []decision) {
	g := &f.Groups[0]
	run.Samples = len(out)
	for row := range out {
		d := &out[row]
		d.waiting = f.Ended(row / l.seats)
		copy(d.mask, l.offered(g.ActionMask[row*l.choices:], g.PermitMask[row*l.choices:]))
		copy(d.state, f.State[row/l.seats*len(d.state):])
		l.encode(g.Observations[row*len(l.Fields):], d.mask, int(f.Steps[row/l.seats]), d.input)
		run.load(row, d.input, d.state)
	}
	run.Forward()
	for i := range out {
		signals := out[i].signals
		for j, value := range run.critic.Row(0, i)[:firstQuestion] {
			signals[j] = estimate{value: float64(value)}
		}
		for j, logOdds := range run.actor.Row(0, i)[l.choices:][:len(l.Questions)] {
			signals[firstQuestion+j] = estimate{value: nn.Sigmoid(logOdds)}
		}
	}
}

// reward records what one world's step brought its seats. They share the score. Each bears its own breaches,
// and all bear those of a shared budget: if only the last to spend did, they would race to spend first.
//
// Compliance counts the episodes with no breach, so n of them cost √n: the first 1, and later ones
// less but still something, or a policy that always breaks a rule would see no way to improve.
func (l *learner) reward(s *shard, world int, seats []decision) {
	f, borne := s.frame, s.borne[world*l.seats:][:l.seats]
	if seats[0].waiting {
		for _, d := range seats {
			for i := range d.signals {
				d.signals[i] = estimate{ending: terminated}
			}
		}
		return
	}
	s.results.steps++
	shared := l.sharedBreaches(f, world)
	s.breaches[world] += shared
	for seat, d := range seats {
		d.signals[scoreSignal].reward = float64(f.Groups[0].Reward[world])
		if own := l.ownBreaches(f, world*l.seats+seat); own+shared > 0 {
			d.signals[costSignal].reward = math.Sqrt(float64(borne[seat]+own+shared)) - math.Sqrt(float64(borne[seat]))
			borne[seat], s.breaches[world] = borne[seat]+own+shared, s.breaches[world]+own
		}
	}
	if !f.Ended(world) {
		return
	}
	s.results.count(float64(f.Groups[0].Score[world]), s.breaches[world])
	s.breaches[world] = 0
	clear(borne)
	for _, d := range seats {
		for i := range d.signals {
			d.signals[i].ending = terminated
		}
		for i, truth := range f.Groups[0].ForecastTruth[world*len(l.Questions):][:len(l.Questions)] {
			d.signals[firstQuestion+i].reward = float64(truth)
		}
		if l.TimeLimit == "bootstrap" {
			d.signals[scoreSignal].ending = endingOf(f.Terminated[world] != 0, f.Truncated[world] != 0)
		}
	}
}

// estimate is one signal at one decision.
type estimate struct {
	value, reward float64
	next          float64 // the value of what the decision led to, before any reset
	ending        ending
	advantage     float64
}

type ending uint8

const (
	continues ending = iota
	truncated
	terminated
)

func endingOf(isTerminated, isTruncated bool) ending {
	switch {
	case isTerminated:
		return terminated
	case isTruncated:
		return truncated
	}
	return continues
}

// estimateAdvantages is generalised advantage estimation along one seat's decisions:
//
//	δ = r + γ V′ − V    A = δ + γ λ A′
//
// V′ is zero after a termination. A′ is zero after any ending, and after the last decision.
func estimateAdvantages(steps int, at func(t int) *estimate, gamma, lambda float64) {
	later := 0.0
	for t := steps - 1; t >= 0; t-- {
		e := at(t)
		e.advantage = e.reward - e.value
		if e.ending != terminated {
			e.advantage += gamma * e.next
		}
		if e.ending == continues {
			e.advantage += gamma * lambda * later
		}
		later = e.advantage
	}
}

// target is what the signal's value should have been.
func (e *estimate) target() float64 { return e.value + e.advantage }

// reprice moves the Lagrange multiplier, which is the price of a breach in score, towards the one that gives the
// wanted compliance. It moves by ratios, so that it falls as readily as it rose while every episode had a breach.
// The first part of a run is allowed more breaches: a policy that is punished before it has any skill learns to do nothing.
func (l *learner) reprice(played results, left float64) {
	const pace, dearest, leniency = 0.02, 2, 0.5
	if l.Compliance == 0 {
		l.price = 0
	} else if played.episodes > 0 && !l.imitating {
		allowed := 1 - l.Compliance + leniency*math.Pow(left, 4)
		excess := (1-played.compliant/played.episodes)/allowed - 1
		l.price = min(max(l.price*math.Exp(pace*min(excess, 2)), l.Price), dearest)
	}
}

// gather picks the decisions to learn from. Most are routine: the action was certain, or nearly so, and its
// gradient is in proportion to the doubt. A sample of those is enough, each weighted to stand for the rest.
func (l *learner) gather(key rng.Key) {
	const doubtful = 0.1 // an action whose chance was further than this from 1 is always kept
	l.batch, l.scratch, l.weights = l.batch[:0], l.scratch[:0], l.weights[:0]
	for i, d := range l.decisions {
		chance := min(1, max(l.Routine, -math.Expm1(d.logProbability)/doubtful))
		if tooFew := len(l.batch)+len(l.decisions)-i <= 2; tooFew || !d.waiting && key.With(rng.Key(i)).Float() < chance {
			l.batch, l.scratch, l.weights = append(l.batch, d), append(l.scratch, d.advantage), append(l.weights, 1/chance)
		}
	}
	standardise(l.scratch, l.weights)
	usual := stat.Mean(l.weights, nil)
	for i, d := range l.batch {
		d.advantage, d.weight = l.scratch[i], l.weights[i]/usual
	}
}

func standardise(x, weights []float64) {
	mean, deviation := stat.MeanStdDev(x, weights)
	for i := range x {
		x[i] = (x[i] - mean) / (deviation + 1e-8)
	}
}

// discountLuck takes from each decision's advantage, A, what its twins' says of luck:
//
//	A − β Ā, where Ā is the mean of the others' at that seat and step, and β = Σ A Ā / Σ Ā²
//
// Twins share a seed and nothing else, so Ā does not depend on the action, and leaves the gradient unbiased.
// It returns the share of Σ A² that is removed.
func (l *learner) discountLuck() (removed float64) {
	var both, square float64
	for twins := range slices.Chunk(l.decisions, l.Twins*l.seats) {
		for seat := range l.seats {
			sum := 0.0
			for i := seat; i < len(twins); i += l.seats {
				sum += twins[i].advantage
			}
			for i := seat; i < len(twins) && l.Twins > 1; i += l.seats {
				d := twins[i]
				d.luck = (sum - d.advantage) / float64(l.Twins-1)
				both, square = both+d.advantage*d.luck, square+d.luck*d.luck
			}
		}
	}
	var was, is float64
	for _, d := range l.decisions {
		was += d.advantage * d.advantage
		d.advantage -= both / (square + 1e-30) * d.luck
		is += d.advantage * d.advantage
	}
	return (was - is) / (was + 1e-30)
}

// valueWeights divides each of the critic's errors by the variance of its targets, so that neither
// signal's scale decides how much of the shared trunk it gets.
func (l *learner) valueWeights() (weights [firstQuestion]float64) {
	for i, least := range [...]float64{scoreSignal: 0.01, costSignal: 0.25} {
		for j, d := range l.batch {
			l.scratch[j] = d.signals[i].target()
		}
		weights[i] = l.Value / max(stat.Variance(l.scratch, l.weights), least)
	}
	return weights
}

// update takes a step for each minibatch of each epoch. A minibatch is cut into pieces of a
// fixed size, whose gradients are added in order, so that the number of workers changes no bit.
func (l *learner) update(key rng.Key, left float64) (learned losses, err error) {
	weights := l.valueWeights()
	for _, w := range l.workers {
		w.objective.entropy, w.objective.value, w.objective.imitating = l.Entropy*left, weights, l.imitating
	}
	dice := new(rng.Dice).At(key)
	for range l.Epochs {
		dice.Shuffle(len(l.batch), func(i, j int) { l.batch[i], l.batch[j] = l.batch[j], l.batch[i] })
		for first := 0; first == 0 || first+l.Minibatch/2 <= len(l.batch); first += l.Minibatch {
			l.crew.do(len(l.pieces), func(worker, i int) {
				l.workers[worker].objective.differentiate(l.batch, first+i*l.pieceSize, l.pieceSize, &l.pieces[i])
			})
			gradient := l.pieces[0].gradient
			for i, piece := range l.pieces {
				if learned.add(piece.losses); i > 0 {
					nn.AddScaled(gradient, 1, piece.gradient)
				}
			}
			move, finite := l.optimiser.Step(gradient, l.Rate*left, l.GradientNorm)
			if !finite {
				return learned, errors.New("the gradient is no longer finite; try a lower rate")
			}
			l.crew.do(len(l.Parameters.Layers), func(_, i int) { move(l.Parameters.Layers[i]) })
		}
	}
	return learned, nil
}

// objective is the loss of a piece of a minibatch, as a graph that gorgonia has differentiated.
type objective struct {
	*pass
	samples []*decision
	share   float64 // of one sample in the minibatch's mean
	sums    losses

	imitating               bool
	clip, entropy, forecast float64
	value                   [firstQuestion]float64
}

func newObjective(p *policy, s *Settings, samples, minibatch int) (*objective, error) {
	o := &objective{
		pass: p.newPass(samples, true), samples: make([]*decision, samples), share: 1 / float64(minibatch),
		clip: s.Clip, entropy: s.Entropy, value: [...]float64{s.Value, s.Value}, forecast: s.Forecast,
	}
	return o, o.Minimise(o.Loss(o.actor, o.actorLoss), o.Loss(o.critic, o.criticLoss))
}

// differentiate finds the gradient for a stretch of a batch, which may wrap around its end.
func (o *objective) differentiate(batch []*decision, first, size int, out *piece) {
	o.sums = losses{samples: float64(size)}
	o.Backward(out.gradient, size/len(o.samples), func(part int) {
		for i := range o.samples {
			d := batch[(first+part*len(o.samples)+i)%len(batch)]
			o.samples[i] = d
			o.load(i, d.input, d.state)
		}
	})
	out.losses = o.sums
}

// actorLoss is the clipped surrogate, less the entropy bonus, plus the cross-entropy of each forecast:
//
//	−min(r A, clamp(r, 1 − ε, 1 + ε) A) − c₁ H − c₂ Σ (y log p + (1 − y) log(1 − p))
//
// r is the action's probability now over what it was when drawn, and y a forecast's λ-return.
// In imitation the first term is −log π(action).
func (o *objective) actorLoss(sample int, outputs, slopes []float32) float64 {
	d := o.samples[sample]
	share := o.share * d.weight
	o.choices.Set(outputs, d.mask)
	surrogate, slope := o.choices.LogProbability(d.action), 1.0
	if !o.imitating {
		surrogate, slope = o.clipped(d, surrogate-d.logProbability)
	}
	o.choices.Slopes(d.action, -share*slope, -share*o.entropy, slopes)

	surprise := 0.0
	for i, question := range d.signals[firstQuestion:] {
		output := len(d.mask) + i
		logOdds, y := float64(outputs[output]), question.target()
		surprise += max(logOdds, 0) - y*logOdds + math.Log1p(math.Exp(-math.Abs(logOdds)))
		slopes[output] = float32(share * o.forecast * (nn.Sigmoid(outputs[output]) - y))
	}

	o.sums.policy -= d.weight * surrogate
	o.sums.entropy += d.weight * o.choices.Entropy
	o.sums.forecast += d.weight * surprise
	return share * (-surrogate - o.entropy*o.choices.Entropy + o.forecast*surprise)
}

// clipped returns the surrogate, and its slope in log r.
func (o *objective) clipped(d *decision, logRatio float64) (surrogate, slope float64) {
	ratio := math.Exp(logRatio)
	if o.sums.kl += d.weight * (ratio - 1 - logRatio); math.Abs(ratio-1) > o.clip {
		o.sums.clipped += d.weight
	}
	if limit := min(max(ratio, 1-o.clip), 1+o.clip) * d.advantage; limit < ratio*d.advantage {
		return limit, 0
	}
	return ratio * d.advantage, ratio * d.advantage
}

// criticLoss is the squared error of the score and of the cost to come.
func (o *objective) criticLoss(sample int, values, slopes []float32) float64 {
	d, loss := o.samples[sample], 0.0
	for i, weight := range o.value {
		miss, share := float64(values[i])-d.signals[i].target(), o.share*d.weight*weight
		loss, slopes[i] = loss+share*miss*miss, float32(2*share*miss)
		if i == scoreSignal {
			o.sums.value += d.weight * miss * miss
		}
	}
	return loss
}
