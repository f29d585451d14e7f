package scenarios

import (
	"embed"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/internal/config"
)

//go:embed bundled/*.yaml library/*.yaml
var embedded embed.FS

// maxFiles limits what one scenario may include, directly or not.
const maxFiles = 64

// Files are everything that a scenario is loaded from, so that another process can load the same
// one without a file system.
type Files struct {
	Root      string            // a bundled scenario's name, or a key of Contents
	Contents  map[string][]byte // by slash-separated path
	Overrides []string          // each PATH=VALUE
}

// Bundled returns the ids of the bundled scenarios.
func Bundled() []string { return embeddedNames("bundled") }

// Libraries returns the names of the bundled files that a scenario can include.
func Libraries() []string { return embeddedNames("library") }

func embeddedNames(folder string) (names []string) {
	entries, _ := embedded.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), ".yaml"))
	}
	return names
}

// Text returns a bundled scenario or library as it is written.
func Text(name string) ([]byte, error) {
	if data, err := embedded.ReadFile("library/" + name + ".yaml"); err == nil {
		return data, nil
	}
	for _, id := range Bundled() {
		if name == id || strings.HasPrefix(name, id+"-v") {
			return embedded.ReadFile("bundled/" + id + ".yaml")
		}
	}
	return nil, config.Invalid("%s", config.Unknown("bundled file", name, slices.Concat(Bundled(), Libraries())))
}

// Load reads a bundled scenario by its name, with or without its version, or a file by its path.
func Load(name string, overrides ...string) (*Scenario, error) {
	l := loader{Files{filepath.ToSlash(name), map[string][]byte{}, overrides}, config.ReadFile, nil}
	return l.scenario()
}

// Load reads the scenario from these contents and the bundled files alone.
func (f Files) Load() (*Scenario, error) {
	l := loader{f, notGiven, nil}
	return l.scenario()
}

func notGiven(name string) ([]byte, error) {
	return nil, config.Invalid("cannot read %s: its contents were not given", name)
}

// ErrLibrary is the error of loading a sound library file as if it were a scenario.
var ErrLibrary = config.Invalid("this is a library of technologies and archetypes, not a scenario")

type loader struct {
	Files
	read   func(name string) ([]byte, error)
	opened []string
}

func (l *loader) scenario() (*Scenario, error) {
	root, err := l.open(l.Root, config.Position{})
	if err != nil {
		return nil, err
	}
	for _, override := range l.Overrides {
		if err := root.Set(override); err != nil {
			return nil, err
		}
	}

	s := &Scenario{Files: l.Files}
	library := root.Get("scenario") == nil && root.Get("entities") == nil
	if library {
		s.Class = "P4"
		s.Places, err = root.Decode(&s.Library)
	} else {
		s.Places, err = root.Decode(s)
	}
	if err != nil {
		return nil, err
	}
	r := resolver{Scenario: s}
	if r.library(root); r.err == nil && library {
		return nil, fmt.Errorf("%s: %w", l.Root, ErrLibrary)
	}
	if r.err == nil {
		r.scenario()
	}
	if r.err == nil && !config.IsPath(l.Root) && l.Root != s.ID && l.Root != s.Name() {
		r.err = config.Invalid("%s", config.Unknown("version", l.Root, []string{s.Name()}))
	}
	if r.err != nil {
		return nil, r.err
	}
	return s, nil
}

// open parses a file and folds in what it includes. from is where it was asked for.
func (l *loader) open(name string, from config.Position) (*config.Node, error) {
	if l.opened = append(l.opened, name); len(l.opened) > maxFiles {
		return nil, from.Errorf("more than %d files are included", maxFiles)
	}
	data, err := l.contents(name)
	if err != nil {
		return nil, from.Errorf("%v", err)
	}
	root, err := config.Parse(name, data)
	if err != nil {
		return nil, err
	}

	var includes []string
	places, err := root.Get("include").Decode(&includes)
	if err != nil {
		return nil, err
	}
	for i, include := range slices.Backward(includes) {
		if config.IsPath(include) && !path.IsAbs(include) {
			include = path.Join(path.Dir(name), include)
		}
		if slices.Contains(l.opened, include) {
			continue
		}
		library, err := l.open(include, places[&includes[i]])
		if err != nil {
			return nil, err
		}
		if _, err := library.Decode(new(Library)); err != nil {
			return nil, err
		}
		for _, key := range []string{"sources", "provenance", "technologies", "archetypes"} {
			root.Prepend(key, library)
		}
	}
	return root, nil
}

func (l *loader) contents(name string) ([]byte, error) {
	if !config.IsPath(name) {
		return Text(name)
	}
	if data, ok := l.Contents[name]; ok {
		return data, nil
	}
	data, err := l.read(name)
	if err != nil {
		return nil, err
	}
	l.Contents[name] = data
	return data, nil
}
