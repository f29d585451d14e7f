// Package picture draws one scripted episode from the truth, for the pages of the manual.
// Only tests import it, which keeps the plotting library and its fonts out of the command.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/solarwar/solarwar/env"
)

// Settings say what to draw.
type Settings struct {
	Seed   int     `yaml:"seed,optional"`
	Colour string  `yaml:"colour_by" oneof:"archetype entity" default:"archetype"`
	Panels []Panel `yaml:"panels"` // the first is on the left, and the rest are stacked on the right
}

// Panel plots one quantity against another, for some of the objects.
type Panel struct {
	Title    string   `yaml:"title"`
	X        string   `yaml:"x"` // one of the quantities
	Y        string   `yaml:"y"`
	Show     []string `yaml:"show"`                     // entities and archetypes
	Marks    []string `yaml:"marks"`                    // kinds of event
	Origin   string   `yaml:"origin,optional"`          // the entity from whose first orbit places are measured
	Observer string   `yaml:"seen_from,optional"`       // the seat whose sky or whose tracks are meant
	Within   float64  `yaml:"within,optional" unit:"m"` // crops a map to this distance from its origin
	Stretch  bool     `yaml:"stretch,optional"`         // lets the axes of a map differ in scale
	Until    float64  `yaml:"until,optional" unit:"s"`  // leaves out what comes later
}

const (
	width, height vg.Length = 720, 350
	footer        vg.Length = 36
	margin        vg.Length = 10
)

// Draw plays an evaluation seed with the scripted agent in every seat, and returns it as SVG.
func Draw(game *env.Game, settings *Settings) ([]byte, error) {
	if len(settings.Panels) < 2 {
		return nil, errors.New("a picture needs at least two panels")
	}
	film, err := shoot(game, uint64(settings.Seed))
	if err != nil {
		return nil, err
	}
	svg := vgsvg.New(width, height)
	sheet := draw.New(svg)
	// Its own paper keeps it legible on a dark page.
	sheet.SetColor(paper)
	sheet.Fill(sheet.Path())
	sheet = draw.Crop(sheet, margin, -margin, margin, -margin)

	key := legend{byEntity: settings.Colour == "entity"}
	for i := range settings.Panels {
		chart, err := newChart(film, &settings.Panels[i], &key)
		if err != nil {
			return nil, fmt.Errorf("panel %d: %w", i+1, err)
		}
		chart.draw(tile(draw.Crop(sheet, 0, 0, footer, 0), i, len(settings.Panels)))
	}
	key.draw(sheet, fmt.Sprintf("%s, seed %d, played by scripted. Scores: %s. A dot is where a path ends.", game.Scenario.Name(), settings.Seed, strings.Join(film.scores, ", ")))

	var out bytes.Buffer
	_, err = svg.WriteTo(&out)
	return compact(out.Bytes()), err
}

func tile(c draw.Canvas, panel, panels int) draw.Canvas {
	halves := draw.Tiles{Rows: 1, Cols: 2, PadX: 2 * margin, PadY: margin}
	if panel == 0 {
		return halves.At(c, 0, 0)
	}
	halves.Rows = panels - 1
	return halves.At(c, 1, panel-1)
}

// compact drops the font's default settings, and names fonts of the same widths for a reader who lacks it.
func compact(svg []byte) []byte {
	return []byte(strings.NewReplacer(
		"font-variant:normal;font-weight:normal;font-style:normal;", "",
		"Liberation Sans", "Arial,Liberation Sans,sans-serif",
	).Replace(string(svg)))
}
