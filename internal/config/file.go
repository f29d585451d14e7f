package config

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"
)

// IsPath tells a file's path from a bundled name, which has no dot or slash.
func IsPath(name string) bool { return strings.ContainsAny(name, `./\`) }

// ReadFile reads no more of a user's file than [Parse] needs to accept or refuse it.
func ReadFile(name string) (data []byte, err error) {
	file, err := os.Open(name)
	if err == nil {
		defer file.Close()
		data, err = io.ReadAll(io.LimitReader(file, MaxBytes+1))
	}
	if failure, failed := errors.AsType[*fs.PathError](err); failed {
		return nil, Invalid("cannot read %s: %v", name, failure.Err)
	}
	return data, err
}
