package env

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"reflect"
	"slices"

	"github.com/solarwar/solarwar/env/belief"
	"github.com/solarwar/solarwar/internal/config"
)

// A snapshot is a header, then each of [Env.columns] in little-endian order, then a CRC-32 of all that.
type snapshotHeader struct {
	Magic  [8]byte
	Format uint32
	Rules  [16]byte
	Minds  uint32
}

const snapshotFormat = 1

var snapshotMagic = [8]byte([]byte("solarwar"))

// columns lists all that an episode's future depends on: pointers to fixed-size values, and to slices of them.
func (e *Env) columns() []any {
	w := &e.world
	columns := slices.Concat(
		[]any{&e.episode, &w.Core, &w.Queue, &w.Posts, &w.Chart, &w.IdleMinds, &w.Plants, &w.IdlePlants, &w.Estates, &w.IdleEstates, &w.Staffs, &w.Realms},
		w.Entities.Columns(), w.Phases.Columns(), w.Letters.Columns(), w.Deliveries.Columns(), w.Sightings.Columns(), w.Pulses.Columns(), w.Parcels.Columns(),
	)
	for i := range w.Minds {
		columns = append(columns, w.Minds[i].Columns()...)
	}
	for i := range e.memory {
		columns = append(columns, &e.memory[i])
	}
	return columns
}

// Snapshot saves the episode between two steps, with its random state and its agents' memory.
func (e *Env) Snapshot() ([]byte, error) {
	if len(e.world.Posts) == 0 {
		return nil, ErrNotReset
	}
	header := snapshotHeader{snapshotMagic, snapshotFormat, [16]byte([]byte(e.game.Spec.RulesHash)), uint32(len(e.world.Minds))}
	data, err := binary.Append(nil, binary.LittleEndian, header)
	for _, column := range e.columns() {
		if v := reflect.ValueOf(column).Elem(); v.Kind() == reflect.Slice {
			data, column = binary.LittleEndian.AppendUint32(data, uint32(v.Len())), v.Interface()
		}
		if err == nil {
			data, err = binary.Append(data, binary.LittleEndian, column)
		}
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data)), err
}

// Restore continues from a snapshot that was made under the same rules. If it fails, the episode is as it was.
func (e *Env) Restore(snapshot []byte) error {
	body := snapshot[:max(0, len(snapshot)-crc32.Size)]
	r := bytes.NewReader(body)
	var header snapshotHeader
	switch err := binary.Read(r, binary.LittleEndian, &header); {
	case err != nil || header.Magic != snapshotMagic:
		return config.Invalid("this is not a snapshot")
	case header.Format != snapshotFormat:
		return config.Invalid("the snapshot has format %d, and this version reads %d", header.Format, snapshotFormat)
	case binary.LittleEndian.Uint32(snapshot[len(body):]) != crc32.ChecksumIEEE(body):
		return config.Invalid("the snapshot is damaged or cut short: its checksum is wrong")
	case string(header.Rules[:]) != e.game.Spec.RulesHash:
		return config.Invalid("the snapshot was made under rules %q, and this is %s under %q", header.Rules, e.game.Scenario.Name(), e.game.Spec.RulesHash)
	}
	restored := e.game.newEnv(e.world.Scratch)
	if err := restored.read(r, int(header.Minds)); err != nil {
		return config.Invalid("the snapshot is damaged: %v", err)
	}
	restored.world.Sink, restored.handle = e.world.Sink, newHandleRoot(restored.episode.AgentKey)
	restored.handles = e.handles
	*e = *restored
	return nil
}

func (e *Env) read(r *bytes.Reader, minds int) error {
	if minds*binary.Size(belief.Standing{}) > r.Len() {
		return errors.New("it lists more than it holds")
	}
	e.game.model.Reserve(&e.world)
	e.world.Minds = make([]belief.Belief, minds)
	for _, column := range e.columns() {
		if v := reflect.ValueOf(column).Elem(); v.Kind() == reflect.Slice {
			var n uint32
			err := binary.Read(r, binary.LittleEndian, &n)
			if err != nil || int(n)*binary.Size(reflect.New(v.Type().Elem()).Interface()) > r.Len() {
				return errors.New("it lists more than it holds")
			}
			v.SetLen(0)
			v.Grow(int(n))
			v.SetLen(int(n))
			column = v.Interface()
		}
		if err := binary.Read(r, binary.LittleEndian, column); err != nil {
			return err
		}
	}
	if r.Len() > 0 || !e.world.Plausible() || e.Ending() < running || e.Ending() >= len(e.game.Spec.Endings) ||
		e.Steps() < 0 || e.Steps() > e.game.Spec.Steps {
		return errors.New("no episode could have reached its state")
	}
	return nil
}
