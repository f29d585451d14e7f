package env

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
)

// Decision says why an agent chose as it did for one seat.
type Decision struct {
	Seat   string  `json:"seat"`
	Time   float64 `json:"time_s"`
	Belief string  `json:"belief"` // a hash of its summary: equal beliefs have equal ones
	Policy string  `json:"policy"`
	Model  string  `json:"model"` // the method and its revision

	Candidates []Candidate `json:"candidates"`
	Forecast   *float32    `json:"forecast,omitempty"` // for the side's first question
}

// Candidate is a choice that was weighed. Holding is worth zero.
type Candidate struct {
	Head     string   `json:"head"`
	Choice   string   `json:"choice"`
	Utility  float64  `json:"utility"`
	Factors  []Factor `json:"factors"`            // which add up to the utility, the largest first
	Rejected string   `json:"rejected,omitempty"` // why; empty for the one that was taken
}

// Factor is one part of a utility.
type Factor struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}

// newDecision starts the record of a row's decision.
func newDecision(row *Row) *Decision {
	summary := row.Belief.Summary()
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(summary) // a belief that is not finite still gets a name
	return &Decision{Seat: row.Seat.ID, Time: summary.Time, Belief: hex.EncodeToString(hash.Sum(nil)[:8]), Policy: summary.Policy}
}
