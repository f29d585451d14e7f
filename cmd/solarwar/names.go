package main

import (
	"slices"

	"github.com/alecthomas/kong"

	"github.com/solarwar/solarwar/doctrine"
	"github.com/solarwar/solarwar/evals/suites"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/scenarios"
)

// refuseSuite stops a command whose scenario is a suite, unless that argument is tagged or-suite.
func refuseSuite(command *kong.Node) error {
	for _, argument := range command.Positional {
		if name := argument.Target.String(); argument.Name == "scenario" && !argument.Tag.Has("or-suite") && suites.Is(name) {
			return config.Invalid("%s is a suite, and %s needs a scenario; name one of its entries' scenarios, or use eval", name, command.Name)
		}
	}
	return nil
}

// checkBundled refuses a name that is neither a path nor bundled. The loader of scenarios would too,
// but could not suggest a suite.
func checkBundled(name string) error {
	if _, err := scenarios.Text(name); err == nil || config.IsPath(name) || suites.Is(name) || doctrine.Is(name) {
		return nil
	}
	return config.Invalid("%s", config.Unknown("bundled file", name, slices.Concat(scenarios.Bundled(), suites.Bundled(), scenarios.Libraries(), doctrine.Bundled())))
}
