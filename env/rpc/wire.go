// Package rpc serves batches of worlds over gRPC, and is the Go client for them.
// The comments in solarwar/v1/gym.proto are the protocol's specification.
package rpc

//go:generate go run github.com/bufbuild/buf/cmd/buf@v1.75.0 generate
//go:generate go run github.com/bufbuild/buf/cmd/buf@v1.75.0 build --exclude-source-info --as-file-descriptor-set -o ../python/solarwar/protocol.binpb

import (
	"encoding/binary"
	"fmt"

	"github.com/solarwar/solarwar/env"
	pb "github.com/solarwar/solarwar/env/rpc/solarwar/v1"
	"github.com/solarwar/solarwar/internal/config"
)

// Limits on messages, in bytes.
const (
	maxRequest = 64 << 20
	maxFrame   = 512 << 20 // a response holds at most two
)

func encodeLayout(l *env.Layout, frame *env.Frame) *pb.Layout {
	spec := &l.Spec
	out := &pb.Layout{
		Scenario: spec.Scenario, Version: uint32(spec.Version), RulesHash: spec.RulesHash,
		DecisionIntervalS: spec.Interval, MaxSteps: uint32(spec.Steps), Rules: spec.Rules, Endings: spec.Endings,
		Worlds: uint32(l.Worlds), Autoreset: pb.Autoreset(l.Autoreset + 1), ObservationLimit: env.ObservationLimit, State: l.State,
	}
	for i := range spec.Sides {
		out.Sides = append(out.Sides, EncodeSide(&spec.Sides[i]))
	}
	for _, group := range l.Groups {
		out.Groups = append(out.Groups, &pb.Group{Side: uint32(group.Side), Seats: group.Seats})
	}
	for _, t := range frame.Tensors {
		tensor := &pb.Tensor{Name: t.Name, Type: t.Type}
		for _, n := range t.Shape {
			tensor.Shape = append(tensor.Shape, uint32(n))
		}
		out.Tensors = append(out.Tensors, tensor)
	}
	return out
}

// EncodeSide returns a side as both services describe it.
func EncodeSide(s *env.SideSpec) *pb.Side {
	side := &pb.Side{Id: s.ID, Seats: s.Seats, Fields: s.Fields, Outcome: s.Outcome, Questions: s.Questions}
	for _, head := range s.Heads {
		side.Heads = append(side.Heads, &pb.Head{Id: head.ID, Choices: head.Choices})
	}
	return side
}

func decodeLayout(in *pb.Layout) env.Layout {
	l := env.Layout{State: in.GetState(), Worlds: int(in.GetWorlds()), Autoreset: env.Autoreset(in.GetAutoreset() - 1), Spec: env.Spec{
		Scenario: in.GetScenario(), Version: int(in.GetVersion()), RulesHash: in.GetRulesHash(),
		Interval: in.GetDecisionIntervalS(), Steps: int(in.GetMaxSteps()), Rules: in.GetRules(), Endings: in.GetEndings(),
	}}
	for _, s := range in.GetSides() {
		side := env.SideSpec{ID: s.GetId(), Seats: s.GetSeats(), Fields: s.GetFields(), Outcome: append([]string{}, s.GetOutcome()...)}
		side.Questions = append([]string{}, s.GetQuestions()...)
		for _, head := range s.GetHeads() {
			side.Heads = append(side.Heads, env.Head{ID: head.GetId(), Choices: head.GetChoices()})
		}
		l.Spec.Sides = append(l.Spec.Sides, side)
	}
	for _, group := range in.GetGroups() {
		l.Groups = append(l.Groups, env.Group{Side: int(group.GetSide()), Seats: group.GetSeats()})
	}
	return l
}

func decodeOptions(c *pb.Create) (env.Options, error) {
	if _, known := pb.Autoreset_name[int32(c.GetAutoreset())]; !known {
		return env.Options{}, config.Invalid("unknown autoreset mode %d", c.GetAutoreset())
	}
	if _, known := pb.Split_name[int32(c.GetSplit())]; !known {
		return env.Options{}, config.Invalid("unknown split %d", c.GetSplit())
	}
	return env.Options{
		Worlds: int(c.GetWorlds()), Seats: c.GetSeats(), Stream: c.GetStream(), Workers: int(c.GetWorkers()), State: c.GetState(),
		Autoreset: env.Autoreset(max(1, c.GetAutoreset()) - 1), Split: env.Split(max(1, c.GetSplit()) - 1),
	}, nil
}

func encodeActions(data []byte, actions [][]int32) []byte {
	for _, group := range actions {
		data, _ = binary.Append(data, binary.LittleEndian, group) // cannot fail for int32
	}
	return data
}

func decodeActions(data []byte, actions [][]int32) error {
	want := 0
	for _, group := range actions {
		want += binary.Size(group)
	}
	if len(data) != want {
		return config.Invalid("actions has %d bytes, but needs %d: an int32 for each world, seat and head", len(data), want)
	}
	for _, group := range actions {
		n, _ := binary.Decode(data, binary.LittleEndian, group) // the length is checked
		data = data[n:]
	}
	return nil
}

// finalRows yields, in the order of the wire, the rows of a frame's Final for the worlds that have ended.
func finalRows(f *env.Frame) func(yield func([]byte) bool) {
	return func(yield func([]byte) bool) {
		var ended []int
		for world := range f.Ending {
			if f.Final != nil && f.Ended(world) {
				ended = append(ended, world)
			}
		}
		for i := 0; i < len(f.Tensors) && len(ended) > 0; i++ {
			data := f.Final.Tensors[i].Data
			width := len(data) / len(f.Ending)
			for _, world := range ended {
				if !yield(data[world*width:][:width]) {
					return
				}
			}
		}
	}
}

func encodeFinal(f *env.Frame) (data []byte) {
	for row := range finalRows(f) {
		data = append(data, row...)
	}
	return data
}

func decodeFinal(data []byte, f *env.Frame) error {
	for row := range finalRows(f) {
		if len(data) < len(row) {
			return fmt.Errorf("the server's final frame is %d bytes short", len(row)-len(data))
		}
		data = data[copy(row, data):]
	}
	return nil
}
