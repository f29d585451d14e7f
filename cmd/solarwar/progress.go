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
	file, isFile := c.err.(*os.File)
	terminal := isFile && term.IsTerminal(int(file.Fd()))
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
