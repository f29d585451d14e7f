package htn_test

import (
	"cmp"
	"encoding/base64"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/agents/htn"
	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/audit"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
)

var game = fixture.Must(env.Load("cinder-seed"))

// play runs an episode with an agent on one side and the baseline on the other.
func play(side int, agent string, seed uint64, prepare func(*env.Env, *env.Players)) *env.Env {
	own := fixture.Must(env.NewPlayers(game.Sides[side].Seats, fixture.Must(agents.Parse(agent)).New))
	other := fixture.Must(env.NewPlayers(game.Sides[1-side].Seats, fixture.Must(agents.Lookup(""))))
	e := game.NewEnv()
	if fixture.Check(e.Reset(env.Seed{N: seed})); prepare != nil {
		prepare(e, own)
	}
	for ; !e.Done(); e.Step() {
		fixture.Check(cmp.Or(own.Choose(e), other.Choose(e)))
	}
	return e
}

func TestEveryParameterOfADoctrineChangesWhatEachSideDoes(t *testing.T) {
	for field := range reflect.TypeFor[doctrine.Doctrine]().Fields() {
		low, high := "0.05", "0.95"
		if field.Type.Kind() != reflect.Float64 {
			continue
		} else if field.Tag.Get("unit") == "m" {
			low, high = "0.2 AU", "5 AU"
		}
		for side := range game.Sides {
			agent := "htn," + field.Tag.Get("yaml") + "="
			changed := false
			for seed := uint64(0); seed < 12 && !changed; seed++ {
				changed = play(side, agent+low, seed, nil).Digest() != play(side, agent+high, seed, nil).Digest()
			}
			if !changed {
				t.Errorf("%s changes nothing for %s", agent, game.Sides[side].ID)
			}
		}
	}
}

func TestAPlannerWithoutABudgetDoesNothingAndOneWithLittleDoesLess(t *testing.T) {
	acts := func(budget string) (n int) {
		play(0, "htn,budget="+budget, 1, func(e *env.Env, _ *env.Players) {
			e.Watch(func(r audit.Record) {
				if r.Kind == audit.Ordered && r.Who.Side == 0 && r.Event == 0 {
					n++
				}
			})
		})
		return n
	}
	if none, little, full := acts("1"), acts("12"), acts("200"); none != 0 || little == 0 || little >= full {
		t.Errorf("%d, %d and %d acts", none, little, full)
	}
}

func TestARecordNamesTheMethodBehindAStrikeAndWhatStoodInTheWayOfAnother(t *testing.T) {
	var reasons, obstacles []string
	for seed := uint64(4); seed < 12 && reasons == nil; seed++ {
		play(0, "htn", seed, func(_ *env.Env, p *env.Players) {
			p.Explain = func(d *env.Decision) {
				for _, c := range d.Candidates {
					if strings.HasPrefix(c.Choice, "destroy") && c.Rejected == "" {
						reasons = append(reasons, c.Factors[0].Name)
					}
					obstacles = append(obstacles, c.Rejected)
				}
			}
		})
	}
	if !slices.Contains(reasons, "to use a weapon: strike with the best-suited weapon") || !slices.Contains(obstacles, "an interlock would refuse it") {
		t.Errorf("%q, and %q", slices.Compact(reasons), slices.Compact(slices.Sorted(slices.Values(obstacles))))
	}
}

func TestADoctrinePlaysAlikeByNameAsAFileAndAsContents(t *testing.T) {
	text, path := fixture.Must(doctrine.Text("human_preemption")), filepath.Join(t.TempDir(), "mine.yaml")
	fixture.Check(os.WriteFile(path, text, 0o600))
	named := play(0, "htn,doctrine=human_preemption", 1, nil).Digest()
	if play(0, "htn,doctrine="+path, 1, nil).Digest() != named || play(0, "htn,contents="+base64.RawURLEncoding.EncodeToString(text), 1, nil).Digest() != named ||
		play(0, "htn", 1, nil).Digest() == named {
		t.Error("they differ, or the doctrine makes no difference")
	}
	if _, err := agents.Lookup("htn,doctrine=" + path); !config.IsInvalid(err) {
		t.Errorf("a server would open the file: %v", err)
	}
}

func TestABadOptionIsRefusedWithItsCause(t *testing.T) {
	for option, cause := range map[string]string{
		"doctrine=human_preemtion": `"human_preemption"`, "doctrine=alien_open_war": "for a settler", "risk_tolrance=1": `"risk_tolerance"`,
		"reserve_fraction=2": "at most 1", "budget=0": "at least 1", "contents=a+b": "base 64", "doctrine=./missing.yaml": "cannot read",
	} {
		if _, err := fixture.Must(agents.Parse("htn," + option)).New(game.Sides[0]); !config.IsInvalid(err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", option, err, cause)
		}
	}
	if _, err := htn.New(fixture.Must(env.Load("duel")).Sides[0], nil); !config.IsInvalid(err) {
		t.Errorf("it takes a seat in duel: %v", err)
	}
}
