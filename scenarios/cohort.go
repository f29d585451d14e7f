package scenarios

import (
	"math"
	"slices"

	"github.com/solarwar/solarwar/internal/ephemeris"
)

// MaxHosts limits the members of a field.
const MaxHosts = 64

// Cohort makes a natural entity stand for many like ones, of which one is split off when something happens to it alone.
// One with a spread is a field, whose members can be settled on.
type Cohort struct {
	Members     int     `yaml:"members" range:"[1,1e9]"`
	Spread      float64 `yaml:"spread,optional" unit:"m"` // about the centre at the start, on each axis
	SpeedSpread float64 `yaml:"speed_spread,optional" unit:"m/s" range:"[0,3e4]"`
}

// SpreadAt returns the deviation of the members about the centre on each axis at a time, in m, neglecting tides.
func (c *Cohort) SpreadAt(t float64) float64 { return math.Hypot(c.Spread, c.SpeedSpread*t) }

// Lode is what each member of a field holds for those who dig.
type Lode struct {
	Cargo
	Barren float64 `yaml:"barren,optional" range:"[0,1]"` // the chance that one holds nothing
}

// Field is a cohort of hosts.
type Field struct {
	*Cohort
	Post, Site int
	Holder     int // the seat whose entities are placed among it, or None
}

// fields numbers the fields, and resolves what is placed among them or at a named body.
func (r *resolver) fields(posts Names) {
	for site, e := range r.Charted() {
		if e.Cohort != nil && e.Cohort.Spread > 0 {
			r.require(e.Cohort.Members <= MaxHosts, &e.Cohort.Members, "a field has at most %d members", MaxHosts)
			r.Fields = append(r.Fields, Field{e.Cohort, r.find(posts, &e.ID), site, None})
		}
	}
	r.require(len(r.Fields) <= MaxFields, &r.Entities, "more than %d fields", MaxFields)
	for post := range r.Entities {
		e := &r.Entities[post]
		r.require(e.Cohort == nil || e.Archetype.Natural && e.Charted, &e.Cohort, "a cohort is charted, and of a natural archetype")
		r.require(!e.Archetype.Natural || e.Charted, &e.ID, "%s is natural, so it must be charted", e.ID)
		if body := &e.At.Body; *body != "" {
			r.find(namesOf("body", ephemeris.Names(), func(name *string) string { return *name }), body)
			r.require(r.Date > 0, body, "a named body needs the scenario's julian_date")
			r.require(*body != ephemeris.Moon || e.Archetype.Natural, body, "only a natural entity can follow the Moon")
		}
		for i := range e.At.AmongIDs {
			id := &e.At.AmongIDs[i]
			among := r.find(posts, id)
			field := slices.IndexFunc(r.Fields, func(f Field) bool { return f.Post == among })
			if !r.require(field != None && among < post, id, "%s must be a field that is listed earlier", *id) {
				return
			}
			if e.At.Among = append(e.At.Among, field); e.Commander != None {
				r.Fields[field].Holder = e.Commander
			}
		}
	}
}
