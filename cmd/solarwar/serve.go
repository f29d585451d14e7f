package main

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"

	"golang.org/x/sync/errgroup"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/dashboards"
	"github.com/solarwar/solarwar/env/rpc"
	"github.com/solarwar/solarwar/internal/config"
)

type serveCommand struct {
	Listen  string  `default:"127.0.0.1:50051" help:"HOST:PORT or unix:PATH for gRPC. Port 0 takes a free one."`
	HTTP    string  `default:"127.0.0.1:0" help:"HOST:PORT for /metrics."`
	Token   string  `env:"SOLARWAR_TOKEN" help:"What clients must present. Needed for any address but loopback."`
	TLSCert string  `name:"tls-cert" placeholder:"FILE" and:"tls" help:"Serve both over TLS, with this PEM certificate."`
	TLSKey  string  `name:"tls-key" placeholder:"FILE" and:"tls" help:"Its private key."`
	Workers workers `placeholder:"N" help:"The most threads for one batch. Default: one for each core."`
	Memory  uint32  `name:"memory-mib" default:"8192" help:"What all batches together may take, in MiB."`

	SharedFrames string `placeholder:"FILE" help:"A file through which one client on this machine may take its frames."`
	tethered
	format
}

func (s *serveCommand) Validate() error {
	if s.Memory == 0 {
		return errors.New("--memory-mib must be positive")
	}
	return nil
}

func (s *serveCommand) Run(ctx context.Context, c console) error {
	settings := rpc.Config{Agents: agents.Lookup, Token: s.Token, Workers: int(s.Workers), Memory: int64(s.Memory) << 20}
	if s.TLSCert != "" {
		certificate, err := tls.LoadX509KeyPair(s.TLSCert, s.TLSKey)
		if err != nil {
			return config.Invalid("cannot load the certificate: %v", err)
		}
		settings.TLS = &tls.Config{Certificates: []tls.Certificate{certificate}}
	}
	if s.SharedFrames != "" {
		file, err := os.OpenFile(s.SharedFrames, os.O_RDWR, 0)
		if err != nil {
			return config.Invalid("cannot share frames: %v", err)
		}
		defer file.Close()
		if info, err := file.Stat(); err != nil || info.Size() > 0 {
			return config.Invalid("%s would be overwritten with frames, so it must be empty", s.SharedFrames)
		}
		settings.SharedFrames = file
	}
	ctx = s.tether(ctx)
	gym, err := rpc.Listen(s.Listen, s.Token)
	if err != nil {
		return err
	}
	defer gym.Close()
	web, err := rpc.Listen(s.HTTP, s.Token)
	if err != nil {
		return err
	}
	defer web.Close()

	addresses := struct {
		GRPC    string `json:"grpc"`
		Metrics string `json:"metrics"`
	}{address(gym), "http://" + address(web) + "/metrics"}
	if settings.TLS != nil {
		web, addresses.Metrics = tls.NewListener(web, settings.TLS), "https://"+address(web)+"/metrics"
	}
	if s.JSON {
		err = json.NewEncoder(c.out).Encode(addresses) // on one line, for a parent to read
	} else {
		_, err = fmt.Fprintf(c.out, "serving gRPC at %s\nserving metrics at %s\n", addresses.GRPC, addresses.Metrics)
	}
	if err != nil {
		return err
	}

	server := rpc.NewServer(settings)
	both, ctx := errgroup.WithContext(ctx)
	both.Go(func() error { return server.Serve(ctx, gym) })
	both.Go(func() error { return dashboards.Serve(ctx, web, dashboards.ServerMetrics(&server.Counters), s.Token) })
	return both.Wait()
}

func address(l net.Listener) string {
	if l.Addr().Network() == "unix" {
		return "unix:" + l.Addr().String()
	}
	return l.Addr().String()
}
