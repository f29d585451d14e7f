package tournament

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/runs"
)

// pairing is one agent's match against one opponent, which can be put down and taken up again.
type pairing struct {
	evals.Match
	entrants [2]*entrant
	seeds    evals.Seeds
	folder   runs.Folder // or empty
	file     string
}

// kept is the folder of the episodes that an unfinished tournament has played.
func (d *Draw) kept() runs.Folder {
	if d.Folder == "" {
		return ""
	}
	return runs.Folder(filepath.Join(string(d.Folder), "unfinished-tournament"))
}

// pairing names its file for all that its episodes depend on, so that a changed command or doctrine plays afresh.
func (d *Draw) pairing(row, column int) *pairing {
	p, m := &pairing{Match: d.match, entrants: [2]*entrant{&d.rows[row], &d.columns[column]}, seeds: d.Manifest.Seeds, folder: d.kept()}, &d.Manifest
	p.Agent, p.Opponent = d.rows[row].Spec, d.columns[column].Spec
	identity := sha256.New()
	fmt.Fprintln(identity, p.Game.Spec.RulesHash, p.Side.ID, m.Platform, m.Agents, m.Metrics, m.Seeds.First)
	fmt.Fprintln(identity, p.entrants[0].entered, p.entrants[1].entered)
	p.file = fmt.Sprintf("%x.gob", identity.Sum(nil)[:12])
	return p
}

func (p *pairing) play(ctx context.Context, workers int, progress func(episodes int)) ([]evals.Episode, error) {
	episodes, err := p.recall(ctx, workers)
	if progress(len(episodes)); err != nil || len(episodes) == p.seeds.Count {
		return episodes, err
	}
	rest := evals.Seeds{First: p.seeds.First + uint64(len(episodes)), Count: p.seeds.Count - len(episodes)}
	result, err := p.Play(ctx, rest, workers, progress)
	for _, e := range p.entrants {
		if e.fingerprint() != e.entered {
			return nil, fmt.Errorf("a file of %s was changed during the tournament", e.Label)
		}
	}
	if episodes = append(episodes, result.Scored()...); p.folder != "" && result.Episodes > 0 {
		err = errors.Join(err, p.folder.Create(), p.folder.Write(p.file, func(w io.Writer) error { return gob.NewEncoder(w).Encode(episodes) }))
	}
	return episodes, err
}

// recall returns the episodes that were kept. Nothing tells of a change to a program or a folder that
// an agent names, so the first few of such an agent's must play out again as they did.
func (p *pairing) recall(ctx context.Context, workers int) (episodes []evals.Episode, err error) {
	const replayed = 8
	if p.folder == "" {
		return nil, nil
	}
	saved, err := os.ReadFile(filepath.Join(string(p.folder), p.file))
	if err != nil || gob.NewDecoder(bytes.NewReader(saved)).Decode(&episodes) != nil || len(episodes) == 0 {
		return nil, nil //nolint:nilerr // what is missing or damaged is played again
	}
	if episodes = episodes[:min(len(episodes), p.seeds.Count)]; !p.Agent.Outside && !p.Opponent.Outside {
		return episodes, nil
	}
	sample := episodes[:min(len(episodes), replayed)]
	again, err := p.Play(ctx, evals.Seeds{First: p.seeds.First, Count: len(sample)}, workers, nil)
	if err != nil || again.Digest != p.Result(sample).Digest {
		return nil, err
	}
	return episodes, nil
}
