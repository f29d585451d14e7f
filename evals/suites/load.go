package suites

import (
	"embed"
	"os"
	"strings"

	"github.com/solarwar/solarwar/internal/config"
)

//go:embed *.yaml
var embedded embed.FS

// Bundled returns the ids of the bundled suites.
func Bundled() (ids []string) {
	files, _ := embedded.ReadDir(".")
	for _, file := range files {
		ids = append(ids, strings.TrimSuffix(file.Name(), ".yaml"))
	}
	return ids
}

// Text returns a suite as it is written: a bundled one by its name, with or without a version, or a file by its path.
func Text(name string) ([]byte, error) {
	if config.IsPath(name) {
		return config.ReadFile(name)
	}
	for _, id := range Bundled() {
		if name == id || strings.HasPrefix(name, id+"-v") {
			return embedded.ReadFile(id + ".yaml")
		}
	}
	return nil, config.Invalid("%s", config.Unknown("suite", name, Bundled()))
}

func parse(name string) (*config.Node, error) {
	text, err := Text(name)
	if err != nil {
		return nil, err
	}
	return config.Parse(name, text)
}

// Is reports whether a name or a path is meant as a suite, sound or not. A pipe never is, since
// looking into it would use it up.
func Is(name string) bool {
	if config.IsPath(name) {
		if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() {
			return false
		}
	}
	root, err := parse(name)
	return err == nil && (root.Has("suite") || root.Has("entries") && !root.Has("scenario"))
}

// Load reads a suite, named as for [Text]. It leaves the entries' scenarios to [Suite.Each].
func Load(name string) (*Suite, error) {
	root, err := parse(name)
	if err != nil {
		return nil, err
	}
	s, err := decode(name, root)
	if err == nil && !config.IsPath(name) && name != s.ID && name != s.Name() {
		return nil, config.Invalid("%s", config.Unknown("version", name, []string{s.Name()}))
	}
	return s, err
}
