// Package runs writes the files of a run's folder, each either whole or not at all.
package runs

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"

	"github.com/parquet-go/parquet-go"

	"github.com/solarwar/solarwar/internal/config"
)

// Folder is where one run's results go.
type Folder string

// Create makes the folder. It refuses one that already holds any of the named files, so that no run overwrites another.
func (f Folder) Create(names ...string) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return config.Invalid("cannot make the output folder: %v", err)
	}
	for _, name := range names {
		if _, err := os.Lstat(filepath.Join(string(f), name)); err == nil {
			return config.Invalid("%s already holds %s; choose another folder, or remove it", f, name)
		}
	}
	return nil
}

// Write creates a file under a temporary name, and gives it its own once it is safely on disk.
func (f Folder) Write(name string, write func(io.Writer) error) error {
	file, err := os.CreateTemp(string(f), "."+name+".*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(write(file), file.Chmod(0o644), file.Sync(), file.Close()); err != nil {
		return fmt.Errorf("writing %s: %w", name, err)
	}
	return os.Rename(file.Name(), filepath.Join(string(f), name))
}

// JSON returns a function that writes a value as indented JSON.
func JSON(value any) func(io.Writer) error {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(value)
	}
}

// Column is a column of a table. A pointer type makes it nullable.
type Column struct {
	Name string
	Type reflect.Type
}

// Parquet returns a function that writes rows, each a value for every column, as a Parquet file.
func Parquet(columns []Column, rows func(yield func([]any) bool)) func(io.Writer) error {
	// A struct type keeps the columns in order, where a parquet.Group would sort them.
	fields := make([]reflect.StructField, len(columns))
	for i, c := range columns {
		fields[i] = reflect.StructField{Name: fmt.Sprint("F", i), Type: c.Type, Tag: reflect.StructTag(fmt.Sprintf("parquet:%q", c.Name))}
	}
	record := reflect.New(reflect.StructOf(fields))
	return func(w io.Writer) error {
		writer := parquet.NewWriter(w, parquet.SchemaOf(record.Interface()), parquet.Compression(&parquet.Zstd))
		for row := range rows {
			for i, value := range row {
				record.Elem().Field(i).Set(reflect.ValueOf(value))
			}
			if err := writer.Write(record.Interface()); err != nil {
				return err
			}
		}
		return writer.Close()
	}
}
