package belief

import "github.com/solarwar/solarwar/scenarios"

// StaffSummary is what a seat of a polity knows beyond its tracks.
type StaffSummary struct {
	Cohesion float32            `json:"cohesion"`
	Hostile  bool               `json:"hostile"` // its own motive
	Served   map[string]float32 `json:"served"`  // by layer
	Parties  []PartySummary     `json:"parties"`
	Units    []UnitSummary      `json:"units"`
	Colonies map[string]uint8   `json:"colonies"` // by field
}

// PartySummary is a seat of another side.
type PartySummary struct {
	ID        string   `json:"id"`
	Hostility float32  `json:"hostility"`
	Signs     []string `json:"signs"`
	Offered   string   `json:"offered"`
	Heard     string   `json:"heard"`
}

// UnitSummary is a unit as last heard.
type UnitSummary struct {
	ID      string         `json:"id"`
	Age     float64        `json:"age_s"`
	Idle    bool           `json:"idle"`
	Gone    bool           `json:"gone"`
	Rounds  int            `json:"rounds"`
	DeltaV  float64        `json:"delta_v_m_s"`
	Working map[string]int `json:"working"`
	Motion
}

func (v *View) summariseStaff() *StaffSummary {
	m, staff := v.Model, v.Staff
	s := &StaffSummary{staff.Cohesion, staff.Hostile, map[string]float32{}, []PartySummary{}, []UnitSummary{}, map[string]uint8{}}
	for layer, name := range scenarios.Layers {
		s.Served[name] = v.Estate.Served[layer]
	}
	for i, post := range m.Polity.Parties {
		party := PartySummary{m.Entities[post].ID, staff.Hostility[i], []string{}, TermNames[staff.Pacts[i].Offered], TermNames[staff.Pacts[i].Heard]}
		for sign, name := range SignNames {
			if staff.Signs[i]>>sign&1 != 0 {
				party.Signs = append(party.Signs, name)
			}
		}
		s.Parties = append(s.Parties, party)
	}
	for i, post := range v.Roster() {
		c, e := &staff.Roster[i], &m.Entities[post]
		s.Units = append(s.Units, UnitSummary{
			e.ID, v.Now - c.Sent, staff.Idle>>i&1 != 0, c.Gone, c.Self.Rounds(), c.Self.DeltaV(e.Archetype), c.Self.working(e.Archetype), v.motion(&c.Self.Arc),
		})
	}
	for i, field := range m.Fields {
		if n := staff.Brood.Colonies[i]; n > 0 {
			s.Colonies[m.Entities[field.Post].ID] = n
		}
	}
	return s
}

func (s *Self) working(a *scenarios.Archetype) map[string]int {
	units := map[string]int{}
	for i, c := range a.Components {
		units[c.ID] = int(s.Parts[i].Working)
	}
	return units
}
