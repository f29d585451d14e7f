// Package remote plays a side by asking a policy in another process, through the Agent service.
package remote

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/rpc"
	pb "github.com/solarwar/solarwar/env/rpc/solarwar/v1"
	"github.com/solarwar/solarwar/internal/config"
)

// TokenVariable names the environment variable whose value a policy's server is sent.
const TokenVariable = "SOLARWAR_AGENT_TOKEN"

// Patience is the setting that both kinds of agent take.
type Patience struct {
	Timeout float64 `yaml:"timeout" unit:"s" range:"(0,1e6]" default:"60 s"` // for each answer
}

type agent struct {
	connection *grpc.ClientConn
	stream     pb.Agent_ActClient
	timeout    time.Duration
	ctx        context.Context
	cancel     context.CancelCauseFunc
	stop       func() // what serves the policy, if it is ours to stop
}

// New connects to the policy at the setting address=HOST:PORT.
func New(side *env.Side, settings []string) (env.Agent, error) {
	var s struct {
		Address string `yaml:"address"`
		Patience
	}
	if err := (config.Position{File: "agent remote"}).Apply(nil, settings, &s); err != nil {
		return nil, err
	}
	return connect(side, s.Address, os.Getenv(TokenVariable), s.Patience, func() {})
}

func connect(side *env.Side, address, token string, p Patience, stop func()) (env.Agent, error) {
	connection, err := grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials()))
	if err != nil {
		stop()
		return nil, config.Invalid("address %s: %v", address, err)
	}
	a := &agent{connection: connection, timeout: p.duration(), stop: stop}
	a.ctx, a.cancel = context.WithCancelCause(context.Background())
	if token != "" {
		a.ctx = metadata.AppendToOutgoingContext(a.ctx, "authorization", "Bearer "+token)
	}
	_, err = a.ask(&pb.ActRequest{Request: &pb.ActRequest_Start{Start: &pb.Start{
		Scenario: side.Knowledge.Name(), Side: rpc.EncodeSide(side.SideSpec), ObservationLimit: env.ObservationLimit,
	}}})
	if err != nil {
		a.Close()
		return nil, fmt.Errorf("the policy at %s: %w", address, err)
	}
	return a, nil
}

func (p Patience) duration() time.Duration { return time.Duration(p.Timeout * float64(time.Second)) }

// Needs asks for large batches, since a call costs about as much as a hundred steps.
func (*agent) Needs() env.Needs { return env.Needs{Observations: true, Episodes: 128} }

func (a *agent) Act(b *env.Batch) error {
	n := len(b.Rows)
	seats, handles, first, keys := make([]int32, n), make([]uint64, n), make([]bool, n), make([]uint64, n)
	for i := range b.Rows {
		row := &b.Rows[i]
		seats[i], handles[i], first[i], keys[i] = int32(row.Seat.Number), row.Handle, row.First, row.Key
	}
	response, err := a.ask(&pb.ActRequest{Request: &pb.ActRequest_Batch{Batch: &pb.Batch{
		Rows: uint32(n), Observations: pack(b.Observations), ActionMask: b.ActionMask, PermitMask: b.PermitMask,
		Seat: pack(seats), Handle: pack(handles), First: pack(first), Key: pack(keys), Finished: pack(b.Finished),
	}}})
	if err != nil {
		return err
	}
	if len(response.GetForecasts()) > 0 {
		err = unpack("forecasts", response.GetForecasts(), b.Forecasts)
	}
	return errors.Join(err, unpack("actions", response.GetActions(), b.Actions))
}

func unpack[T float32 | int32](name string, data []byte, values []T) error {
	if len(data) != binary.Size(values) {
		return fmt.Errorf("its %s have %d bytes, and need %d", name, len(data), binary.Size(values))
	}
	_, err := binary.Decode(data, binary.LittleEndian, values)
	return err
}

func pack[T float32 | int32 | uint64 | bool](values []T) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, values) // cannot fail for these types
	return data
}

func (a *agent) ask(request *pb.ActRequest) (response *pb.ActResponse, err error) {
	defer time.AfterFunc(a.timeout, func() { a.cancel(fmt.Errorf("it gave no answer within its timeout of %v", a.timeout)) }).Stop()
	if a.stream == nil {
		a.stream, err = pb.NewAgentClient(a.connection).Act(a.ctx)
	}
	if err == nil {
		err = a.stream.Send(request)
	}
	if err == nil || errors.Is(err, io.EOF) { // the stream's status comes with the next receive
		response, err = a.stream.Recv()
	}
	switch {
	case err == nil:
		return response, nil
	case a.ctx.Err() != nil:
		return nil, context.Cause(a.ctx)
	case errors.Is(err, io.EOF):
		return nil, errors.New("it ended its stream without answering")
	}
	return nil, errors.New(status.Convert(err).Message())
}

func (a *agent) Close() error {
	defer a.stop()
	a.cancel(nil)
	return a.connection.Close()
}
