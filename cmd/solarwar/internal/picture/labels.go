package picture

import (
	"image/color"
	"math"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// labeller writes names beside points, each where it covers least.
type labeller struct {
	canvas draw.Canvas
	labels []label
	lines  []vg.Point     // at short intervals along each
	taken  []vg.Rectangle // by dots and labels
}

type label struct {
	name   string
	colour color.Color
	at     vg.Point
}

func (l *labeller) avoid(paths [][]vg.Point) {
	for _, path := range paths {
		for i := 1; i < len(path); i++ {
			leg := path[i].Sub(path[i-1])
			for gone := vg.Length(0); gone < length(leg); gone += 3 {
				l.lines = append(l.lines, path[i-1].Add(leg.Scale(gone/length(leg))))
			}
		}
	}
}

func (l *labeller) add(name string, colour color.Color, at vg.Point) {
	if l.canvas.Contains(at) {
		reach := vg.Point{X: 3, Y: 3}
		l.labels, l.taken = append(l.labels, label{name, colour, at}), append(l.taken, vg.Rectangle{Min: at.Sub(reach), Max: at.Add(reach)})
	}
}

func (l *labeller) draw() {
	var style text.Style
	letter(&style, 9)
	for _, label := range l.labels {
		size := vg.Point{X: style.Width(label.name), Y: style.Height(label.name)}
		var best vg.Rectangle
		least := math.Inf(1)
		for _, gap := range []vg.Length{4, 10, 16} {
			for _, way := range []vg.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}} {
				corner := label.at.Add(way.Scale(gap)).Add(vg.Point{X: (way.X - 1) * size.X / 2, Y: (way.Y - 1) * size.Y / 2})
				box := vg.Rectangle{Min: corner, Max: corner.Add(size)}
				if cost := l.clutter(box) + 2*float64(gap); cost < least {
					best, least = box, cost
				}
			}
		}
		style.Color, l.taken = label.colour, append(l.taken, best)
		l.canvas.FillText(style, best.Min, label.name)
	}
}

// clutter weighs what a box would cover. Lying over a line is untidy, but over a name is illegible.
func (l *labeller) clutter(box vg.Rectangle) (cost float64) {
	const illegible = 1000
	overlaps := func(r vg.Rectangle) bool {
		return r.Min.X < box.Max.X && box.Min.X < r.Max.X && r.Min.Y < box.Max.Y && box.Min.Y < r.Max.Y
	}
	if !l.canvas.Contains(box.Min) || !l.canvas.Contains(box.Max) {
		cost += illegible
	}
	for _, r := range l.taken {
		if overlaps(r) {
			cost += illegible
		}
	}
	for _, p := range l.lines {
		if overlaps(vg.Rectangle{Min: p, Max: p}) {
			cost++
		}
	}
	return cost
}
