// Package tournament plays every agent of one side against every opponent on the same seeds, and says who is better and why.
package tournament

import (
	"context"
	"errors"
	"os"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/runs"
)

// The limits of a tournament, whose episodes are all kept in memory.
const (
	MaxEntrants = 64 // a side
	MaxEpisodes = evals.MaxSeeds
)

// PageFile is the report for a browser, beside the files of an evaluation.
const PageFile = "report.html"

// Options say who plays. An entrant is an agent, or a doctrine's name or file.
type Options struct {
	Side              string
	Agents, Opponents []string
	Sweeps            []Sweep
	Manifest          evals.Manifest
	Folder            runs.Folder // where the work is kept until it is finished; or empty
}

// Draw is a tournament whose entrants have all been checked.
type Draw struct {
	Options
	match         evals.Match
	rows, columns []entrant
}

// New checks a tournament before any work is done.
func New(game *env.Game, o Options) (d *Draw, err error) {
	d = &Draw{Options: o}
	if d.match, err = evals.NewMatch(game, o.Side, ""); err != nil {
		return nil, err
	}
	d.match.SkipTracks = true
	if others := game.Others(d.match.Side.Seats); len(others) > 0 {
		d.match.Rival = others[0].Side
	} else if len(o.Opponents) > 0 {
		return nil, config.Invalid("%s has no other side for an opponent to play", game.Spec.Scenario)
	}
	if len(o.Agents) == 0 && len(o.Sweeps) == 0 {
		o.Agents = doctrinesFor(d.match.Side)
	}
	if len(o.Opponents) == 0 && d.match.Rival != nil {
		o.Opponents = doctrinesFor(d.match.Rival)
	}
	if d.rows, err = enter(o.Agents, o.Sweeps); err != nil {
		return nil, err
	}
	if d.columns, err = enter(o.Opponents, nil); err != nil {
		return nil, err
	}
	if err := o.Manifest.Seeds.Check(); err != nil {
		return nil, err
	}
	if d.Episodes() > MaxEpisodes {
		return nil, config.Invalid("a tournament has at most %d episodes, and this has %d", MaxEpisodes, d.Episodes())
	}
	for i := range max(len(d.rows), len(d.columns)) {
		if err := d.pairing(i%len(d.rows), i%len(d.columns)).Check(); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// Episodes returns how many the tournament holds.
func (d *Draw) Episodes() int { return len(d.rows) * len(d.columns) * d.Manifest.Seeds.Count }

// Play runs the tournament, or what the folder lacks of it. If it is cancelled or fails, it returns the
// error with a report of the agents that have met every opponent, or nil if there are none.
func (d *Draw) Play(ctx context.Context, workers int, progress func(episodes int)) (*Report, error) {
	var ours, theirs []evals.Result
	for row := range d.rows {
		for column := range d.columns {
			p := d.pairing(row, column)
			episodes, err := p.play(ctx, workers, progress)
			if err != nil && row == 0 {
				return nil, err
			} else if err != nil {
				return d.report(row, ours, theirs), err
			}
			if ours = append(ours, p.Result(episodes)); p.Rival != nil {
				theirs = append(theirs, p.RivalResult(episodes))
			}
		}
	}
	return d.report(len(d.rows), ours, theirs), nil
}

// Save writes a finished tournament's files, the JSON last, and then clears away the work that was kept.
func (d *Draw) Save(r *Report) error {
	if err := errors.Join(r.SaveEpisodes(d.Folder), d.Folder.Write(PageFile, r.Page)); err != nil {
		return err
	}
	if err := d.Folder.Write(evals.ReportFile, runs.JSON(r)); err != nil {
		return err
	}
	return os.RemoveAll(string(d.kept()))
}
