// Package dashboards exposes the gym's plain counters to Prometheus.
package dashboards

import (
	"context"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/solarwar/solarwar/env/rpc"
)

// newRegistry returns one that holds the process's own metrics.
func newRegistry() *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return registry
}

// ServerMetrics returns a registry that reads a server's counters, and the process's, at each scrape.
func ServerMetrics(c *rpc.Counters) *prometheus.Registry {
	registry := newRegistry()
	gauge := func(name, help string, n *atomic.Int64) {
		options := prometheus.GaugeOpts{Namespace: "solarwar", Name: name, Help: help}
		registry.MustRegister(prometheus.NewGaugeFunc(options, func() float64 { return float64(n.Load()) }))
	}
	counter := func(name, help string, n *atomic.Int64, unit float64) {
		options := prometheus.CounterOpts{Namespace: "solarwar", Name: name, Help: help}
		registry.MustRegister(prometheus.NewCounterFunc(options, func() float64 { return float64(n.Load()) * unit }))
	}
	gauge("streams", "Open streams.", &c.Streams)
	gauge("worlds", "Worlds held for clients.", &c.Worlds)
	gauge("reserved_bytes", "Memory set aside for those worlds.", &c.Memory)
	counter("batch_steps_total", "Step requests served.", &c.Steps, 1)
	counter("env_steps_total", "Worlds advanced by one decision.", &c.EnvSteps, 1)
	counter("episodes_total", "Episodes finished.", &c.Episodes, 1)
	counter("refusals_total", "Requests refused.", &c.Refusals, 1)
	counter("step_seconds_total", "Time spent stepping batches, without transport.", &c.StepNanoseconds, 1e-9)
	return registry
}

// Serve answers GET /metrics until the context ends. If there is a token, requests must present it.
func Serve(ctx context.Context, listener net.Listener, metrics prometheus.Gatherer, token string) error {
	router := echo.New()
	router.Use(func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if !rpc.Authorised(token, c.Request().Header.Get(echo.HeaderAuthorization)) {
				return echo.NewHTTPError(http.StatusUnauthorized, `send the header "Authorization: Bearer TOKEN"`)
			}
			return next(c)
		}
	})
	router.GET("/metrics", echo.WrapHandler(promhttp.HandlerFor(metrics, promhttp.HandlerOpts{})))

	server := &http.Server{Handler: router, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(listener); ctx.Err() == nil {
		return err
	}
	return nil
}
