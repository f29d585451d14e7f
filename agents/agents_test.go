package agents_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
)

var defence = fixture.Must(env.Load("intercept")).Sides[0]

func TestABadAgentNamesItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"scriptd":                 `did you mean "scripted"`,
		"random,noise":            "not key=value",
		"random,noise=2":          "at most 1",
		"idle,depth=3":            `unknown agent option "depth"`,
		"scripted,commit=3 s":     `unknown key "commit"`,
		"scripted,commit_at=3 km": "a length, but a time",
	} {
		spec, err := agents.Parse(text)
		if err == nil {
			_, err = spec.New(defence)
		}
		if !config.IsInvalid(err) || !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

func TestAServerIsOfferedNoAgentThatLeavesTheProcess(t *testing.T) {
	for _, text := range []string{"remote,address=127.0.0.1:0", "python,policy=a:b", "ppo,checkpoint=a", "idle|ppo, checkpoint =a"} {
		if _, err := agents.Lookup(text); !strings.Contains(fmt.Sprint(err), "only built-in") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestNoiseTakesAvailableChoicesEvenly(t *testing.T) {
	const rows = 30000
	mask := make([]uint8, defence.MaskSize())
	mask[0], mask[3], mask[12] = 1, 1, 1
	var batch env.Batch
	for i := range uint64(rows) {
		batch.Rows = append(batch.Rows, env.Row{Key: i, ActionMask: mask, Action: []int32{0}})
	}
	spec := fixture.Must(agents.Parse("idle,noise=0.3,label=restless"))
	fixture.Check(fixture.Must(spec.New(defence)).Act(&batch))
	shares := map[int32]float64{}
	for _, row := range batch.Rows {
		shares[row.Action[0]] += 1.0 / rows
	}
	if len(shares) != 3 || math.Abs(shares[3]-0.1) > 0.01 || math.Abs(shares[12]-0.1) > 0.01 || spec.Label != "restless" {
		t.Errorf("%s chose %v", spec.Label, shares)
	}
}
