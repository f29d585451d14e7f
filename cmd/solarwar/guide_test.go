package main

import (
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/internal/fixture"
)

// The guide is a transcript. A yaml block is added to the file that its first line names, and a
// console block holds commands, each followed by some of the lines that it prints.
func TestTheGuideToANewTaskCanBeFollowed(t *testing.T) {
	page := string(fixture.Must(os.ReadFile(fixture.Path("docs/new-task.md"))))
	t.Chdir(t.TempDir())

	files, ran := map[string]string{}, 0
	for _, block := range regexp.MustCompile("(?ms)^```(yaml|console)\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		switch language, text := block[1], block[2]; language {
		case "yaml":
			name, fragment, _ := strings.Cut(strings.TrimPrefix(text, "# "), "\n")
			files[name] += fragment
			fixture.Check(os.WriteFile(name, []byte(files[name]), 0o644))
		case "console":
			for _, exchange := range strings.Split(text, "$ solarwar ")[1:] {
				command, shown, _ := strings.Cut(exchange, "\n")
				follow(t, command, shown)
				ran++
			}
		}
	}
	if commands := strings.Count(page, "\n$ "); ran == 0 || ran != commands {
		t.Errorf("ran %d of the page's %d commands", ran, commands)
	}
}

// follow runs a command, and looks for the lines that the guide shows, in order.
func follow(t *testing.T, command, shown string) {
	t.Helper()
	want := done
	command, fails := strings.CutSuffix(command, " # fails")
	if fails {
		want = badInput
	}
	stdout, stderr, status := solarwar(strings.Fields(command)...)
	if status != want {
		t.Fatalf("solarwar %s: status %d, want %d\n%s", command, status, want, stderr)
	}
	printed := strings.Split(stdout+stderr, "\n")
	for line := range strings.Lines(shown) {
		i := slices.IndexFunc(printed, func(actual string) bool { return reads(actual, line) })
		if i < 0 {
			t.Errorf("solarwar %s does not print\n%s\nbut\n%s", command, line, stdout+stderr)
			return
		}
		printed = printed[i+1:]
	}
}

// reads reports whether a line is as the guide shows it. Spacing is free, "…" stands for any text,
// and a decimal may drift by about a score's interval, so that a new draw of luck fails nothing.
func reads(line, shown string) bool {
	const drift, decimal = 0.06, `(\d+\.\d+)`
	squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
	number := func(s string) float64 { return fixture.Must(strconv.ParseFloat(s, 64)) }

	figures := regexp.MustCompile(decimal)
	words := figures.Split(squeeze(shown), -1)
	for i := range words {
		words[i] = strings.ReplaceAll(regexp.QuoteMeta(words[i]), "…", ".*")
	}
	match := regexp.MustCompile("^" + strings.Join(words, decimal) + "$").FindStringSubmatch(squeeze(line))
	return match != nil && slices.EqualFunc(match[1:], figures.FindAllString(shown, -1), func(got, want string) bool {
		return math.Abs(number(got)-number(want)) <= drift
	})
}
