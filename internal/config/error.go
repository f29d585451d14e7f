package config

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Position is a place in a user's input. Line is zero for input that has no lines, such as a flag.
type Position struct {
	File string
	Line int
}

// Errorf returns an [Error] at this position.
func (p Position) Errorf(format string, args ...any) error {
	return &Error{p, fmt.Sprintf(format, args...)}
}

// Error is a fault in what a user wrote, as opposed to a failure of the program or the machine.
type Error struct {
	Position
	Cause string
}

func (e *Error) Error() string {
	switch {
	case e.File == "":
		return e.Cause
	case e.Line == 0:
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// Invalid returns an [Error] with no position.
func Invalid(format string, args ...any) error { return Position{}.Errorf(format, args...) }

// IsInvalid reports whether err is, or wraps, an [Error].
func IsInvalid(err error) bool { return errors.As(err, new(*Error)) }

// Unknown says that a name is not among the known ones, and suggests the nearest or lists them.
func Unknown(kind, name string, known []string) string {
	const longest = 80
	if len(name) > longest {
		name = name[:longest] + "…"
	}
	message := fmt.Sprintf("unknown %s %q", kind, name)
	if len(known) == 0 {
		return message + "; there are none"
	}
	distance := func(s string) int { return levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(s)) }
	nearest := slices.MinFunc(known, func(a, b string) int { return distance(a) - distance(b) })
	if distance(nearest) <= 1+len(nearest)/4 {
		return fmt.Sprintf("%s; did you mean %q?", message, nearest)
	}
	if len(known) > 24 {
		known = append(known[:24:24], "…")
	}
	return message + "; expected one of " + strings.Join(known, ", ")
}
