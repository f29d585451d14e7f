package main

import (
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows a bar on a terminal, and elsewhere, as in a CI log, a line every ten seconds.
func (c console) progress(what string, total int) (advance func(int), finish func()) {
	terminal := c.width() > 0
	bar := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(c.err), progressbar.OptionSetVisibility(terminal), progressbar.OptionSetDescription(what),
		progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish(),
	)
	var mutex sync.Mutex
	finished, lastLine := 0, time.Now()
	advance = func(n int) {
		mutex.Lock()
		defer mutex.Unlock()
		_ = bar.Add(n) // a failure to draw must not stop the work
		if finished += n; !terminal && time.Since(lastLine) > 10*time.Second {
			lastLine = time.Now()
			fmt.Fprintf(c.err, "%d of %d %s\n", finished, total, what)
		}
	}
	return advance, func() { _ = bar.Clear() }
}

// status shows one line that changes on a terminal, and elsewhere prints it every ten seconds.
func (c console) status() (show func(line string), finish func()) {
	if c.width() > 0 {
		show = func(line string) { fmt.Fprintf(c.err, "\r%-*.*s", c.width()-1, c.width()-1, line) }
		return show, func() { fmt.Fprintf(c.err, "\r%*s\r", c.width()-1, "") }
	}
	lastLine := time.Now()
	return func(line string) {
		if time.Since(lastLine) > 10*time.Second {
			lastLine = time.Now()
			fmt.Fprintln(c.err, line)
		}
	}, func() {}
}

// width returns the columns of the terminal that progress goes to, or zero if it is not one.
func (c console) width() (columns int) {
	if file, isFile := c.err.(*os.File); isFile {
		columns, _, _ = term.GetSize(int(file.Fd()))
	}
	return columns
}
