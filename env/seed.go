package env

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/solarwar/solarwar/internal/rng"
)

// Split is a namespace of seeds.
type Split uint8

// The splits. No training seed gives an evaluation episode.
const (
	Train Split = iota
	Eval
)

// Seed names an episode.
type Seed struct {
	Split  Split
	Stream uint32 // gives each rank of a distributed job episodes of its own
	N      uint64
}

// Next returns the seed that follows in a slot of a batch. It is a hash, below 2⁶³, so that it does
// not run into the neighbouring slots' seeds.
func (s Seed) Next() Seed {
	s.N = uint64(rng.Key(s.N).With(1)) >> 1
	return s
}

// keys returns the roots of the world's draws and of the agents'. A one-way hash makes them
// independent. It does not hide a seed that is small enough to find by trying.
func (s Seed) keys() (world, agents rng.Key) {
	var name [13]byte
	name[0] = byte(s.Split)
	binary.LittleEndian.PutUint32(name[1:], s.Stream)
	binary.LittleEndian.PutUint64(name[5:], s.N)
	hash := sha256.Sum256(name[:])
	return rng.Key(binary.LittleEndian.Uint64(hash[:])), rng.Key(binary.LittleEndian.Uint64(hash[8:]))
}
