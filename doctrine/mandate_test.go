package doctrine_test

import (
	"math"
	"testing"

	"github.com/solarwar/solarwar/doctrine"
)

var key = doctrine.Signature{Key: 7}

const holder = 1

// templates are an hour's grant to fire (verb 0), and what it falls back to: verb 1 alone.
func templates(on ...doctrine.Status) []doctrine.Policy {
	grant := doctrine.Policy{Expires: 3600, Terms: doctrine.Terms{Allowed: doctrine.Verbs{1 << 0}}, Fallback: doctrine.Fallback{Template: 1, Silence: 600}}
	for _, status := range on {
		grant.Fallback.On[status] = true
	}
	return []doctrine.Policy{grant, {Expires: math.Inf(1), Terms: doctrine.Terms{Allowed: doctrine.Verbs{1 << 1}}}}
}

func TestAPolicyMustBeGenuineValidAndNew(t *testing.T) {
	m, grant := doctrine.Mandate{Key: key}, templates()[0]
	later, urgent := grant, grant
	later.ValidFrom, urgent.Priority = 100, 1
	for i, c := range []struct {
		policy doctrine.Policy
		now    float64
		want   doctrine.Receipt
	}{
		{grant.Issue(0, 0, holder, 1, doctrine.Signature{Key: 8}), 0, doctrine.Unauthentic},
		{grant.Issue(0, 0, holder, 1, doctrine.Signature{Key: 7, Epoch: 1}), 0, doctrine.Unauthentic},
		{grant.Issue(0, 0, holder+1, 1, key), 0, doctrine.Unauthentic},
		{later.Issue(0, 0, holder, 2, key), 99, doctrine.Early},
		{later.Issue(0, 0, holder, 2, key), 100, doctrine.Accepted},
		{grant.Issue(0, 0, holder, 1, key), 101, doctrine.Outranked}, // overtaken on the way
		{urgent.Issue(0, 0, holder, 3, key), 102, doctrine.Accepted},
		{grant.Issue(3000, 0, holder, 4, key), 3599, doctrine.Outranked},
		{grant.Issue(3000, 0, holder, 5, key), 3600, doctrine.Accepted},
	} {
		if got := m.Receive(&c.policy, holder, c.now); got != c.want {
			t.Errorf("policy %d: receipt %d, want %d", i, got, c.want)
		}
	}
	if m.Current.Version != 5 || m.Current.Supersedes != 4 || m.Current.Expires != 6600 {
		t.Errorf("it holds %+v", m.Current)
	}
}

func TestEachFailureOfAuthorityFallsBackOnlyIfNamed(t *testing.T) {
	for _, c := range []struct {
		failure    doctrine.Status
		now, heard float64
		unverified bool
		unnamed    doctrine.Set // what is allowed if the policy does not name the failure
	}{
		{doctrine.Expired, 3600, 3600, false, 0},
		{doctrine.AuthorityLost, 10, 10, true, 1 << 0},
		{doctrine.Partitioned, 700, 99, false, 1 << 0},
	} {
		allowed := func(templates []doctrine.Policy) (doctrine.Set, doctrine.Status) {
			m := doctrine.Mandate{Current: templates[0], Subordinate: true, Heard: c.heard, Unverified: c.unverified}
			terms, status := m.Terms(c.now, templates)
			return terms.Allowed[0], status
		}
		named, status := allowed(templates(c.failure))
		if unnamed, _ := allowed(templates()); named != 1<<1 || status != c.failure || unnamed != c.unnamed {
			t.Errorf("%s: allows %b if named and %b if not", doctrine.Statuses[c.failure], named, unnamed)
		}
	}
}
