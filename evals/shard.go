package evals

import (
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/solarwar/solarwar/internal/config"
)

// Shard is one of several consecutive parts of a run of seeds, counted from 1.
type Shard struct{ Index, Of int }

// MarshalText writes I/N.
func (s Shard) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%d/%d", s.Index, s.Of), nil }

// UnmarshalText reads I/N.
func (s *Shard) UnmarshalText(text []byte) error {
	index, of, _ := strings.Cut(string(text), "/")
	s.Index, _ = strconv.Atoi(index) // what is not a number is zero, and refused below
	s.Of, _ = strconv.Atoi(of)
	if s.Index < 1 || s.Index > s.Of {
		return config.Invalid("a shard is I/N, with I from 1 to N, not %q", text)
	}
	return nil
}

// Part returns the shard's seeds.
func (s Shard) Part(whole Seeds) Seeds {
	from, to := (s.Index-1)*whole.Count/s.Of, s.Index*whole.Count/s.Of
	return Seeds{whole.First + uint64(from), to - from}
}

// shardFile holds the sums behind each episode's metrics, which its row of Parquet has already divided.
type shardFile struct {
	Report   Report
	Outcomes [][]string // by result
	Episodes [][]Episode
}

func (r *Report) writeShard(w io.Writer) error {
	file := shardFile{Report: *r}
	for _, result := range r.Results {
		file.Outcomes, file.Episodes = append(file.Outcomes, result.outcome), append(file.Episodes, result.episodes)
	}
	return gob.NewEncoder(w).Encode(file)
}

func readShard(folder string) (shard shardFile, err error) {
	file, err := os.Open(filepath.Join(folder, ShardFile))
	if err != nil {
		return shard, config.Invalid("%v; was %s made with --shard?", err, folder)
	}
	defer file.Close()
	switch err := gob.NewDecoder(file).Decode(&shard); {
	case err != nil || shard.Report.Manifest.Shard == nil:
		return shard, config.Invalid("%s is damaged", file.Name())
	case shard.Report.Manifest.Metrics != MetricsRevision:
		return shard, config.Invalid("%s has metrics of revision %d, and this version's are %d", folder, shard.Report.Manifest.Metrics, MetricsRevision)
	case !shard.Report.Manifest.Complete:
		return shard, config.Invalid("%s was interrupted; run that shard again", folder)
	}
	return shard, nil
}

// evaluation returns what all shards of one evaluation have in common.
func (s *shardFile) evaluation() []any {
	m := s.Report.Manifest
	identity := []any{m.Seeds, m.Shard.Of, m.Agents, m.Suite, m.SuiteVersion, m.Entries}
	for _, r := range s.Report.Results {
		identity = append(identity, r.RulesHash, r.Agent, r.Opponent, r.Side)
	}
	return identity
}

// Merge joins the folders of an evaluation's shards into the report that one run would have made.
func Merge(folders []string) (Report, error) {
	shards, holders := map[int]shardFile{}, map[int]string{}
	var first shardFile
	for i, folder := range folders {
		shard, err := readShard(folder)
		if err != nil {
			return Report{}, err
		}
		if i == 0 {
			first = shard
		}
		index := shard.Report.Manifest.Shard.Index
		if !reflect.DeepEqual(shard.evaluation(), first.evaluation()) {
			return Report{}, config.Invalid("%s and %s are not of the same evaluation: their suite, rules, agents, side or seeds differ", folders[0], folder)
		}
		if other, repeated := holders[index]; repeated {
			return Report{}, config.Invalid("%s and %s both hold shard %d", other, folder, index)
		}
		shards[index], holders[index] = shard, folder
	}

	report := first.Report
	episodes := make([][]Episode, len(report.Results))
	for index, of := 1, report.Manifest.Shard.Of; index <= of; index++ {
		shard, present := shards[index]
		if !present {
			return Report{}, config.Invalid("shard %d of %d is missing", index, of)
		}
		for i := range episodes {
			episodes[i] = append(episodes[i], shard.Episodes[i]...)
		}
	}
	report.Manifest.Shard, report.Results = nil, slices.Clone(report.Results)
	for i, result := range report.Results {
		result.outcome = first.Outcomes[i]
		report.Results[i] = result.over(episodes[i])
	}
	return report, nil
}
