package describe

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Section is a sentence or two, and the table that they introduce, if there is one.
// Backquotes mark what is typed as it stands.
type Section struct {
	Topic   string
	Lead    string
	Columns []string
	Rows    [][]string

	heading string // the latest first cell
}

// Add appends a row. It leaves the first cell blank if that would repeat the one above.
func (s *Section) Add(cells ...string) {
	if cells[0] == s.heading {
		cells[0] = ""
	} else {
		s.heading = cells[0]
	}
	s.Rows = append(s.Rows, cells)
}

// Text lays sections out for a terminal.
func Text(sections ...Section) string {
	var paragraphs []string
	for _, s := range sections {
		var text strings.Builder
		text.WriteString(s.Lead + "\n")
		table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
		for _, row := range s.Rows {
			fmt.Fprintln(table, "  "+strings.TrimRight(strings.ReplaceAll(strings.Join(row, "\t"), "`", ""), "\t"))
		}
		_ = table.Flush() // a Builder never fails
		paragraphs = append(paragraphs, strings.ReplaceAll(text.String(), "`", ""))
	}
	return strings.Join(paragraphs, "\n")
}

// Markdown lays sections out for a page.
func Markdown(sections ...Section) string {
	var paragraphs []string
	for _, s := range sections {
		paragraphs = append(paragraphs, s.Lead+"\n")
		if len(s.Rows) == 0 {
			continue
		}
		table := markdownRow(s.Columns) + strings.Repeat("|---", len(s.Columns)) + "|\n"
		for _, row := range s.Rows {
			table += markdownRow(row)
		}
		paragraphs = append(paragraphs, table)
	}
	return strings.Join(paragraphs, "\n")
}

func markdownRow(cells []string) (row string) {
	for _, cell := range cells {
		row += "| " + strings.ReplaceAll(cell, "|", `\|`) + " "
	}
	return row + "|\n"
}

func code(text string) string { return "`" + text + "`" }
