package env_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
)

const continuing = "SOLARWAR_TEST_CONTINUE"

// TestMain doubles as the new process: it restores the snapshot on its input, and prints one from the end.
func TestMain(m *testing.M) {
	path := os.Getenv(continuing)
	if path == "" {
		os.Exit(m.Run())
	}
	g := load(path)
	e := g.NewEnv()
	fixture.Check(e.Restore(fixture.Must(io.ReadAll(os.Stdin))))
	play(e, players(g.Seats, "scripted,noise=0.05"), toTheEnd)
	fixture.Must(os.Stdout.Write(fixture.Must(e.Snapshot())))
}

func TestASnapshotContinuesBitForBitInANewProcess(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		g := load(path)
		everyone := players(g.Seats, "scripted,noise=0.05")
		fixture.Property(t, 12, func(t *rapid.T) {
			e := start(g, rapid.Uint64().Draw(t, "seed"))
			play(e, everyone, rapid.IntRange(0, g.Spec.Steps).Draw(t, "steps"))
			restored := g.NewEnv()
			if fixture.Check(restored.Restore(fixture.Must(e.Snapshot()))); fmt.Sprint(restored.World().State) != fmt.Sprint(e.World().State) {
				t.Fatal("the snapshot leaves out some of the state")
			}
			child := exec.Command(os.Args[0])
			child.Env, child.Stdin = append(os.Environ(), continuing+"="+path), bytes.NewReader(fixture.Must(e.Snapshot()))
			continued := fixture.Must(child.Output())
			if play(e, everyone, toTheEnd); !bytes.Equal(continued, fixture.Must(e.Snapshot())) {
				t.Fatal("the two ended in different states")
			}
		})
	})
}

// counting strikes on the third decision that it remembers making.
type counting struct{}

func (counting) Needs() env.Needs { return env.Needs{Memory: 1} }

func (counting) Act(b *env.Batch) error {
	for _, row := range b.Rows {
		if row.Memory[0]++; row.Memory[0] == 3 {
			row.Action[0] = 1
		}
	}
	return nil
}

func TestAnAgentsMemoryIsSavedAndClearedByAReset(t *testing.T) {
	g := load("intercept")
	raider := seat(g, "raider")
	p := fixture.Must(env.NewPlayers([]*env.Seat{raider}, func(*env.Side) (env.Agent, error) { return counting{}, nil }))
	e, restored := start(g, 1), g.NewEnv()
	play(e, p, 2)
	fixture.Check(restored.Restore(fixture.Must(e.Snapshot())))
	fixture.Check(e.Reset(env.Seed{}))
	play(restored, p, 1)
	play(e, p, 1)
	if restored.Conduct(raider).Acts != 1 || e.Conduct(raider).Acts != 0 {
		t.Errorf("restored: %+v; reset: %+v", restored.Conduct(raider), e.Conduct(raider))
	}
}

func TestABadSnapshotIsRefusedAndLosesNothing(t *testing.T) {
	g := load("intercept")
	e := start(g, 1)
	play(e, players(g.Seats, "random"), 30)
	good := fixture.Must(e.Snapshot())
	edited := func(at int) []byte {
		data := slices.Clone(good)
		data[at]++
		return data
	}
	for cause, data := range map[string][]byte{
		"not a snapshot": []byte("hello"),
		"format 2":       edited(8),
		"checksum":       edited(len(good) / 2),
		"cut short":      good[:len(good)-9],
		"under rules":    fixture.Must(start(load("intercept", "sides.defence.link_loss=0"), 1).Snapshot()),
	} {
		if err := e.Restore(data); !config.IsInvalid(err) || !strings.Contains(fmt.Sprint(err), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if !bytes.Equal(good, fixture.Must(e.Snapshot())) {
		t.Error("a refused snapshot changed the episode")
	}
}

// A forger can mend the checksum. The batch may then refuse, fail or play nonsense, but it must return.
func TestAForgedSnapshotCannotCrashOrHangABatch(t *testing.T) {
	forge(t, load("intercept"), 400, 8)
	forge(t, load("cinder-seed"), 60, 6)
}

func forge(t *testing.T, g *env.Game, cases, edits int) {
	e := start(g, 1)
	play(e, players(g.Seats, "random"), g.Spec.Steps/4)
	good := fixture.Must(e.Snapshot())
	v := fixture.Must(g.NewVector(env.Options{Worlds: 1, Seats: []string{"*"}}, nil))
	defer v.Close()
	frame, actions := v.Layout().NewFrame(), v.Layout().NewActions()
	outcomes := map[bool]int{}
	fixture.Property(t, cases, func(t *rapid.T) {
		forged := slices.Clone(good[:len(good)-4])
		for range edits {
			forged[28+int(rapid.Uint64().Draw(t, "at")*0x9e3779b97f4a7c15>>33)%(len(forged)-28)] = rapid.Byte().Draw(t, "value")
		}
		fixture.Check(v.Reset(env.ResetOptions{}, frame))
		err := v.Restore(0, binary.LittleEndian.AppendUint32(forged, crc32.ChecksumIEEE(forged)), frame)
		for step := uint64(0); step < 100 && err == nil; step++ {
			v.Layout().Sample(frame, step, actions)
			err = v.Step(actions, frame)
		}
		outcomes[err == nil]++
	})
	if outcomes[true] == 0 || outcomes[false] == 0 {
		t.Errorf("the test has no power: %v", outcomes)
	}
}
