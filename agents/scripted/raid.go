package scripted

import (
	"cmp"
	"math"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/reuse"
	"github.com/solarwar/solarwar/scenarios"
)

// raid is a seat's picture of what is heading for its side's sites, and a plan against it.
type raid struct {
	threats []threat // in order of arrival
	survive float64  // one shot
	sites   []int
	saved   []float64 // [site, shots]: the most value that so many shots save at that site and those before it
	spend   []int     // [site, shots]: how many of them go to that site
	alone   []float64 // by shots, at one site
}

type threat struct {
	slot, site       int
	arrival          float64
	leak             float64 // the chance that it does harm, after the known shots and the planned ones
	unplanned        float64 // the same, after the known shots alone
	engaged, planned int     // shots
}

// inbound reports whether a track could still hit the site that it will pass closest.
func inbound(v *belief.View, t *belief.Track) bool {
	if !t.Confirmed || t.Threat.Site == scenarios.None || t.Threat.Time <= v.Now || t.Misses > 0 {
		return false
	}
	return float64(t.Threat.Miss) <= v.Model.Archetypes[v.Chart[t.Threat.Site].Archetype].Radius+3*float64(t.Threat.Error)
}

// firstArrival returns when the first track that is probably hostile reaches a site, or +Inf.
func firstArrival(v *belief.View) float64 {
	first := math.Inf(1)
	for slot := range v.Tracks {
		if t := &v.Tracks[slot]; inbound(v, t) && v.Model.Hostile(t) > 0.5 {
			first = min(first, t.Threat.Time)
		}
	}
	return first
}

func (r *raid) survey(v *belief.View, killChance float64) {
	r.threats, r.sites, r.survive = r.threats[:0], r.sites[:0], 1-killChance
	for slot := range v.Tracks {
		t := &v.Tracks[slot]
		if !inbound(v, t) {
			continue
		}
		engaged := v.Engaged(t)
		leak := harmful(v, t) * math.Pow(r.survive, float64(engaged))
		r.threats = append(r.threats, threat{slot, int(t.Threat.Site), t.Threat.Time, leak, leak, engaged, 0})
		if !slices.Contains(r.sites, int(t.Threat.Site)) {
			r.sites = append(r.sites, int(t.Threat.Site))
		}
	}
	slices.SortFunc(r.threats, func(a, b threat) int { return cmp.Compare(a.arrival, b.arrival) })
}

// harmful returns the chance that an inbound track is a round which can damage its site.
func harmful(v *belief.View, t *belief.Track) (p float64) {
	site := &v.Chart[t.Threat.Site]
	_, velocity := site.Arc.At(v.Model.Mu, t.Epoch)
	speed := t.V.Sub(velocity).Norm()
	for i, class := range v.Model.Classes {
		if class.Hostile && class.Archetype.Fuze != scenarios.None && harms(class.Archetype, speed, &v.Model.Archetypes[site.Archetype]) {
			p += float64(t.Odds[i])
		}
	}
	return p
}

// allocate plans shots to save the most expected value. A site can lose only so many modules, so
// thinning a heavy attack saves nothing until it is nearly stopped. Greedy choice is blind to that;
// this is a knapsack over the sites.
func (r *raid) allocate(v *belief.View, shots int) {
	width := shots + 1
	r.saved, r.spend = reuse.Zeroed(r.saved, (len(r.sites)+1)*width), reuse.Zeroed(r.spend, len(r.sites)*width)
	r.alone = reuse.Zeroed(r.alone, width)
	for i, site := range r.sites {
		undefended := r.loss(v, site)
		for n := 1; n <= shots; n++ {
			r.planShot(site)
			r.alone[n] = undefended - r.loss(v, site)
		}
		before, after := r.saved[i*width:], r.saved[(i+1)*width:]
		for total := range width {
			for n := range total + 1 {
				if saved := before[total-n] + r.alone[n]; saved > after[total] {
					after[total], r.spend[i*width+total] = saved, n
				}
			}
		}
	}
	for i := range r.threats {
		r.threats[i].leak, r.threats[i].planned = r.threats[i].unplanned, 0
	}
	for i, site := range slices.Backward(r.sites) {
		n := r.spend[i*width+shots]
		for range n {
			r.planShot(site)
		}
		shots -= n
	}
}

// planShot adds a shot at the threat to a site that is likeliest to leak.
func (r *raid) planShot(site int) {
	var worst *threat
	for i := range r.threats {
		if t := &r.threats[i]; t.site == site && (worst == nil || t.leak > worst.leak) {
			worst = t
		}
	}
	worst.leak, worst.planned = worst.leak*r.survive, worst.planned+1
}

// loss returns the value that a site can expect to lose under the plan so far.
func (r *raid) loss(v *belief.View, site int) float64 {
	var hits hitCount
	for _, t := range r.threats {
		if t.site == site {
			hits.add(t.leak)
		}
	}
	n := modules(&v.Model.Archetypes[v.Chart[site].Archetype])
	return v.Chart[site].Value * hits.capped(n) / float64(n)
}
