package config

import (
	"reflect"
	"slices"
	"strings"

	"github.com/solarwar/solarwar/internal/rng"
	"github.com/solarwar/solarwar/internal/units"
)

// Places remembers where each decoded value was written, by the value's address. A field that was
// left out has the position of its mapping.
type Places map[any]Position

// Decode fills the struct that out points to. A nil node decodes as an empty mapping.
//
// A field is read if it has a yaml tag, and is required unless it is a pointer or a slice, has a
// default, or is tagged optional. Further tags constrain it, or each of its elements:
//
//	unit:"m/s"        its SI unit; the key may instead carry the unit as a suffix, on a bare number
//	range:"(0,1]"     its allowed interval; [0,∞) if absent, and an empty end is unbounded
//	default:"8 s"     its value when left out
//	oneof:"a b"       its allowed words
//
// A string field named ID must be a short plain name that is unique in its list.
func (n *Node) Decode(out any) (Places, error) {
	if n == nil {
		n = &Node{kind: null}
	}
	places := Places{}
	return places, places.value(n, reflect.ValueOf(out).Elem(), field{name: n.key})
}

// field is how one struct field is written.
type field struct {
	reflect.StructTag
	name string
	bare bool // the key carries the unit
}

func (f field) optional() bool { return strings.HasSuffix(f.Get("yaml"), ",optional") }

func (f field) errorf(n *Node, format string, args ...any) error {
	if f.name == "" {
		return n.Errorf(format, args...)
	}
	return n.Errorf("%s: "+format, append([]any{f.name}, args...)...)
}

func (p Places) value(n *Node, v reflect.Value, f field) (err error) {
	p[v.Addr().Interface()] = n.Position
	switch out := v.Addr().Interface().(type) {
	case **Node:
		*out = n
		return nil
	case *Entry:
		return out.read(n, f)
	case *rng.Dist:
		*out, err = p.distribution(n, f)
		return err
	}

	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return p.value(n, v.Elem(), f)
	case reflect.Struct:
		return p.fields(n, v, f)
	case reflect.Slice, reflect.Array:
		return p.elements(n, v, f)
	default:
		return readScalar(n, v, f)
	}
}

func (p Places) elements(n *Node, v reflect.Value, f field) error {
	switch {
	case n.kind != list && n.kind != null:
		return f.errorf(n, "expected a list, such as [a, b]")
	case v.Kind() == reflect.Array && len(n.items) != v.Len():
		return f.errorf(n, "expected %d values, not %d", v.Len(), len(n.items))
	case v.Kind() == reflect.Slice && len(n.items) > 0:
		v.Set(reflect.MakeSlice(v.Type(), len(n.items), len(n.items)))
	}
	seen := map[string]Position{}
	for i, item := range n.items {
		if err := p.value(item, v.Index(i), f); err != nil {
			return err
		}
		id := item.Get("id")
		if v.Index(i).Kind() == reflect.String {
			id = item
		}
		if id == nil {
			continue
		}
		if first, repeated := seen[id.text]; repeated {
			return f.errorf(id, "duplicate id %q, first used at %s:%d", id.text, first.File, first.Line)
		}
		seen[id.text] = id.Position
	}
	return nil
}

func (p Places) fields(n *Node, v reflect.Value, outer field) error {
	if n.kind != mapping && n.kind != null {
		return outer.errorf(n, "expected keys and values")
	}
	declared := tagged(v.Type())
	known := make([]string, len(declared))
	for i, s := range declared {
		known[i], _, _ = strings.Cut(s.Tag.Get("yaml"), ",")
	}

	given := make([]bool, len(known))
	for _, item := range n.items {
		i := slices.Index(known, item.key)
		bare := i < 0
		for j := 0; i < 0 && j < len(known); j++ {
			if unit := declared[j].Tag.Get("unit"); unit != "" && item.key == known[j]+units.Suffix(unit) {
				i = j
			}
		}
		switch {
		case i < 0:
			return item.Errorf("%s", Unknown("key", item.key, known))
		case given[i]:
			return item.Errorf("%s is set twice, with and without its unit as a suffix", known[i])
		}
		given[i] = true
		if err := p.value(item, v.FieldByIndex(declared[i].Index), field{declared[i].Tag, item.key, bare}); err != nil {
			return err
		}
	}
	for i, s := range declared {
		if !given[i] {
			if err := p.omitted(n, v.FieldByIndex(s.Index), field{StructTag: s.Tag, name: known[i]}); err != nil {
				return err
			}
		}
	}
	return nil
}

// tagged lists a struct's fields that have a yaml tag, and those of the untagged structs that it embeds.
func tagged(t reflect.Type) (fields []reflect.StructField) {
	for s := range t.Fields() {
		if s.Tag.Get("yaml") != "" {
			fields = append(fields, s)
		} else if s.Anonymous && s.Type.Kind() == reflect.Struct {
			for _, inner := range tagged(s.Type) {
				inner.Index = slices.Concat(s.Index, inner.Index)
				fields = append(fields, inner)
			}
		}
	}
	return fields
}

func (p Places) omitted(parent *Node, v reflect.Value, f field) error {
	if text, ok := f.Lookup("default"); ok {
		n := &Node{Position: parent.Position, text: text}
		if text == "{}" {
			n.kind = mapping
		}
		return p.value(n, v, f)
	}
	if v.Kind() != reflect.Pointer && v.Kind() != reflect.Slice && !f.optional() {
		return parent.Errorf("missing key %q", f.name)
	}
	p[v.Addr().Interface()] = parent.Position
	return nil
}
