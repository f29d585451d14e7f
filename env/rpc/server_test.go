package rpc_test

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials/insecure"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	reflectionpb "google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/prototext"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/env/rpc"
	pb "github.com/solarwar/solarwar/env/rpc/solarwar/v1"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

var bundled = scenarios.Files{Root: "intercept"}

// stock connects as a client in any language would, with none of this package's help.
func stock(t *testing.T, address string) *grpc.ClientConn {
	t.Helper()
	connection := fixture.Must(grpc.NewClient(address, grpc.WithTransportCredentials(insecure.NewCredentials())))
	t.Cleanup(func() { connection.Close() })
	return connection
}

// converse sends requests, written as protobuf text, all at once, and returns the responses up to the first error.
func converse(ctx context.Context, connection *grpc.ClientConn, requests ...string) (responses []*pb.PlayResponse, err error) {
	stream := fixture.Must(pb.NewGymClient(connection).Play(ctx))
	for _, text := range requests {
		var request pb.PlayRequest
		fixture.Check(prototext.Unmarshal([]byte(text), &request))
		_ = stream.Send(&request) // Recv gives the cause
	}
	for range requests {
		response, err := stream.Recv()
		if err != nil {
			return responses, err
		}
		responses = append(responses, response)
	}
	return responses, stream.CloseSend()
}

func TestAStockClientReadsTheSameBytesEvenWhenItPipelines(t *testing.T) {
	_, address := serve(t, rpc.Config{}, "127.0.0.1:0")
	requests := []string{`create {scenario: "intercept-v1" worlds: 16 autoreset: AUTORESET_SAME_STEP}`, `reset {seed: 7}`}
	for range 128 {
		requests = append(requests, `step {actions: "`+strings.Repeat(`\0`, 16*3*4)+`"}`)
	}
	responses := fixture.Must(converse(t.Context(), stock(t, address), requests...))
	b := hold(t, fixture.Must(local(intercept, env.Options{Worlds: 16, Autoreset: env.SameStep}))).reset(7)

	size := 0
	for _, tensor := range responses[0].GetLayout().GetTensors() {
		count := 16 * map[string]int{"uint8": 1, "int32": 4, "float32": 4, "uint64": 8}[tensor.GetType()]
		for _, n := range tensor.GetShape() {
			count *= int(n)
		}
		size += count
	}
	finals := 0
	for i, response := range responses[1:] {
		frame := response.GetFrame()
		if finals += len(frame.GetFinal()); !bytes.Equal(frame.GetTensors(), b.Bytes) || len(b.Bytes) != size {
			t.Fatalf("frame %d differs, or is not the %d bytes that the layout describes", i, size)
		}
		fixture.Check(b.Step(b.actions, b.Frame))
	}
	if finals != size {
		t.Errorf("each world ended once, so the finals should add up to %d bytes, not %d", size, finals)
	}
}

func TestAMalformedRequestGetsAStatusAndOtherStreamsGoOn(t *testing.T) {
	_, address := serve(t, rpc.Config{Memory: 64 << 20}, "127.0.0.1:0")
	bystander := hold(t, fixture.Must(dial(t, address).NewVector(t.Context(), bundled, env.Options{Worlds: 2}, ""))).reset(0)
	connection := stock(t, address)
	const create, reset = `create {scenario: "intercept" worlds: 1}`, `reset {}`
	with := func(fields string) []string {
		return []string{`create {scenario: "intercept" worlds: 1 ` + fields + `}`}
	}
	for _, c := range []struct {
		requests []string
		code     codes.Code
		cause    string
	}{
		{[]string{``}, codes.InvalidArgument, "empty"},
		{[]string{reset}, codes.FailedPrecondition, "first request"},
		{[]string{create, create}, codes.FailedPrecondition, "first request"},
		{[]string{create, `snapshot {}`}, codes.FailedPrecondition, "reset all worlds"},
		{[]string{`create {scenario: "intercep" worlds: 1}`}, codes.InvalidArgument, `did you mean "intercept"`},
		{[]string{`create {scenario: "intercept"}`}, codes.InvalidArgument, "from 1 to"},
		{[]string{`create {scenario: "intercept" worlds: 4294967295}`}, codes.InvalidArgument, "from 1 to"},
		{[]string{`create {scenario: "intercept" worlds: 5000}`}, codes.ResourceExhausted, "MiB left"},
		{[]string{`create {scenario: "` + filepath.ToSlash(fixture.FarWatch()) + `" worlds: 1}`}, codes.InvalidArgument, "contents were not given"},
		{[]string{`create {scenario: "a.yaml" worlds: 1 files {key: "a.yaml" value: "format: 1\nscenario: 3"}}`}, codes.InvalidArgument, "a.yaml:2"},
		{with(`overrides: "scenario.duration=3 kg"`), codes.InvalidArgument, "a mass, but a time"},
		{with(`seats: "nobody"`), codes.InvalidArgument, "unknown seat"},
		{with(`opponent: "genius"`), codes.InvalidArgument, "unknown agent"},
		{with(`autoreset: 9`), codes.InvalidArgument, "autoreset"},
		{with(`split: -1`), codes.InvalidArgument, "split"},
		{[]string{create, reset, `step {actions: "abc"}`}, codes.InvalidArgument, "3 bytes, but needs 12"},
		{[]string{create, reset, `step {actions: "aaaabbbbcccc"}`}, codes.InvalidArgument, "out of range"},
		{[]string{create, `reset {mask: [true, true]}`}, codes.FailedPrecondition, "reset all worlds"},
		{[]string{create, reset, `restore {snapshot: "junk"}`}, codes.InvalidArgument, "not a snapshot"},
		{[]string{create, reset, `snapshot {world: 1}`}, codes.InvalidArgument, "no world 1"},
	} {
		_, err := converse(t.Context(), connection, c.requests...)
		if s := status.Convert(err); s.Code() != c.code || !strings.Contains(s.Message(), c.cause) {
			t.Errorf("%q: got %v, want %v with %q", c.requests, err, c.code, c.cause)
		}
		bystander.step()
	}

	stream := fixture.Must(pb.NewGymClient(connection).Play(t.Context()))
	fixture.Check(stream.SendMsg(wrapperspb.Bytes([]byte{0xff, 0xff})))
	if _, err := stream.Recv(); !strings.Contains(status.Convert(err).Message(), "invalid wire-format") {
		t.Errorf("bytes that are not a request: %v", err)
	}
	bystander.step()
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never: %s", what)
		}
	}
}

func TestADroppedClientFreesItsWorlds(t *testing.T) {
	server, address := serve(t, rpc.Config{}, "127.0.0.1:0")
	heap := func() uint64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	// A relay that is cut leaves the server with a dead socket and no goodbye.
	relay := fixture.Must(net.Listen("tcp", "127.0.0.1:0"))
	defer relay.Close()
	upstream := fixture.Must(net.Dial("tcp", address))
	go func() {
		downstream := fixture.Must(relay.Accept())
		defer downstream.Close()
		go io.Copy(upstream, downstream) //nolint:errcheck // it ends when the relay is cut
		_, _ = io.Copy(downstream, upstream)
	}()

	b := hold(t, fixture.Must(dial(t, relay.Addr().String()).NewVector(t.Context(), bundled, env.Options{Worlds: 1000}, ""))).reset(0)
	b.step()
	counters, holding, goroutines := &server.Counters, heap(), runtime.NumGoroutine()
	if counters.Worlds.Load() != 1000 || counters.EnvSteps.Load() != 1000 {
		t.Fatalf("%d worlds, %d steps", counters.Worlds.Load(), counters.EnvSteps.Load())
	}
	upstream.Close()
	eventually(t, "the worlds are freed", func() bool {
		return counters.Streams.Load()|counters.Worlds.Load()|counters.Memory.Load() == 0 &&
			heap()+50<<20 < holding && runtime.NumGoroutine() <= goroutines-4
	})
	if err := b.Step(b.actions, b.Frame); status.Code(err) != codes.Unavailable {
		t.Errorf("the client of a lost server got %v", err)
	}
}

func TestATokenAndTLSGuardTheGymButNotItsHealth(t *testing.T) {
	issuer := httptest.NewTLSServer(nil) // for its certificate, which is for loopback
	issuer.Close()
	trusting := &tls.Config{RootCAs: x509.NewCertPool()}
	trusting.RootCAs.AddCert(issuer.Certificate())
	_, secure := serve(t, rpc.Config{Token: "open sesame", TLS: &tls.Config{Certificates: issuer.TLS.Certificates}}, "127.0.0.1:0")
	for _, c := range []struct {
		token string
		tls   *tls.Config
		want  codes.Code
	}{{"open sesame", trusting, codes.OK}, {"open", trusting, codes.Unauthenticated}, {"", trusting, codes.Unauthenticated}, {"open sesame", nil, codes.Unavailable}} {
		client := fixture.Must(rpc.Dial(secure, c.token, c.tls))
		if _, err := client.NewVector(t.Context(), bundled, env.Options{Worlds: 1}, ""); status.Code(err) != c.want {
			t.Errorf("token %q: got %v, want %v", c.token, err, c.want)
		}
		client.Close()
	}

	_, plain := serve(t, rpc.Config{Token: "open sesame"}, "127.0.0.1:0")
	health, err := healthpb.NewHealthClient(stock(t, plain)).Check(t.Context(), &healthpb.HealthCheckRequest{Service: "solarwar.v1.Gym"})
	if health.GetStatus() != healthpb.HealthCheckResponse_SERVING {
		t.Errorf("health: %v, %v", health, err)
	}
	for _, open := range []string{":0", "0.0.0.0:0"} {
		if _, err := rpc.Listen(open, ""); !config.IsInvalid(err) {
			t.Errorf("listening on %s without a token: %v", open, err)
		}
	}
}

func TestAPrivateSocketServesReflection(t *testing.T) {
	t.Chdir(t.TempDir()) // its full path can be too long for a socket
	_, path := serve(t, rpc.Config{}, "unix:socket")
	if mode := fixture.Must(os.Stat(path)).Mode(); mode.Perm()&0o077 != 0 && runtime.GOOS != "windows" {
		t.Errorf("the socket's mode is %v", mode)
	}
	stream := fixture.Must(reflectionpb.NewServerReflectionClient(stock(t, "unix:"+path)).ServerReflectionInfo(t.Context()))
	fixture.Check(stream.Send(&reflectionpb.ServerReflectionRequest{MessageRequest: &reflectionpb.ServerReflectionRequest_ListServices{}}))
	if services := fixture.Must(stream.Recv()).String(); !strings.Contains(services, "solarwar.v1.Gym") {
		t.Errorf("services: %s", services)
	}
}
