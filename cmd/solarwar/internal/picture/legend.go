package picture

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// palette is dark enough for lettering on white.
var palette = []color.RGBA{
	{0x00, 0x72, 0xb2, 0xff},
	{0xd5, 0x3e, 0x00, 0xff},
	{0x00, 0x8f, 0x68, 0xff},
	{0xb0, 0x4a, 0x98, 0xff},
	{0xb8, 0x86, 0x00, 0xff},
	{0x3a, 0xa8, 0xd8, 0xff},
	{0x70, 0x70, 0x70, 0xff},
	{0x4b, 0x2e, 0x9e, 0xff},
	{0x7a, 0x4a, 0x21, 0xff},
}

// legend gives out colours, so that all panels agree, and explains them and the marks.
type legend struct {
	byEntity bool
	groups   []string
	marks    []*mark
	outlines string // what the guides are
}

func (l *legend) colour(f *film, a *actor) color.Color {
	group := f.archetype(a)
	if l.byEntity {
		group = f.name(a)
	}
	if !slices.Contains(l.groups, group) {
		l.groups = append(l.groups, group)
	}
	return palette[slices.Index(l.groups, group)%len(palette)]
}

func (l *legend) explain(m *mark) {
	if !slices.Contains(l.marks, m) {
		l.marks = append(l.marks, m)
	}
}

// draw writes the legend and a caption at the foot of the canvas.
func (l *legend) draw(c draw.Canvas, caption string) {
	style := text.Style{YAlign: text.YCenter}
	letter(&style, 9)
	c.FillText(style, c.Min.Add(vg.Point{Y: 4}), caption)

	at, half := c.Min.Add(vg.Point{X: 5, Y: 20}), vg.Point{X: 5}
	write := func(name string) {
		c.FillText(style, at.Add(vg.Point{X: 8}), name)
		at.X += style.Width(name) + 24
	}
	for i := 0; i < len(l.groups) && !l.byEntity; i++ { // an entity is named where it is drawn
		c.DrawGlyph(dot(palette[i%len(palette)]), at)
		write(l.groups[i])
	}
	for _, m := range l.marks {
		if c.DrawGlyph(m.style(), at); m.glyph == nil {
			c.StrokeLines(ray, []vg.Point{at.Sub(half), at.Add(half)})
		}
		write(m.name)
	}
	if l.outlines != "" {
		c.StrokeLines(dashed, []vg.Point{at.Sub(half), at.Add(half)})
		write(l.outlines)
	}
}
