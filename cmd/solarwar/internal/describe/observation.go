package describe

import (
	"fmt"
	"strings"

	"github.com/solarwar/solarwar/env"
)

// field is a name such as "track3.is.decoy" or "site.ark.range", split into what it is of and what it says.
type field struct {
	block        int
	object, name string
}

// object is all the fields of one thing.
type object struct {
	block, size  int
	name, fields string
}

// observation has a row for each run of objects with the same fields.
func observation(g *env.Game, side *env.Side) Section {
	t := table("spaces", fmt.Sprintf("An observation of `%s` has %d fields:", side.ID, len(side.Fields)), "Block", "Index", "Of", "Fields of each")
	blocks, first := g.Scenario.Sides[side.Knowledge.Side].Observation, 0
	for like := range runs(objects(g, side), func(o object) object { return object{block: o.block, fields: o.fields} }) {
		size := len(like) * like[0].size
		t.Add(code(blocks[like[0].block].Name), indices(first, size), code(foldEach(like, func(o object) string { return o.name })), like[0].fields)
		first += size
	}
	return t
}

func objects(g *env.Game, side *env.Side) (objects []object) {
	fields := make([]field, len(side.Fields))
	for i, name := range side.Fields {
		of, rest, _ := strings.Cut(name, ".")
		if site, said, nested := strings.Cut(rest, "."); nested && of != "own" {
			if _, err := g.Scenario.Site(site); err == nil {
				of, rest = of+"."+site, said
			}
		}
		fields[i] = field{side.Block(i), of, rest}
	}
	for own := range runs(fields, func(f field) field { return field{block: f.block, object: f.object} }) {
		var names []string
		for family := range runs(own, func(f field) string { return strings.Split(f.name, ".")[0] }) {
			names = append(names, foldEach(family, func(f field) string { return f.name }))
		}
		objects = append(objects, object{own[0].block, len(own), own[0].object, strings.Join(names, ", ")})
	}
	return objects
}
