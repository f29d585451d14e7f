package rpc

import (
	"cmp"
	"context"
	"crypto/subtle"
	"crypto/tls"
	"net"
	"os"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/reflection"
	"google.golang.org/grpc/status"

	"github.com/solarwar/solarwar/env"
	pb "github.com/solarwar/solarwar/env/rpc/solarwar/v1"
	"github.com/solarwar/solarwar/internal/config"
)

// Config sets up a [Server].
type Config struct {
	// Agents finds an opponent by the text that names it. It must not touch files or the network.
	Agents  func(name string) (env.Factory, error)
	Token   string      // what clients must present, if not empty
	TLS     *tls.Config // plain text if nil
	Workers int         // the most for one batch; one for each core if zero
	Memory  int64       // bytes for all batches together; [DefaultMemory] if zero
	// SharedFrames is a file that a client on this machine has mapped too, if not nil.
	SharedFrames *os.File
}

// DefaultMemory is what a server lets its batches take, unless told otherwise.
const DefaultMemory = 8 << 30

// Counters are a server's running totals.
type Counters struct {
	Streams, Worlds, Memory atomic.Int64 // now; Memory is the bytes reserved
	Steps, EnvSteps         atomic.Int64
	Episodes, Refusals      atomic.Int64
	StepNanoseconds         atomic.Int64
}

// Server serves the Gym, health and reflection services.
type Server struct {
	pb.UnimplementedGymServer
	Counters Counters

	config  Config
	grpc    *grpc.Server
	sharing sync.Mutex // held by the stream that has the shared file
}

// Transport settings, which the client shares. The windows hold a whole frame, so that flow control
// never stalls one, and the pings find a peer that has vanished without closing its socket.
const (
	window      = 16 << 20
	writeBuffer = 1 << 20
	readBuffer  = 64 << 10
	pingEvery   = 10 * time.Second
	pingTimeout = 20 * time.Second
)

// NewServer returns a server that is ready to [Server.Serve].
func NewServer(c Config) *Server {
	c.Workers, c.Memory = cmp.Or(c.Workers, runtime.GOMAXPROCS(0)), cmp.Or(c.Memory, DefaultMemory)
	s := &Server{config: c}
	options := []grpc.ServerOption{
		grpc.ForceServerCodecV2(frameCodec), grpc.MaxRecvMsgSize(maxRequest), grpc.MaxConcurrentStreams(1024),
		grpc.StaticStreamWindowSize(window), grpc.StaticConnWindowSize(window), grpc.WriteBufferSize(writeBuffer),
		grpc.KeepaliveParams(keepalive.ServerParameters{Time: pingEvery, Timeout: pingTimeout}),
		grpc.KeepaliveEnforcementPolicy(keepalive.EnforcementPolicy{MinTime: time.Second, PermitWithoutStream: true}),
		grpc.StreamInterceptor(s.admit), // the only unary method is the health check
	}
	if c.TLS != nil {
		options = append(options, grpc.Creds(credentials.NewTLS(c.TLS)))
	}
	s.grpc = grpc.NewServer(options...)
	pb.RegisterGymServer(s.grpc, s)
	checker := health.NewServer()
	checker.SetServingStatus(pb.Gym_ServiceDesc.ServiceName, healthpb.HealthCheckResponse_SERVING)
	healthpb.RegisterHealthServer(s.grpc, checker)
	reflection.Register(s.grpc)
	return s
}

// Serve answers clients until the context ends, and then drops them.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer context.AfterFunc(ctx, s.grpc.Stop)()
	if err := s.grpc.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}

func (s *Server) admit(server any, stream grpc.ServerStream, info *grpc.StreamServerInfo, handler grpc.StreamHandler) error {
	given := strings.Join(metadata.ValueFromIncomingContext(stream.Context(), "authorization"), ",")
	if info.FullMethod != healthpb.Health_Watch_FullMethodName && !Authorised(s.config.Token, given) {
		return status.Error(codes.Unauthenticated, `this server needs its token, as the metadata "authorization: Bearer TOKEN"`)
	}
	return handler(server, stream)
}

// Authorised reports whether an authorization header presents the token, or no token is needed.
func Authorised(token, header string) bool {
	return token == "" || subtle.ConstantTimeCompare([]byte(header), []byte("Bearer "+token)) == 1
}

// Listen opens HOST:PORT, or unix:PATH for this user alone. Without a token it refuses any address
// that another machine could reach.
func Listen(address, token string) (net.Listener, error) {
	if path, ok := strings.CutPrefix(address, "unix:"); ok {
		return listenPrivately(strings.TrimPrefix(path, "//"))
	}
	resolved, err := net.ResolveTCPAddr("tcp", address)
	if err != nil {
		return nil, config.Invalid("%v; an address is HOST:PORT or unix:PATH", err)
	}
	if token == "" && !resolved.IP.IsLoopback() {
		return nil, config.Invalid("%s is open to other machines, so it needs a token", address)
	}
	return net.ListenTCP("tcp", resolved)
}
