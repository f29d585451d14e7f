package main

import (
	"github.com/solarwar/solarwar/internal/runs"
	"github.com/solarwar/solarwar/scenarios"
)

type packCommand struct {
	Scenario string `arg:"" help:"A path."`
	overrides
}

// Run prints the fields of a Create request, in protobuf's JSON form.
func (p *packCommand) Run(c console) error {
	s, err := scenarios.Load(p.Scenario, p.Set...)
	if err != nil {
		return err
	}
	return runs.JSON(struct {
		Scenario  string            `json:"scenario"`
		Files     map[string][]byte `json:"files"`
		Overrides []string          `json:"overrides,omitempty"`
	}{s.Files.Root, s.Files.Contents, s.Files.Overrides})(c.out)
}
