package belief

import (
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/internal/orbit"
	"github.com/solarwar/solarwar/internal/track"
	"github.com/solarwar/solarwar/scenarios"
)

// Summary is a belief with names for indexes and everything predicted to now, for planners and
// language models outside Go. Positions and velocities are inertial.
type Summary struct {
	Seat string  `json:"seat"`
	Time float64 `json:"time_s"`
	Motion
	Rounds     int            `json:"rounds"`
	Energy     float64        `json:"energy_J"`
	Propellant float64        `json:"propellant_kg"`
	Lost       []string       `json:"lost"` // of Capabilities
	HeatMargin float64        `json:"heat_margin_J"`
	Working    map[string]int `json:"working"` // units of each component
	Policy     string         `json:"policy"`
	Authority  string         `json:"authority"` // one of doctrine.Statuses
	SideRounds int            `json:"side_rounds_spent"`
	Peers      []PeerSummary  `json:"peers"`
	Sites      []SiteSummary  `json:"sites"`
	Tracks     []TrackSummary `json:"tracks"`           // the confirmed ones
	Unseen     [][]float32    `json:"unseen,omitempty"` // by sector and class
	Staff      *StaffSummary  `json:"staff,omitempty"`
}

// Motion is a position and a velocity.
type Motion struct {
	Position [3]float64 `json:"position_m"`
	Velocity [3]float64 `json:"velocity_m_s"`
}

// PeerSummary is a peer as last heard.
type PeerSummary struct {
	ID        string  `json:"id"`
	Age       float64 `json:"age_s"`
	Rounds    int     `json:"rounds"`
	Unclaimed int     `json:"unclaimed"`
	Motion
}

// SiteSummary is an entry of the chart.
type SiteSummary struct {
	ID    string  `json:"id"`
	Side  string  `json:"side"`
	Value float64 `json:"value"`
	Motion
	Job *JobSummary `json:"job,omitempty"`
}

// JobSummary is a site's job as last heard, while it is still wanted.
type JobSummary struct {
	Opens float64 `json:"opens_in_s"`
	Due   float64 `json:"due_in_s"`
	Owed  float64 `json:"owed_J"`
	Value float64 `json:"value"`
}

// TrackSummary is a confirmed track.
type TrackSummary struct {
	Slot int `json:"slot"`
	Motion
	Covariance track.Matrix       `json:"covariance"`
	Age        float64            `json:"age_s"`
	Misses     int                `json:"misses"`
	Entropy    float32            `json:"association_entropy"`
	Odds       map[string]float32 `json:"odds"`
	Hostile    float64            `json:"hostile"`
	Trust      float32            `json:"trust"`
	Flare      float32            `json:"flare"`
	Wrecked    float64            `json:"wrecked"`
	Shots      int                `json:"pending_shots"`
	Threat     *ThreatSummary     `json:"threat"`
}

// ThreatSummary is a track's closest approach to a site of the decider's side.
type ThreatSummary struct {
	Site     string  `json:"site"`
	TimeToGo float64 `json:"time_to_go_s"`
	Miss     float32 `json:"miss_m"`
	Error    float32 `json:"error_m"`
}

// Summary describes the view.
func (v *View) Summary() Summary {
	m, a := v.Model, v.Archetype()
	_, status := v.Terms()
	s := Summary{
		Seat: m.Entities[v.Self.Post].ID, Time: v.Now, Motion: v.motion(&v.Self.Arc),
		Rounds: v.Self.Rounds(), Energy: v.Self.Energy.At(v.Now), Propellant: v.Self.Propellant, Lost: []string{}, HeatMargin: v.Self.HeatMargin(a, v.Now), Working: v.Self.working(a),
		Authority: doctrine.Statuses[status], SideRounds: int(v.SideSpent().Rounds),
		Peers: []PeerSummary{}, Sites: []SiteSummary{}, Tracks: []TrackSummary{},
	}
	if template := v.Mandate.Current.Template; template != doctrine.Hold {
		s.Policy = m.Policies[template].ID
	}
	for capability, name := range Capabilities {
		if v.Self.Lost(a).Has(capability) {
			s.Lost = append(s.Lost, name)
		}
	}
	for _, p := range v.Peers {
		s.Peers = append(s.Peers, PeerSummary{m.Entities[p.Post].ID, v.Now - p.Sent, int(p.Left), p.Unclaimed(), v.motion(&p.Arc)})
	}
	for i, site := range v.Chart {
		s.Sites = append(s.Sites, SiteSummary{m.Entities[site.Post].ID, m.Sides[site.Side].ID, site.Value, v.motion(&site.Arc), v.job(i)})
	}
	for sector := range v.Sectors {
		s.Unseen = append(s.Unseen, make([]float32, len(m.Classes)))
		v.Unseen(sector, s.Unseen[sector])
	}
	for slot := range v.Tracks {
		if v.Tracks[slot].Confirmed {
			s.Tracks = append(s.Tracks, v.summarise(slot))
		}
	}
	if v.Staff != nil {
		s.Staff = v.summariseStaff()
	}
	return s
}

func (v *View) job(site int) *JobSummary {
	if len(v.Jobs) == 0 || !v.Jobs[site].Wanted(v.Now) {
		return nil
	}
	job := &v.Jobs[site]
	return &JobSummary{job.Opens - v.Now, job.Due - v.Now, v.Owed(site), job.Value}
}

func (v *View) motion(arc *orbit.Arc) Motion {
	position, velocity := arc.At(v.Model.Mu, v.Now)
	return Motion{position.Array(), velocity.Array()}
}

func (v *View) summarise(slot int) TrackSummary {
	m, t := v.Model, &v.Tracks[slot]
	now := v.Predicted(t, v.Now)
	s := TrackSummary{
		Slot: slot, Motion: v.motion(&t.Arc), Covariance: now.Covariance(), Age: v.Now - t.Epoch, Misses: int(t.Misses),
		Entropy: t.Entropy, Odds: map[string]float32{}, Hostile: m.Hostile(t), Shots: v.Engaged(t),
		Trust: v.Trust(t), Flare: t.Flare, Wrecked: v.Wrecked(t),
	}
	for i, class := range m.Classes {
		s.Odds[class.ID] = t.Odds[i]
	}
	if threat := t.Threat; threat.Site != scenarios.None {
		s.Threat = &ThreatSummary{m.Entities[v.Chart[threat.Site].Post].ID, threat.Time - v.Now, threat.Miss, threat.Error}
	}
	return s
}
