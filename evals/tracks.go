package evals

import (
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/indicator"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/vec"
	"github.com/solarwar/solarwar/scenarios"
)

// trackReferee scores the tracks of a side's seats and subordinates against the truth.
//
// A track belongs to whatever made most of its detections, however far it has strayed; pairing by
// distance would flatter it. A track whose object has been destroyed is not scored, and neither is
// one made only from others' shared tracks.
type trackReferee struct {
	deciders []testimony
	TrackScores
	errors  []float64 // of each track at each inspection, m
	objects map[rng.Key]orbit.Arc
}

// TrackScores are how good a side's tracks were over one episode.
type TrackScores struct {
	Position         Consistency
	Classes          Classification
	Completeness     Share   // of objects detected three times, those with a confirmed track
	Purity           Share   // of confirmed tracks' detections, those made by the track's own object
	Evicted, TooLate Share   // over one episode, if the side keeps tracks
	MedianError      float64 // m; zero if no track was scored
}

// testimony is the truth behind one decider's detections.
type testimony struct {
	post     int
	votes    [][]vote // by track id
	detected map[rng.Key]int
}

type vote struct {
	origin audit.Tag // zero for false alarms
	count  int
}

const (
	spatialDimensions = 3
	reliabilityBins   = 10
	trackedAfter      = 3 // detections
)

var blankConsistency = NewConsistency(spatialDimensions)

func newTrackReferee(side *env.Side) *trackReferee {
	r := &trackReferee{objects: map[rng.Key]orbit.Arc{}}
	for post, e := range side.Knowledge.Entities {
		if e.Side == side.Knowledge.Side && e.Decides() && e.Count == nil {
			r.deciders = append(r.deciders, testimony{post: post, detected: map[rng.Key]int{}})
		}
	}
	return r
}

func (r *trackReferee) reset() {
	r.errors = r.errors[:0]
	r.TrackScores = TrackScores{Position: blankConsistency, Classes: Classification{Bins: make(Reliability, reliabilityBins)}}
	for i := range r.deciders {
		decider := &r.deciders[i]
		clear(decider.detected)
		for id := range decider.votes {
			decider.votes[id] = decider.votes[id][:0]
		}
	}
}

func (r *trackReferee) hear(record audit.Record) {
	if record.Kind != audit.Perceived || record.Who.Round {
		return
	}
	number := slices.IndexFunc(r.deciders, func(d testimony) bool { return d.post == int(record.Who.Post) })
	if number < 0 {
		return
	}
	decider, perception := &r.deciders[number], record.Detail.(audit.Perception)
	for i, origin := range perception.Origins {
		decider.detected[origin.Lineage]++
		id := int(perception.Tracks[i])
		if id == 0 {
			continue // no track took it
		}
		for len(decider.votes) <= id {
			decider.votes = append(decider.votes, nil)
		}
		votes := &decider.votes[id]
		if at := slices.IndexFunc(*votes, func(v vote) bool { return v.origin == origin }); at >= 0 {
			(*votes)[at].count++
		} else {
			*votes = append(*votes, vote{origin, 1})
		}
	}
}

// inspect scores every decider's confirmed tracks as they stand now.
func (r *trackReferee) inspect(e *env.Env) {
	clear(r.objects)
	for object := range e.Truth().Objects() {
		r.objects[object.Lineage] = object.Arc
	}
	var v belief.View
	tracked := make([]rng.Key, 0, 32)
	for _, testimony := range r.deciders {
		if !e.Truth().Belief(testimony.post, &v) {
			continue
		}
		tracked = tracked[:0]
		for slot := range v.Tracks {
			t := &v.Tracks[slot]
			if !t.Confirmed || int(t.ID) >= len(testimony.votes) || len(testimony.votes[t.ID]) == 0 {
				continue
			}
			origin := r.owner(testimony.votes[t.ID])
			if arc, exists := r.objects[origin.Lineage]; exists {
				tracked = append(tracked, origin.Lineage)
				r.score(&v, t, &arc, origin)
			}
		}
		for lineage, times := range testimony.detected { // counts add exactly, so the order is free
			if _, exists := r.objects[lineage]; exists && times >= trackedAfter {
				r.Completeness.add(indicator.Of(slices.Contains(tracked, lineage)))
			}
		}
	}
}

// close counts what the deciders had to leave out, and finds the median error.
func (r *trackReferee) close(e *env.Env) {
	if slices.Sort(r.errors); len(r.errors) > 0 {
		r.MedianError = stat.Quantile(0.5, stat.Empirical, r.errors, nil)
	}
	var v belief.View
	for _, testimony := range r.deciders {
		if e.Truth().Belief(testimony.post, &v) && len(v.Tracks) > 0 {
			r.Evicted, r.TooLate = Share{r.Evicted.Sum + float64(v.Evicted), 1}, Share{r.TooLate.Sum + float64(v.TooLate), 1}
		}
	}
}

func (r *trackReferee) owner(votes []vote) audit.Tag {
	most := slices.MaxFunc(votes, func(a, b vote) int { return a.count - b.count })
	for _, v := range votes {
		r.Purity.Over += float64(v.count)
	}
	if most.origin != (audit.Tag{}) {
		r.Purity.Sum += float64(most.count)
	}
	return most.origin
}

func (r *trackReferee) score(v *belief.View, t *belief.Track, truth *orbit.Arc, origin audit.Tag) {
	estimate := v.Predicted(t, v.Now)
	position, _ := truth.At(v.Model.Mu, v.Now)
	miss, p := estimate.R.Sub(position).Array(), &estimate.RR
	r.errors = append(r.errors, vec.Of(miss).Norm())
	r.Position.Add(miss[:], []float64{p.XX, p.XY, p.XZ, p.XY, p.YY, p.YZ, p.XZ, p.YZ, p.ZZ})

	classes := v.Model.Classes
	if class := slices.IndexFunc(classes, func(c scenarios.Class) bool { return c.Archetype.Index == int(origin.Archetype) }); class >= 0 {
		var odds [scenarios.MaxClasses]float64
		for i := range classes {
			odds[i] = float64(t.Odds[i])
		}
		r.Classes.Add(odds[:len(classes)], class)
	}
}
