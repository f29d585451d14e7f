package tournament

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
)

//go:embed page.html
var pageText string

// Page writes the report as HTML that needs no other file.
func (r *Report) Page(w io.Writer) error {
	page := template.Must(template.New(PageFile).Funcs(template.FuncMap{"plot": plot}).Parse(pageText))
	return page.Execute(w, struct {
		Title  string
		Tables []table
	}{r.Title(), r.tables()})
}

// mark is a point of a plot and its interval, in the picture's coordinates.
type mark struct {
	Label           string
	X, Y, Low, High float64
}

type chart struct{ Points, Ticks []mark }

// plot spaces an effect's values evenly, since they need not be numbers.
func plot(e *Effect) (c chart) {
	const left, width, bottom, height, ticks = 60, 440, 210, 200, 4
	low, high := 1.0, 0.0
	for _, p := range e.Points {
		low, high = min(low, p.Score.Low), max(high, p.Score.High)
	}
	span := max(high-low, 0.004)
	y := func(score float64) float64 { return bottom - height*(score-low)/span }
	for i, p := range e.Points {
		c.Points = append(c.Points, mark{p.Value, left + width*(float64(i)+0.5)/float64(len(e.Points)), y(p.Score.Mean), y(p.Score.Low), y(p.Score.High)})
	}
	for i := range ticks + 1 {
		score := low + span*float64(i)/ticks
		c.Ticks = append(c.Ticks, mark{Label: fmt.Sprintf("%.3f", score), Y: y(score)})
	}
	return c
}
