package main

import (
	"errors"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/runs"
)

type mergeCommand struct {
	Folders []string    `arg:"" help:"The --out folder of each shard."`
	Out     runs.Folder `placeholder:"DIR" help:"Also write the results to this folder."`
	format
}

func (m *mergeCommand) Run(c console) error {
	report, err := evals.Merge(m.Folders)
	if err == nil && m.Out != "" {
		err = m.Out.Create(evals.ReportFile, evals.EpisodesFile)
	}
	if err != nil {
		return err
	}
	if m.Out != "" {
		err = report.Save(m.Out)
	}
	return errors.Join(err, m.print(c, report, report.Text))
}
