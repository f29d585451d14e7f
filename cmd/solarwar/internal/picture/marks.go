package picture

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/solarwar/solarwar/env/audit"
)

// mark is a kind of event that a panel can show.
type mark struct {
	name     string
	kind     uint8 // of record
	subjects func(*audit.Record) []audit.Tag
	glyph    draw.GlyphDrawer // or nil for a ray from the record's Other
	radius   vg.Length
}

var marks = []mark{
	{"hit", uint8(audit.Struck), other, draw.CrossGlyph{}, 4.5},
	{"beam", uint8(audit.Lit), who, nil, 0},
	{"pulse arrives", uint8(audit.Lit), who, draw.RingGlyph{}, 3},
	{"part lost", uint8(audit.Disabled), who, draw.TriangleGlyph{}, 3},
	{"job done", uint8(audit.Served), who, draw.RingGlyph{}, 3},
	{"job lapses", uint8(audit.Lapsed), who, draw.CrossGlyph{}, 3},
	{"declared", uint8(audit.Declared), other, draw.SquareGlyph{}, 4},
	{"detected", uint8(audit.Perceived), origins, draw.CircleGlyph{}, 1.3},
}

func who(r *audit.Record) []audit.Tag     { return []audit.Tag{r.Who} }
func other(r *audit.Record) []audit.Tag   { return []audit.Tag{r.Other} }
func origins(r *audit.Record) []audit.Tag { return r.Detail.(audit.Perception).Origins }
