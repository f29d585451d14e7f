package rpc_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/env/rpc"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
)

// serve runs a real server until the test ends.
func serve(t testing.TB, c rpc.Config, address string) (*rpc.Server, string) {
	t.Helper()
	c.Agents, c.Workers = agents.Lookup, 4
	server, listener := rpc.NewServer(c), fixture.Must(rpc.Listen(address, c.Token))
	stopped := make(chan error)
	go func() { stopped <- server.Serve(t.Context(), listener) }()
	t.Cleanup(func() { fixture.Check(<-stopped) })
	return server, listener.Addr().String()
}

func dial(t testing.TB, address string) *rpc.Client {
	t.Helper()
	client := fixture.Must(rpc.Dial(address, "", nil))
	t.Cleanup(func() { client.Close() })
	return client
}

// batch is some worlds, with a frame and actions for them.
type batch struct {
	env.Worlds
	*env.Frame
	actions [][]int32
}

type opener func(game *env.Game, options env.Options) *batch

func local(game *env.Game, options env.Options) (env.Worlds, error) {
	return game.NewVector(options, fixture.Must(agents.Lookup("")))
}

// contract runs a test against each implementation of [env.Worlds].
func contract(t *testing.T, test func(t *testing.T, open opener)) {
	t.Helper()
	_, address := serve(t, rpc.Config{}, "127.0.0.1:0")
	client := dial(t, address)
	remote := func(game *env.Game, options env.Options) (env.Worlds, error) {
		return client.NewVector(context.Background(), game.Scenario.Files, options, "")
	}
	for name, create := range map[string]func(*env.Game, env.Options) (env.Worlds, error){"local": local, "grpc": remote} {
		t.Run(name, func(t *testing.T) {
			test(t, func(game *env.Game, options env.Options) *batch { return hold(t, fixture.Must(create(game, options))) })
		})
	}
}

func hold(t *testing.T, worlds env.Worlds) *batch {
	t.Helper()
	t.Cleanup(func() { worlds.Close() })
	return &batch{worlds, worlds.Layout().NewFrame(), worlds.Layout().NewActions()}
}

var intercept = fixture.Must(env.Load("intercept"))

func (b *batch) reset(seed uint64) *batch {
	fixture.Check(b.Reset(env.ResetOptions{Seed: &seed}, b.Frame))
	return b
}

// step takes actions that depend only on what each seat sees, and so not on its place in the batch.
func (b *batch) step() {
	l := b.Layout()
	for g, group := range l.Groups {
		side, frame := &l.Spec.Sides[group.Side], &b.Groups[g]
		for row := range l.Worlds * len(group.Seats) {
			key := b.EpisodeSeed[row/len(group.Seats)] + uint64(frame.Observations[row*len(side.Fields)]*1e6)<<8 + uint64(row%len(group.Seats))<<4
			side.Sample(frame.ActionMask[row*side.MaskSize():], key, b.actions[g][row*len(side.Heads):])
		}
	}
	fixture.Check(b.Step(b.actions, b.Frame))
}

func (b *batch) finish(world int) (steps int) {
	for ; !b.Ended(world); steps++ {
		b.step()
	}
	return steps
}

// rows returns one world's part of the tensors whose names contain a text.
func rows(f *env.Frame, world int, name string) (data []byte) {
	for _, tensor := range f.Tensors {
		if width := len(tensor.Data) / len(f.Ending); strings.Contains(tensor.Name, name) {
			data = append(data, tensor.Data[world*width:][:width]...)
		}
	}
	return data
}

func TestContractOneSeedGivesOneEpisodeInAnyBatch(t *testing.T) {
	fixture.EachScenario(t, func(t *testing.T, path string) {
		game := fixture.Must(env.Load(path))
		// Every byte that seed 40's world shows, into a second episode, and the digests among them.
		history := func(b *batch, world int) (all []byte, digests []uint64) {
			b.reset(40 - uint64(world))
			for range game.Spec.Steps + 20 {
				b.step()
				if all = append(all, rows(b.Frame, world, "")...); b.Ended(world) {
					digests = append(digests, b.Digest[world])
				}
			}
			return all, digests
		}
		want, digests := history(hold(t, fixture.Must(local(game, env.Options{Worlds: 1}))), 0)
		if len(digests) == 0 || digests[0] == 0 {
			t.Fatalf("digests: %v", digests)
		}
		contract(t, func(t *testing.T, open opener) {
			for _, c := range []struct{ worlds, workers, world int }{{1, 1, 0}, {7, 2, 6}, {40, 3, 17}} {
				if got, _ := history(open(game, env.Options{Worlds: c.worlds, Workers: c.workers}), c.world); !bytes.Equal(got, want) {
					t.Errorf("%+v gives another episode", c)
				}
			}
		})
	})
}

func TestContractLayout(t *testing.T) {
	options := env.Options{Worlds: 2, Seats: []string{"attack", "battery_3", "battery_1"}, Autoreset: env.SameStep}
	contract(t, func(t *testing.T, open opener) {
		b := open(intercept, options).reset(0)
		want := []env.Group{{Side: 0, Seats: []string{"battery_1", "battery_3"}}, {Side: 1, Seats: []string{"raider"}}}
		if l := b.Layout(); !reflect.DeepEqual(l, fixture.Must(intercept.Layout(options))) || !reflect.DeepEqual(l.Groups, want) {
			t.Errorf("layout: %+v", l)
		}
		b.finish(0)
		if defence, attack := b.Groups[0].Score[0], b.Groups[1].Score[0]; defence+attack != 1 || b.Groups[0].Outcome[1] == 0 {
			t.Errorf("scores %v and %v, from %v", defence, attack, b.Groups[0].Outcome)
		}
	})
}

func TestContractSeeds(t *testing.T) {
	contract(t, func(t *testing.T, open opener) {
		starts := map[string]bool{}
		distinct := func(b *batch) {
			for world := range b.Ending {
				start := string(rows(b.Frame, world, "observations"))
				if starts[start] {
					t.Errorf("the start of seed %d has been seen before", b.EpisodeSeed[world])
				}
				starts[start] = true
			}
		}
		attack := func(o env.Options) *batch { o.Worlds, o.Seats = 4, []string{"attack"}; return open(intercept, o) }
		b := attack(env.Options{}).reset(10)
		if distinct(b); !slices.Equal(b.EpisodeSeed, []uint64{10, 11, 12, 13}) {
			t.Errorf("seeds: %v", b.EpisodeSeed)
		}
		distinct(attack(env.Options{Split: env.Eval}).reset(10))
		distinct(attack(env.Options{Stream: 1}).reset(10))
		for _, unseeded := range []*batch{attack(env.Options{}), attack(env.Options{}), b, b} {
			fixture.Check(unseeded.Reset(env.ResetOptions{}, unseeded.Frame))
			distinct(unseeded)
		}
		if again := attack(env.Options{}).reset(b.EpisodeSeed[2]); !bytes.Equal(rows(again.Frame, 0, ""), rows(b.Frame, 2, "")) {
			t.Error("an episode's seed does not bring it back")
		}
	})
}

func TestContractAutoreset(t *testing.T) {
	contract(t, func(t *testing.T, open opener) {
		with := func(mode env.Autoreset) *batch {
			return open(intercept, env.Options{Worlds: 3, Autoreset: mode}).reset(0)
		}
		next, same, disabled := with(env.NextStep), with(env.SameStep), with(env.Disabled)
		if a, b, c := next.finish(1), same.finish(1), disabled.finish(1); a != b || a != c {
			t.Fatalf("the end came after %d, %d and %d steps", a, b, c)
		}
		last := rows(next.Frame, 1, "")
		if !bytes.Equal(last, rows(same.Final, 1, "")) || !bytes.Equal(last, rows(disabled.Frame, 1, "")) || next.Terminated[1] != 1 {
			t.Error("the modes disagree on the last frame")
		}
		for _, result := range []string{"reward", "score", "terminated", "ending", "digest"} {
			if !bytes.Equal(rows(same.Frame, 1, result), rows(next.Frame, 1, result)) {
				t.Errorf("same-step loses the last %s", result)
			}
		}

		lastSight := rows(disabled.Frame, 1, "observations")
		disabled.step()
		if !disabled.Ended(1) || disabled.Groups[0].Reward[1] != 0 || !bytes.Equal(lastSight, rows(disabled.Frame, 1, "observations")) {
			t.Error("with autoreset disabled, an ended world moved on")
		}
		neighbour := rows(disabled.Frame, 0, "observations")
		fixture.Check(disabled.Reset(env.ResetOptions{Mask: []bool{false, true, false}}, disabled.Frame))
		if !bytes.Equal(neighbour, rows(disabled.Frame, 0, "observations")) {
			t.Error("a masked reset changed another world")
		}

		next.actions[0][3] = 1 // ignored, and so not counted as unavailable
		fixture.Check(next.Step(next.actions, next.Frame))
		if next.Ended(1) || !bytes.Equal(rows(next.Frame, 1, ""), rows(disabled.Frame, 1, "")) ||
			next.EpisodeSeed[1] != same.EpisodeSeed[1] || !bytes.Equal(rows(next.Frame, 1, "observations"), rows(same.Frame, 1, "observations")) {
			t.Error("the modes disagree on the next episode's first frame")
		}
	})
}

func TestContractTruncationAndUnavailableChoices(t *testing.T) {
	contract(t, func(t *testing.T, open opener) {
		b := open(intercept, env.Options{Worlds: 1, Seats: []string{"defence", "attack"}}).reset(0)
		b.actions[0][1] = 5 // there will never be such a track
		for step := 1; step <= intercept.Spec.Steps; step++ {
			fixture.Check(b.Step(b.actions, b.Frame))
			if last := step == intercept.Spec.Steps; (b.Truncated[0] == 1) != last || b.Terminated[0] != 0 || (b.Ending[0] == 0) != last {
				t.Fatalf("step %d: truncated %v, terminated %v, ending %v", step, b.Truncated, b.Terminated, b.Ending)
			}
		}
		if g := b.Groups[0]; !slices.Equal(g.Unavailable, []uint8{0, 1, 0}) || g.Score[0] != 1 {
			t.Errorf("unavailable %v, score %v", g.Unavailable, g.Score)
		}
	})
}

func TestContractSnapshotsMoveBetweenBatches(t *testing.T) {
	contract(t, func(t *testing.T, open opener) {
		from := open(intercept, env.Options{Worlds: 3, Autoreset: env.Disabled}).reset(0)
		for range 5 { // the opponent is midway through its random salvo
			from.step()
		}
		snapshot := fixture.Must(from.Snapshot(2))
		from.finish(2)
		to := open(intercept, env.Options{Worlds: 2, Autoreset: env.Disabled}).reset(99)
		fixture.Check(to.Restore(0, snapshot, nil))
		fixture.Check(to.Restore(1, snapshot, to.Frame))
		if to.finish(0); !bytes.Equal(rows(to.Frame, 0, ""), rows(from.Frame, 2, "")) {
			t.Error("the restored world ended differently")
		}
	})
}

func TestContractTheStateAndTheBeliefAgreeOnWhatIsTracked(t *testing.T) {
	contract(t, func(t *testing.T, open opener) {
		b := open(intercept, env.Options{Worlds: 2, State: true}).reset(0)
		for range 60 {
			fixture.Check(b.Step(b.actions, b.Frame))
		}
		var known belief.Summary
		fixture.Check(json.Unmarshal(fixture.Must(b.Belief(1, "battery_2")), &known))
		fields, foreign := b.Layout().State, float32(0)
		for i, name := range fields {
			if strings.HasSuffix(name, ".present") && (strings.HasPrefix(name, "raider") || strings.HasPrefix(name, "courier")) {
				foreign += b.State[len(fields)+i]
			}
		}
		if foreign < 9 || len(known.Tracks) != int(foreign) || known.Time != 480 || known.Rounds != 3 {
			t.Errorf("the state holds %v foreign objects, and the seat believes %+v", foreign, known)
		}
		if _, err := b.Belief(0, "raider"); !config.IsInvalid(err) {
			t.Errorf("the opponent's belief: %v", err)
		}
		if plain := open(intercept, env.Options{Worlds: 1}); plain.State != nil || plain.Layout().State != nil {
			t.Error("the state is there unasked")
		}
	})
}

func TestContractAPolicyOfTheCallersOwnBindsASubordinate(t *testing.T) {
	game := fixture.Must(env.Load(fixture.FarWatch(), "sides.commonwealth.link_loss=0"))
	contract(t, func(t *testing.T, open opener) {
		b := open(game, env.Options{Worlds: 2, Autoreset: env.Disabled}).reset(0)
		grant := func(world int, constraints string) (bool, error) {
			return b.Grant(world, "governor", "sentry", []byte("{id: mine, allowed_actions: [fire], constraints: {"+constraints+"}}"))
		}
		if _, err := grant(0, "escalation: 2"); !config.IsInvalid(err) {
			t.Errorf("a misspelt policy: %v", err)
		}
		if !fixture.Must(grant(0, "escalation_ceiling: 2, resource_ceiling: {rounds: 2}")) || fixture.Must(grant(1, "escalation_ceiling: 3")) {
			t.Error("only the policy within the governor's own ceiling should be sent")
		}
		for range 30 {
			fixture.Check(b.Step(b.actions, b.Frame))
		}
		for world, want := range []int{4, 6} {
			var known belief.Summary
			if fixture.Check(json.Unmarshal(fixture.Must(b.Belief(world, "governor")), &known)); known.Peers[0].Rounds != want {
				t.Errorf("world %d: the sentry has %d rounds, want %d", world, known.Peers[0].Rounds, want)
			}
		}
	})
}

func TestContractOnlyTheGivenFrameIsWritten(t *testing.T) {
	contract(t, func(t *testing.T, open opener) {
		b := open(intercept, env.Options{Worlds: 2}).reset(0)
		kept, saved := b.Frame, slices.Clone(b.Bytes)
		b.Frame = b.Layout().NewFrame()
		for i := range b.Bytes {
			b.Bytes[i] = 0xff // and all of that one is
		}
		fixture.Check(b.Step(b.actions, b.Frame))
		clean := open(intercept, env.Options{Worlds: 2}).reset(0)
		fixture.Check(clean.Step(clean.actions, clean.Frame))
		if !bytes.Equal(kept.Bytes, saved) || !bytes.Equal(b.Bytes, clean.Bytes) {
			t.Error("a step changed an old frame, or left part of the new one")
		}
	})
}

func TestContractBadCallsNameTheirCauseAndChangeNothing(t *testing.T) {
	contract(t, func(t *testing.T, open opener) {
		b := open(intercept, env.Options{Worlds: 2})
		if err := b.Step(b.actions, b.Frame); !errors.Is(err, env.ErrNotReset) {
			t.Errorf("a step before the reset: %v", err)
		}
		before := fixture.Must(b.reset(0).Snapshot(0))
		_, missing := b.Snapshot(2)
		for cause, err := range map[string]error{
			"world 1, battery_3: choice 13 is out of range": b.Step([][]int32{{0, 0, 0, 0, 0, 13}}, b.Frame),
			"choice -1":            b.Step([][]int32{{-1, 0, 0, 0, 0, 0}}, b.Frame),
			"2 worlds × 3 seats":   b.Step([][]int32{{0}}, b.Frame),
			"actions for 0 sides":  b.Step(nil, b.Frame),
			"not made by this":     b.Step(b.actions, open(intercept, env.Options{Worlds: 3}).Frame),
			"mask has 1 entries":   b.Reset(env.ResetOptions{Mask: []bool{true}}, b.Frame),
			"there is no world 2":  missing,
			"there is no world -1": b.Restore(-1, before, b.Frame),
			"checksum":             b.Restore(0, before[:999], b.Frame),
		} {
			if !config.IsInvalid(err) || !strings.Contains(fmt.Sprint(err), cause) {
				t.Errorf("got %v, want %q", err, cause)
			}
		}
		if !bytes.Equal(before, fixture.Must(b.Snapshot(0))) {
			t.Error("a refused call changed a world")
		}
		if fixture.Check(b.Close()); b.Step(b.actions, b.Frame) == nil {
			t.Error("a closed batch stepped")
		}
	})
}

func TestContractABatchLargerThanFourMiB(t *testing.T) {
	contract(t, func(t *testing.T, open opener) {
		b := open(intercept, env.Options{Worlds: 2048}).reset(0)
		if b.step(); len(b.Bytes) <= 4<<20 || b.EpisodeSeed[2047] != 2047 || b.Groups[0].Alive[3*2048-1] != 1 {
			t.Errorf("a frame of %d bytes is incomplete", len(b.Bytes))
		}
	})
}
