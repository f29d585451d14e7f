package remote

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
)

// NewPython starts an interpreter that serves the setting policy=MODULE:FACTORY, and connects to it.
// The interpreter is $SOLARWAR_PYTHON, which the Python package's own command sets, or else python3.
// It stops when its standard input closes, so it cannot outlive this process.
func NewPython(side *env.Side, settings []string) (env.Agent, error) {
	var s struct {
		Policy string `yaml:"policy"`
		Patience
	}
	at := config.Position{File: "agent python"}
	if err := at.Apply(nil, settings, &s); err != nil {
		return nil, err
	}
	token := rand.Text()
	python := exec.Command(cmp.Or(os.Getenv("SOLARWAR_PYTHON"), "python3"), "-m", "solarwar._host", s.Policy)
	python.Env, python.Stderr = append(os.Environ(), TokenVariable+"="+token), os.Stderr
	_, inputErr := python.StdinPipe()
	output, outputErr := python.StdoutPipe()
	if err := cmp.Or(inputErr, outputErr, python.Start()); err != nil {
		return nil, fmt.Errorf("starting Python: %w", err)
	}
	kill := func() { _ = python.Process.Kill() } // it fails only if the process has already gone
	stop := func() { kill(); _ = python.Wait() }

	deadline := time.AfterFunc(s.duration(), kill)
	address, err := bufio.NewReader(output).ReadString('\n')
	if inTime := deadline.Stop(); err != nil {
		if stop(); !inTime {
			return nil, fmt.Errorf("%s did not load within its timeout of %v", s.Policy, s.duration())
		}
		return nil, at.Errorf("Python could not load %s; its own message is above", s.Policy)
	}
	return connect(side, strings.TrimSpace(address), token, s.Patience, stop)
}
