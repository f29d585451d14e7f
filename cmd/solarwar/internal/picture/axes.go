package picture

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"github.com/solarwar/solarwar/internal/units"
)

// draw frames the chart, and has the plot call back to [chart.Plot].
func (c *chart) draw(canvas draw.Canvas) {
	p := plot.New()
	p.BackgroundColor = nil
	p.Title.Text, p.Title.Padding = c.Title, 6
	letter(&p.Title.TextStyle, 12)
	p.Add(c)
	dress(&p.X)
	dress(&p.Y)
	// Widening an axis can change its unit and its labels, and so the room that is left.
	for range 3 {
		if c.isMap() && !c.Stretch {
			equalise(p, canvas)
		}
		graduate(&p.X, &c.x)
		graduate(&p.Y, &c.y)
	}
	if c.Y == "object" {
		var lanes plot.ConstantTicks
		for i, t := range c.trails {
			lanes = append(lanes, plot.Tick{Value: float64(-i), Label: t.name})
		}
		p.Y.Tick.Marker, p.Y.Min, p.Y.Max = lanes, 0.5-float64(len(lanes)), 0.5
	}
	if c.X == "time" {
		p.X.Min, p.X.Max = p.X.Min/2, p.X.Max*1.15 // room for the names at the ends of the paths
	}
	p.Draw(canvas)
}

// DataRange implements [plot.DataRanger].
func (c *chart) DataRange() (left, right, bottom, top float64) {
	var all plotter.XYs
	for _, t := range c.trails {
		all = append(all, t.points...)
	}
	for _, s := range c.spots {
		all = append(all, s.at)
	}
	for _, guide := range c.guides {
		all = append(all, guide...)
	}
	left, right, bottom, top = plotter.XYRange(slices.DeleteFunc(all, func(p plotter.XY) bool { return c.Within > 0 && math.Hypot(p.X, p.Y) > c.Within }))
	if c.X == "time" {
		left = 0
	}
	return left, right, bottom, top
}

// dress gives an axis its style and a margin.
func dress(axis *plot.Axis) {
	letter(&axis.Label.TextStyle, 10)
	letter(&axis.Tick.Label, 9)
	axis.Color, axis.Tick.Color, axis.Tick.Length, axis.Padding, axis.Label.Padding = faint, faint, 3, 0, 3
	room := (axis.Max - axis.Min) / 10
	axis.Min, axis.Max = axis.Min-room, axis.Max+room
}

// graduate labels an axis in a handy unit.
func graduate(axis *plot.Axis, q *quantity) {
	if q.unit == "" {
		return
	}
	same := func(x float64) float64 { return x }
	toSI, fromSI, values := same, same, roundValues
	if q.logarithmic {
		toSI, fromSI, values = func(x float64) float64 { return math.Pow(10, x) }, math.Log10, roundMagnitudes
	}
	symbol := units.Symbols(units.Format(toSI(max(-axis.Min, axis.Max)), q.unit))
	scale, _ := units.Parse("1 "+symbol, q.unit) // Format prints only what Parse reads
	axis.Label.Text = q.label + ", " + symbol
	// The library's own ticks would be round in SI units, and are often too few to read a scale from.
	axis.Tick.Marker = plot.TickerFunc(func(low, high float64) (ticks []plot.Tick) {
		for _, value := range values(toSI(low)/scale, toSI(high)/scale) {
			ticks = append(ticks, plot.Tick{Value: fromSI(value * scale), Label: strconv.FormatFloat(value, 'g', 6, 64)})
		}
		return ticks
	})
}

// roundMagnitudes returns those in a positive range that are 1, 2 or 5 times a power of ten.
func roundMagnitudes(low, high float64) (values []float64) {
	for decade := math.Pow(10, math.Floor(math.Log10(low))); decade <= high; decade *= 10 {
		values = append(values, decade, 2*decade, 5*decade)
	}
	return slices.DeleteFunc(values, func(value float64) bool { return value < low || value > high })
}

// roundValues returns a few in a range, a round magnitude apart.
func roundValues(low, high float64) (values []float64) {
	step := roundMagnitudes((high-low)/7, high-low)[0]
	for i := int(math.Ceil(low / step)); float64(i)*step <= high; i++ {
		values = append(values, float64(i)*step)
	}
	return values
}

// equalise widens one axis until a metre is as long on both.
func equalise(p *plot.Plot, canvas draw.Canvas) {
	data := p.DataCanvas(canvas)
	w, h := float64(data.Size().X), float64(data.Size().Y)
	scale := max((p.X.Max-p.X.Min)/w, (p.Y.Max-p.Y.Min)/h)
	widen := func(axis *plot.Axis, span float64) {
		middle := (axis.Min + axis.Max) / 2
		axis.Min, axis.Max = middle-span/2, middle+span/2
	}
	widen(&p.X, scale*w)
	widen(&p.Y, scale*h)
}
