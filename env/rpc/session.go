package rpc

import (
	"cmp"
	"errors"
	"io"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/solarwar/solarwar/env"
	pb "github.com/solarwar/solarwar/env/rpc/solarwar/v1"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

// session is one stream and its batch.
type session struct {
	*Server
	vector   *env.Vector
	frames   framePool
	shared   *sharedFrame // used in place of the pool, if the client asked
	actions  [][]int32
	reserved int64 // bytes
	keepOpen bool
}

// Play implements the Gym service. However the stream ends, its worlds are freed.
func (s *Server) Play(stream pb.Gym_PlayServer) (err error) {
	session := &session{Server: s}
	s.Counters.Streams.Add(1)
	defer func() {
		if cause := recover(); cause != nil {
			err = status.Errorf(codes.Internal, "this stream failed: %v", cause)
		}
		session.close()
		s.Counters.Streams.Add(-1)
	}()
	for {
		request, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		response, err := session.answer(request)
		if err != nil {
			s.Counters.Refusals.Add(1)
			refusal := statusOf(err)
			if !session.keepOpen {
				return refusal.Err()
			}
			response = &pb.PlayResponse{Response: &pb.PlayResponse_Refusal{
				Refusal: &pb.Refusal{Code: uint32(refusal.Code()), Message: refusal.Message()},
			}}
		}
		if err := stream.SendMsg(response); err != nil {
			return err
		}
	}
}

func statusOf(err error) *status.Status {
	switch s, isStatus := status.FromError(err); {
	case isStatus:
		return s
	case errors.Is(err, env.ErrNotReset):
		return status.New(codes.FailedPrecondition, err.Error())
	case config.IsInvalid(err):
		return status.New(codes.InvalidArgument, err.Error())
	}
	return status.New(codes.Internal, err.Error())
}

func (s *session) answer(request *pb.PlayRequest) (response any, err error) {
	switch create := request.GetCreate(); {
	case request.GetRequest() == nil:
		return nil, config.Invalid("the request is empty; set one of its fields")
	case (create != nil) != (s.vector == nil):
		return nil, status.Error(codes.FailedPrecondition, "create must be a stream's first request, and its only one of that kind")
	case create != nil:
		return s.create(create)
	case request.GetSnapshot() != nil:
		snapshot, err := s.vector.Snapshot(int(request.GetSnapshot().GetWorld()))
		return &pb.PlayResponse{Response: &pb.PlayResponse_Snapshot{Snapshot: snapshot}}, err
	case request.GetBelief() != nil:
		belief, err := s.vector.Belief(int(request.GetBelief().GetWorld()), request.GetBelief().GetSeat())
		return &pb.PlayResponse{Response: &pb.PlayResponse_Belief{Belief: belief}}, err
	case request.GetGrant() != nil:
		g := request.GetGrant()
		sent, err := s.vector.Grant(int(g.GetWorld()), g.GetSeat(), g.GetRecipient(), g.GetPolicy())
		return &pb.PlayResponse{Response: &pb.PlayResponse_Granted{Granted: sent}}, err
	case request.GetRestore().GetQuiet():
		return bareFrame(nil), s.vector.Restore(int(request.GetRestore().GetWorld()), request.GetRestore().GetSnapshot(), nil)
	case s.shared != nil:
		final, err := s.play(request, s.shared.frame)
		return bareFrame(final), err
	}
	out := s.frames.borrow()
	if out.final, err = s.play(request, out.frame); err != nil {
		out.Put(nil)
	}
	return out, err
}

// bareFrame is a response without tensors.
func bareFrame(final []byte) *pb.PlayResponse {
	return &pb.PlayResponse{Response: &pb.PlayResponse_Frame{Frame: &pb.Frame{Final: final}}}
}

// play does a request that is answered by a frame, and returns the frame's final rows.
func (s *session) play(request *pb.PlayRequest, frame *env.Frame) (final []byte, err error) {
	switch r := request.GetRequest().(type) {
	case *pb.PlayRequest_Step:
		if err = s.step(r.Step, frame); err == nil {
			final = encodeFinal(frame)
		}
	case *pb.PlayRequest_Reset_:
		err = s.vector.Reset(env.ResetOptions{Seed: r.Reset_.Seed, Mask: r.Reset_.GetMask()}, frame)
	case *pb.PlayRequest_Restore:
		err = s.vector.Restore(int(r.Restore.GetWorld()), r.Restore.GetSnapshot(), frame)
	}
	return final, err
}

func (s *session) create(c *pb.Create) (*pb.PlayResponse, error) {
	options, err := decodeOptions(c)
	if err != nil {
		return nil, err
	}
	options.Workers = min(cmp.Or(options.Workers, s.config.Workers), s.config.Workers)
	scenario, err := scenarios.Files{Root: c.GetScenario(), Contents: c.GetFiles(), Overrides: c.GetOverrides()}.Load()
	if err != nil {
		return nil, err
	}
	game, err := env.Compile(scenario)
	if err != nil {
		return nil, err
	}
	opponent, err := s.config.Agents(c.GetOpponent())
	if err != nil {
		return nil, err
	}
	layout, err := game.Layout(options)
	if err != nil {
		return nil, err
	}
	if err := s.reserve(game, layout); err != nil {
		return nil, err
	}
	if c.GetSharedFrames() {
		if s.shared, err = s.share(layout); err != nil {
			return nil, err
		}
	}
	if s.vector, err = game.NewVector(options, opponent); err != nil {
		return nil, err
	}

	s.Counters.Worlds.Add(int64(layout.Worlds))
	s.frames.layout, s.actions, s.keepOpen = layout, layout.NewActions(), c.GetKeepOpen()
	first := s.frames.borrow()
	defer first.Put(nil)
	return &pb.PlayResponse{Response: &pb.PlayResponse_Layout{Layout: encodeLayout(layout, first.frame)}}, nil
}

// reserve claims a batch's memory before any is taken. Two frames may be in use, each with its Final.
func (s *session) reserve(game *env.Game, layout *env.Layout) error {
	frame := int64(layout.FrameSize())
	if frame > maxFrame {
		return status.Errorf(codes.ResourceExhausted, "a frame would be %d MiB, over the limit of %d; ask for fewer worlds", frame>>20, maxFrame>>20)
	}
	s.reserved = int64(layout.Worlds)*int64(game.WorldSize()) + 4*frame
	if total := s.Counters.Memory.Add(s.reserved); total > s.config.Memory {
		return status.Errorf(codes.ResourceExhausted, "%d worlds need %d MiB, and the server has %d MiB left",
			layout.Worlds, s.reserved>>20, max(0, s.config.Memory-total+s.reserved)>>20)
	}
	return nil
}

func (s *session) step(request *pb.Step, frame *env.Frame) error {
	if err := decodeActions(request.GetActions(), s.actions); err != nil {
		return err
	}
	start, finished := time.Now(), s.vector.Episodes()
	if err := s.vector.Step(s.actions, frame); err != nil {
		return err
	}
	s.Counters.StepNanoseconds.Add(int64(time.Since(start)))
	s.Counters.Steps.Add(1)
	s.Counters.EnvSteps.Add(int64(len(frame.Ending)))
	s.Counters.Episodes.Add(s.vector.Episodes() - finished)
	return nil
}

func (s *session) close() {
	if s.vector != nil {
		s.Counters.Worlds.Add(-int64(s.vector.Layout().Worlds))
		s.vector.Close()
	}
	if s.shared != nil {
		s.shared.close()
	}
	s.Counters.Memory.Add(-s.reserved)
}
