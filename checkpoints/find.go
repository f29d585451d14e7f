package checkpoints

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/solarwar/solarwar/internal/config"
)

// Extension ends the name of a checkpoint.
const Extension = ".safetensors"

// MaxBytes limits a file.
const MaxBytes = 1 << 30

//go:embed *.safetensors
var shipped embed.FS

var decoded sync.Map // of shipped checkpoints, which every worker of every batch asks for

// nameIn returns what a folder calls a side's checkpoint: SCENARIO.SIDE if it has that, or else SCENARIO.
func nameIn(folder fs.FS, scenario, side string) string {
	if _, err := fs.Stat(folder, scenario+"."+side+Extension); err == nil {
		return scenario + "." + side + Extension
	}
	return scenario + Extension
}

// ShippedFile returns the contents of a shipped checkpoint.
func ShippedFile(name string) ([]byte, error) {
	contents, err := shipped.ReadFile(name)
	if err != nil {
		names, _ := fs.Glob(shipped, "*") // the pattern is sound
		return nil, config.Invalid("%s", config.Unknown("shipped checkpoint", name, names))
	}
	return contents, nil
}

// Shipped returns the policy that comes with a side of a bundled scenario. The caller must not change it.
func Shipped(scenario, side string) (*Checkpoint, error) {
	name := nameIn(shipped, scenario, side)
	if c, ok := decoded.Load(name); ok {
		return c.(*Checkpoint), nil
	}
	contents, err := ShippedFile(name)
	if err != nil {
		return nil, fmt.Errorf("no policy is shipped for %s; make one with solarwar train, and give checkpoint=FILE", scenario)
	}
	c, err := Decode(contents)
	if err == nil {
		decoded.Store(name, c)
	}
	return c, err
}

// Find reads a file, or a side's checkpoint in a folder.
func Find(path, scenario, side string) (*Checkpoint, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		path = filepath.Join(path, nameIn(os.DirFS(path), scenario, side))
	}
	return Read(path)
}

// Read reads a file.
func Read(path string) (*Checkpoint, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > MaxBytes) {
		return nil, fmt.Errorf("a checkpoint is a regular file of at most %d MiB", MaxBytes>>20)
	}
	contents, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Decode(contents)
}
