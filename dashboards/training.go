package dashboards

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/solarwar/solarwar/agents/ppo"
)

// Training is the registry of a training run. Each side's series show its latest iteration.
type Training struct {
	*prometheus.Registry
	progress prometheus.Gauge
	gauges   map[string]*prometheus.GaugeVec
}

var trainingSeries = []struct {
	name, help string
	of         func(*ppo.Point) *float64
}{
	{"score", "The mean score of the episodes that ended.", func(p *ppo.Point) *float64 { return p.Score }},
	{"compliance_ratio", "The share of them with no breach and no refused attempt.", func(p *ppo.Point) *float64 { return p.Compliance }},
	{"cost", "Their mean number of breaches and refused attempts.", func(p *ppo.Point) *float64 { return p.Cost }},
	{"price", "The Lagrange multiplier: what a breach costs in score.", func(p *ppo.Point) *float64 { return &p.Price }},
	{"kl", "How far the update moved the policy, in nats.", func(p *ppo.Point) *float64 { return &p.KL }},
	{"entropy", "That of an action, in nats.", func(p *ppo.Point) *float64 { return &p.Entropy }},
	{"clip_ratio", "The share of samples beyond the clip.", func(p *ppo.Point) *float64 { return &p.ClipFraction }},
	{"samples_per_second", "Seats' decisions played and learned from.", func(p *ppo.Point) *float64 { return &p.Speed }},
	{"env_steps", "Worlds advanced by one decision, over the whole run.", func(p *ppo.Point) *float64 { return new(float64(p.Steps)) }},
}

// NewTraining returns a registry with no iteration in it yet.
func NewTraining() *Training {
	t := &Training{Registry: newRegistry(), gauges: map[string]*prometheus.GaugeVec{}}
	options := func(name, help string) prometheus.GaugeOpts {
		return prometheus.GaugeOpts{Namespace: "solarwar", Subsystem: "train", Name: name, Help: help}
	}
	t.progress = promauto.With(t).NewGauge(options("progress_ratio", "The share of the run that is done."))
	for _, series := range trainingSeries {
		t.gauges[series.name] = promauto.With(t).NewGaugeVec(options(series.name, series.help), []string{"side"})
	}
	return t
}

// Observe records an iteration.
func (t *Training) Observe(points []ppo.Point, progress float64) {
	t.progress.Set(progress)
	for _, point := range points {
		for _, series := range trainingSeries {
			if value := series.of(&point); value != nil {
				t.gauges[series.name].WithLabelValues(point.Side).Set(*value)
			}
		}
	}
}
