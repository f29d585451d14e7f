package rpc

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"math"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/solarwar/solarwar/env"
	pb "github.com/solarwar/solarwar/env/rpc/solarwar/v1"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

// Client is a connection to a server. It can hold any number of batches.
type Client struct {
	connection *grpc.ClientConn
	token      string
}

// Dial prepares a connection to HOST:PORT or unix:PATH. The token may be empty, and tlsConfig nil for plain text.
func Dial(address, token string, tlsConfig *tls.Config) (*Client, error) {
	transport := insecure.NewCredentials()
	if tlsConfig != nil {
		transport = credentials.NewTLS(tlsConfig)
	}
	connection, err := grpc.NewClient(address,
		grpc.WithTransportCredentials(transport),
		grpc.WithDefaultCallOptions(grpc.ForceCodecV2(frameCodec), grpc.MaxCallRecvMsgSize(math.MaxInt32)),
		grpc.WithStaticStreamWindowSize(window), grpc.WithStaticConnWindowSize(window), grpc.WithReadBufferSize(readBuffer),
		grpc.WithKeepaliveParams(keepalive.ClientParameters{Time: pingEvery, Timeout: pingTimeout}),
	)
	return &Client{connection, token}, err
}

// Close drops the connection, and with it every batch.
func (c *Client) Close() error { return c.connection.Close() }

// Vector is [env.Worlds] on a server. It is not safe for concurrent use.
type Vector struct {
	layout  env.Layout
	stream  pb.Gym_PlayClient
	cancel  context.CancelFunc
	actions []byte
}

// NewVector makes a batch, which lasts until it is closed or the context ends. files can be just
// Files{Root: "intercept"}, or those of a loaded scenario. An empty opponent is the server's default.
func (c *Client) NewVector(ctx context.Context, files scenarios.Files, options env.Options, opponent string) (*Vector, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	if c.token != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+c.token)
	}
	ctx, cancel := context.WithCancel(ctx)
	stream, err := pb.NewGymClient(c.connection).Play(ctx)
	v := &Vector{stream: stream, cancel: cancel}
	var r reply
	if err == nil {
		err = v.call(&pb.PlayRequest{Request: &pb.PlayRequest_Create{Create: &pb.Create{
			Scenario: files.Root, Files: files.Contents, Overrides: files.Overrides, Opponent: opponent,
			Worlds: uint32(options.Worlds), Seats: options.Seats, Stream: options.Stream, Workers: uint32(options.Workers),
			Autoreset: pb.Autoreset(options.Autoreset + 1), Split: pb.Split(options.Split + 1), State: options.State, KeepOpen: true,
		}}}, &r)
	}
	if err != nil {
		cancel()
		return nil, err
	}
	v.layout = decodeLayout(r.response.GetLayout())
	return v, nil
}

// call sends a request and waits for its response. Refusals become the errors that a local batch gives.
func (v *Vector) call(request *pb.PlayRequest, r *reply) error {
	err := v.stream.Send(request)
	if err == nil || errors.Is(err, io.EOF) { // the stream's status comes with the next receive
		err = v.stream.RecvMsg(r)
	}
	if refusal := r.response.GetRefusal(); refusal != nil {
		err = status.Error(codes.Code(refusal.GetCode()), refusal.GetMessage())
	}
	switch s := status.Convert(err); s.Code() {
	case codes.InvalidArgument:
		return config.Invalid("%s", s.Message())
	case codes.FailedPrecondition:
		return env.ErrNotReset
	default:
		return err
	}
}

// callForFrame returns the bytes of the response's final frames.
func (v *Vector) callForFrame(request *pb.PlayRequest, out *env.Frame) (final []byte, err error) {
	if err := v.layout.Fits(out); err != nil {
		return nil, err
	}
	r := reply{frame: out}
	if err = v.call(request, &r); err == nil && !r.filled {
		err = errors.New("the server did not answer with a frame")
	}
	return r.final, err
}

// Layout implements [env.Worlds].
func (v *Vector) Layout() *env.Layout { return &v.layout }

// Reset implements [env.Worlds].
func (v *Vector) Reset(options env.ResetOptions, out *env.Frame) error {
	if err := options.Check(v.layout.Worlds); err != nil {
		return err
	}
	_, err := v.callForFrame(&pb.PlayRequest{Request: &pb.PlayRequest_Reset_{Reset_: &pb.Reset{Seed: options.Seed, Mask: options.Mask}}}, out)
	return err
}

// Step implements [env.Worlds].
func (v *Vector) Step(actions [][]int32, out *env.Frame) error {
	if err := v.layout.Check(actions); err != nil {
		return err
	}
	v.actions = encodeActions(v.actions[:0], actions)
	final, err := v.callForFrame(&pb.PlayRequest{Request: &pb.PlayRequest_Step{Step: &pb.Step{Actions: v.actions}}}, out)
	if err != nil {
		return err
	}
	return decodeFinal(final, out)
}

// Snapshot implements [env.Worlds].
func (v *Vector) Snapshot(world int) ([]byte, error) {
	if err := v.layout.Has(world); err != nil {
		return nil, err
	}
	var r reply
	err := v.call(&pb.PlayRequest{Request: &pb.PlayRequest_Snapshot{Snapshot: &pb.Snapshot{World: uint32(world)}}}, &r)
	return r.response.GetSnapshot(), err
}

// Restore implements [env.Worlds].
func (v *Vector) Restore(world int, snapshot []byte, out *env.Frame) error {
	if err := v.layout.Has(world); err != nil {
		return err
	}
	request := &pb.PlayRequest{Request: &pb.PlayRequest_Restore{Restore: &pb.Restore{World: uint32(world), Snapshot: snapshot, Quiet: out == nil}}}
	if out == nil {
		return v.call(request, new(reply))
	}
	_, err := v.callForFrame(request, out)
	return err
}

// Belief implements [env.Worlds].
func (v *Vector) Belief(world int, seat string) ([]byte, error) {
	if err := v.layout.Has(world); err != nil {
		return nil, err
	}
	var r reply
	err := v.call(&pb.PlayRequest{Request: &pb.PlayRequest_Belief{Belief: &pb.Belief{World: uint32(world), Seat: seat}}}, &r)
	return r.response.GetBelief(), err
}

// Grant implements [env.Worlds].
func (v *Vector) Grant(world int, seat, recipient string, policy []byte) (bool, error) {
	if err := v.layout.Has(world); err != nil {
		return false, err
	}
	var r reply
	grant := &pb.Grant{World: uint32(world), Seat: seat, Recipient: recipient, Policy: policy}
	err := v.call(&pb.PlayRequest{Request: &pb.PlayRequest_Grant{Grant: grant}}, &r)
	return r.response.GetGranted(), err
}

// Close frees the batch on the server.
func (v *Vector) Close() error {
	v.cancel()
	return nil
}
