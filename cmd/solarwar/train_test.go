package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/parquet-go/parquet-go"

	"github.com/solarwar/solarwar/agents/ppo"
	"github.com/solarwar/solarwar/checkpoints"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/evals/distil"
	"github.com/solarwar/solarwar/internal/fixture"
)

const smallRun = "--with=worlds=32,horizon=16,hidden=16,slots=16,minibatch=256"

func scrape(t *testing.T, address string) string {
	response, err := http.DefaultClient.Do(fixture.Must(http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)))
	fixture.Check(err)
	defer response.Body.Close()
	return string(fixture.Must(io.ReadAll(response.Body)))
}

func TestTrainServesMetricsAndResumesWhereItWasStopped(t *testing.T) {
	t.Chdir(t.TempDir())
	args := []string{"train", "duel", "--out=runs/p.safetensors", "--steps=2e5", smallRun}
	ctx, stop := context.WithCancel(t.Context())
	reader, writer := io.Pipe()
	status := make(chan int)
	go func() { status <- execute(ctx, args, console{io.Discard, writer}) }()
	address := strings.TrimSpace(strings.TrimPrefix(fixture.Must(bufio.NewReader(reader).ReadString('\n')), "serving metrics at"))
	go func() { _, _ = io.Copy(io.Discard, reader) }()

	var page string
	for ; !strings.Contains(page, `solarwar_train_score{side="shooter"}`); time.Sleep(time.Millisecond) {
		page = scrape(t, address)
	}
	page = scrape(t, address)
	if stop(); <-status == done {
		t.Fatal("a run that was stopped reports success")
	}
	for _, series := range []string{"cost", "kl", "entropy", "samples_per_second"} {
		if !strings.Contains(page, "solarwar_train_"+series+`{side="shooter"}`) {
			t.Errorf("%s is not in:\n%s", series, page)
		}
	}

	if _, stderr, status := solarwar(append(args, "--seed=1")...); status != badInput || !strings.Contains(stderr, "seed was 0") {
		t.Errorf("another run into the file: status %d, %s", status, stderr)
	}
	if _, stderr, status := solarwar(args...); status != done || !strings.Contains(stderr, "resuming") {
		t.Fatalf("status %d, %s", status, stderr)
	}
	curve := fixture.Must(parquet.ReadFile[ppo.Point]("runs/p.curve.parquet"))
	for i, point := range curve {
		if point.Iteration != i+1 || (point.Steps >= 2e5) != (i == len(curve)-1) {
			t.Fatalf("row %d is %+v", i, point)
		}
	}
	report[evals.Report](t, "eval", "duel", "--agent=ppo,checkpoint=runs/p.safetensors", "--seeds=5")
}

func TestBadInputToTrainingIsRefusedAndLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	fixture.Check(os.WriteFile("notes", []byte("mine"), 0o644))
	fixture.Check(os.WriteFile("done", fixture.Must(checkpoints.ShippedFile("intercept.safetensors")), 0o644))
	for command, cause := range map[string]string{
		"train intercept --out notes":                                      "would be overwritten",
		"train intercept --out done":                                       "finished policy",
		"train intercept --out .":                                          "must name a file",
		"train intercept --out=":                                           "must name a file",
		"train intercept --out p --with rat=1":                             `"rate"`,
		"train intercept --out p --with minibatch=1000":                    "power of two",
		"train intercept --out p --with twins=3":                           "power of two",
		"train intercept --out p --with worlds=16384,horizon=4096":         "GiB",
		"train intercept --out p --minutes=-1":                             "positive",
		"train intercept --out p --side offence":                           "unknown side",
		"train intercept --out p --teacher nobody":                         "unknown agent",
		"train intercept --out p --http 0.0.0.0:0":                         "token",
		"train thermal --out p --self-play 0.5":                            "zero-sum",
		"eval intercept --agent ppo,checkpoint=notes":                      "not a whole safetensors file",
		"eval intercept --agent ppo,checkpoint=nothing":                    "nothing",
		"eval decoys --agent ppo,checkpoint=done":                          "fields that only the checkpoint has",
		"eval intercept --agent ppo --set sides.defence.tracking.slots=11": `"weapons: fire interceptor at track 11"`,
	} {
		if _, stderr, status := solarwar(strings.Fields(command)...); status != badInput || !strings.Contains(stderr, cause) {
			t.Errorf("%s: status %d, %q; want %q", command, status, stderr, cause)
		}
	}
	if files := fixture.Must(os.ReadDir(".")); len(files) != 2 || string(fixture.Must(os.ReadFile("notes"))) != "mine" {
		t.Errorf("the folder holds %v", files)
	}
}

func TestDistilFindsTheRuleOfASimpleAgentAndNoneInARandomOne(t *testing.T) {
	distilled := func(agent string) distil.Report {
		return report[distil.Report](t, "distil", "search", "--agent", agent, "--seeds=40", "--leaves=8")
	}
	methodical, random := distilled("scripted"), distilled("random")
	if reports := methodical.Heads[1]; *reports.Acting < 0.7 || *reports.Agreement <= *reports.Commonest {
		t.Errorf("the tree of reports agrees in %v, and in %v of the acts", *reports.Agreement, *reports.Acting)
	}
	if agreement := *random.Heads[0].Agreement; agreement > 0.1 {
		t.Errorf("a tree agrees with chance in %v", agreement)
	}
	if mixed := *distilled("scripted|random").Heads[0].Agreement; mixed <= *random.Heads[0].Agreement || mixed >= *methodical.Heads[0].Agreement {
		t.Errorf("a tree agrees with a pool of the two in %v", mixed)
	}
	if trees := methodical.Trees.Metrics["score"].Mean; trees < random.Agent.Metrics["score"].Mean {
		t.Errorf("the trees score %v", trees)
	}
}
