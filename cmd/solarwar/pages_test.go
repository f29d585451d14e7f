package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/agents"
	"github.com/solarwar/solarwar/cmd/solarwar/internal/describe"
	"github.com/solarwar/solarwar/cmd/solarwar/internal/picture"
	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/fixture"
	"github.com/solarwar/solarwar/scenarios"
)

// A generated block opens with a comment that holds its name and any settings, in YAML.
var generated = regexp.MustCompile(`(?s)(<!-- begin (\w+)(.*?)-->\n).*?(<!-- end -->)`)

// blocks are those that every page has, in any order.
var blocks = []string{"baseline", "draws", "figures", "picture", "reward", "rules", "spaces", "summary"}

const rewriteCommand = "go test ./cmd/solarwar -run TestTaskPages -rewrite"

func rewriting() bool { return flag.Lookup("rewrite").Value.String() == "true" || *figureSeeds > 0 }

// page is the manual's page for one bundled task.
type page struct {
	*testing.T
	game *env.Game
}

func TestTaskPages(t *testing.T) {
	for _, name := range scenarios.Bundled() {
		t.Run(name, func(t *testing.T) { page{t, fixture.Must(env.Load(name))}.check() })
	}
}

func (p page) path(extension string) string {
	return fixture.Path("docs/tasks/" + p.game.Spec.Scenario + extension)
}

func (p page) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p page) check() {
	written, err := os.ReadFile(p.path(".md"))
	p.must(err)
	var found, stale []string
	fresh := generated.ReplaceAllStringFunc(string(written), func(block string) string {
		match := generated.FindStringSubmatch(block)
		opening, name, settings, closing := match[1], match[2], match[3], match[4]
		made := opening + p.generate(name, settings) + closing
		if found = append(found, name); made != block {
			stale = append(stale, name)
		}
		return made
	})
	if slices.Sort(found); !slices.Equal(found, blocks) {
		p.Errorf("%s has the blocks %v, and needs %v", p.path(".md"), found, blocks)
	}
	if rewriting() {
		p.must(os.WriteFile(p.path(".md"), []byte(fresh), 0o644))
	} else if stale != nil {
		p.Errorf("%s has stale blocks, %v: run %s", p.path(".md"), stale, rewriteCommand)
	}
}

func (p page) generate(block, settings string) string {
	switch block {
	case "picture":
		return p.picture(settings)
	case "figures":
		return describe.Markdown(p.figures(settings).sections()...)
	}
	return describe.Markdown(slices.DeleteFunc(describe.Game(p.game), func(s describe.Section) bool { return s.Topic != block })...)
}

func (p page) decode(block, settings string, into any) {
	node, err := config.Parse(p.path(".md")+", "+block, []byte(settings))
	p.must(err)
	_, err = node.Decode(into)
	p.must(err)
}

// picture checks what the drawing was made from, and not its bytes, which differ between platforms.
func (p page) picture(text string) string {
	var settings picture.Settings
	p.decode("picture", text, &settings)
	svg, err := picture.Draw(p.game, &settings)
	p.must(err)
	digest := sha256.Sum256(fmt.Append(nil, settings))
	stamp := fmt.Appendf(nil, "<!-- rules %s, agents %d, settings %x -->\n", p.game.Spec.RulesHash, agents.Revision, digest[:4])
	if rewriting() {
		p.must(os.WriteFile(p.path(".svg"), append(svg, stamp...), 0o644))
	}
	saved, err := os.ReadFile(p.path(".svg"))
	if err != nil || !bytes.HasSuffix(saved, stamp) {
		p.Errorf("%s is missing or stale: run %s", p.path(".svg"), rewriteCommand)
	}
	const most = 40_000
	if len(saved) > most {
		p.Errorf("%s has %d bytes, which is over %d: show less", p.path(".svg"), len(saved), most)
	}

	var titles []string
	for _, panel := range settings.Panels {
		titles = append(titles, panel.Title)
	}
	return fmt.Sprintf("![%s.](%s.svg)\n", strings.Join(titles, ". "), p.game.Spec.Scenario)
}

func TestDescribePrintsTheTablesOfAPage(t *testing.T) {
	stdout, _, status := solarwar("describe", "search", "--markdown")
	if spaces := (page{t, fixture.Must(env.Load("search"))}).generate("spaces", ""); status != done || !strings.Contains(stdout, spaces) {
		t.Errorf("status %d, and\n%s\nlacks\n%s", status, stdout, spaces)
	}
	refuses(t, map[string]string{"describe search --markdown --json": "not both"})
}
