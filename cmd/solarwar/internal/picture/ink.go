package picture

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

var (
	paper  = color.White
	ink    = color.Gray{0x22}
	faint  = color.Gray{0x99}
	dashed = draw.LineStyle{Color: faint, Width: 0.6, Dashes: []vg.Length{2, 2}}
	ray    = draw.LineStyle{Color: color.RGBA{0xf2, 0xd4, 0x8a, 0xff}, Width: 0.7}
)

// letter gives a style the picture's typeface.
func letter(style *text.Style, size vg.Length) {
	style.Font, style.Color, style.Handler = font.Font{Typeface: "Liberation", Variant: "Sans", Size: size}, ink, plot.DefaultTextHandler
}

// Plot implements [plot.Plotter].
func (c *chart) Plot(canvas draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&canvas)
	// Rounding to a tenth of a point cannot be seen, and keeps the file small.
	place := func(at plotter.XY) vg.Point {
		return vg.Point{X: vg.Length(math.Round(10*x(at.X).Points()) / 10), Y: vg.Length(math.Round(10*y(at.Y).Points()) / 10)}
	}
	names := labeller{canvas: canvas}
	stroke := func(style draw.LineStyle, points ...plotter.XY) [][]vg.Point {
		var path []vg.Point
		for _, at := range points {
			path = append(path, place(at))
		}
		visible := canvas.ClipLinesXY(simplify(path))
		canvas.StrokeLines(style, visible...)
		return visible
	}

	for _, guide := range c.guides {
		stroke(dashed, guide...)
	}
	spots := distinct(c.spots, place)
	for _, s := range spots {
		if s.glyph == nil {
			names.avoid(stroke(ray, s.from, s.at))
		}
	}
	for _, t := range c.trails {
		names.avoid(stroke(draw.LineStyle{Color: t.colour, Width: 1.2}, t.points...))
	}
	for _, t := range c.trails {
		if t.name != "" && len(t.points) > 0 && c.Y != "object" {
			end := place(t.points[len(t.points)-1])
			canvas.DrawGlyph(dot(t.colour), end)
			names.add(t.name, t.colour, end)
		}
	}
	for _, s := range spots {
		canvas.DrawGlyph(s.style(), place(s.at))
	}
	names.draw()
}

func dot(colour color.Color) draw.GlyphStyle {
	return draw.GlyphStyle{Color: colour, Radius: 2.5, Shape: draw.CircleGlyph{}}
}

func (m *mark) style() draw.GlyphStyle {
	return draw.GlyphStyle{Color: ink, Radius: m.radius, Shape: m.glyph}
}

// distinct leaves out each spot that would be drawn over an earlier one.
func distinct(spots []spot, place func(plotter.XY) vg.Point) (kept []spot) {
	near := func(a, b plotter.XY) bool { return a == b || length(place(a).Sub(place(b))) < 3 }
	for _, s := range spots {
		if !slices.ContainsFunc(kept, func(k spot) bool { return k.mark == s.mark && near(k.at, s.at) && near(k.from, s.from) }) {
			kept = append(kept, s)
		}
	}
	return kept
}

// simplify drops the points of a path that do not visibly bend it, by Douglas and Peucker's method.
func simplify(path []vg.Point) []vg.Point {
	if len(path) < 3 {
		return path
	}
	first, last := path[0], path[len(path)-1]
	chord := last.Sub(first)
	furthest, most := 0, vg.Length(0.3)
	for i, p := range path {
		along := min(1, max(0, p.Sub(first).Dot(chord)/max(1e-9, chord.Dot(chord))))
		if aside := length(p.Sub(first).Sub(chord.Scale(along))); aside > most {
			furthest, most = i, aside
		}
	}
	if furthest == 0 {
		return []vg.Point{first, last}
	}
	return slices.Concat(simplify(path[:furthest+1]), simplify(path[furthest:])[1:])
}

func length(p vg.Point) vg.Length { return vg.Length(math.Sqrt(float64(p.Dot(p)))) }
