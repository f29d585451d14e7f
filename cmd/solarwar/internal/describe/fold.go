package describe

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var token = regexp.MustCompile(`(?s)\d+|[\pL_]+|.`)

// fold writes like names once, with what differs in braces: "track{0…11}", or "is.{warhead, decoy}".
func fold(names []string) string {
	if len(names) == 1 {
		return names[0]
	}
	tokens := make([][]string, len(names))
	for i, name := range names {
		tokens[i] = token.FindAllString(name, -1)
	}
	// The end is taken first, so that an optional phrase keeps the word before it: "{lase, lase east of} track 0".
	var prefix, suffix string
	for shared(tokens, func(t []string) string { return t[len(t)-1] }) {
		suffix = tokens[0][len(tokens[0])-1] + suffix
		for i, t := range tokens {
			tokens[i] = t[:len(t)-1]
		}
	}
	for shared(tokens, func(t []string) string { return t[0] }) {
		prefix += tokens[0][0]
		for i, t := range tokens {
			tokens[i] = t[1:]
		}
	}
	middles := make([]string, len(names))
	for i, t := range tokens {
		middles[i] = strings.Join(t, "")
	}
	if counts(middles) {
		return prefix + "{" + middles[0] + "…" + middles[len(middles)-1] + "}" + suffix
	}
	return prefix + "{" + strings.Join(middles, ", ") + "}" + suffix
}

// shared reports whether all names have the same token at one end, and can spare it.
func shared(names [][]string, end func([]string) string) bool {
	return !slices.ContainsFunc(names, func(name []string) bool { return len(name) < 2 || end(name) != end(names[0]) })
}

// counts reports whether the words are consecutive integers.
func counts(words []string) bool {
	first, _ := strconv.Atoi(words[0])
	for i, word := range words {
		if word != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

// runs yields each longest run of neighbours with the same key.
func runs[T any, K comparable](items []T, key func(T) K) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		for from, to := 0, 0; from < len(items); from = to {
			for to < len(items) && key(items[to]) == key(items[from]) {
				to++
			}
			if !yield(items[from:to]) {
				return
			}
		}
	}
}

// foldEach folds one name from each item.
func foldEach[T any](items []T, name func(T) string) string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return fold(names)
}

// indices prints the n that start at first.
func indices(first, n int) string {
	if n == 1 {
		return strconv.Itoa(first)
	}
	return strconv.Itoa(first) + "–" + strconv.Itoa(first+n-1)
}
