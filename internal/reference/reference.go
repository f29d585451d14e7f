// Package reference runs tests against the independently computed cases in testdata/reference.
package reference

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Outputs are a case's results, by the names that its file uses. Values are compared as JSON.
type Outputs map[string]any

type tolerance struct{ Rel, Abs float64 }

// Check calls compute on the input of every case in the named file, and compares each expected
// output within the file's tolerance. compute returns nil for a kind of case that is not its own.
func Check[Input any](t *testing.T, name string, compute func(Input) Outputs) {
	t.Helper()
	var file struct {
		Tolerance map[string]tolerance
		Cases     []struct {
			Input    Input
			Expected Outputs
		}
	}
	_, here, _, _ := runtime.Caller(0)
	data, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../testdata/reference", name+".json"))
	if err == nil {
		err = json.Unmarshal(data, &file)
	}
	if err != nil {
		t.Fatal(err)
	}

	checked := 0
	for i, c := range file.Cases {
		got := compute(c.Input)
		if got == nil {
			continue
		}
		checked++
		for field, want := range c.Expected {
			if !file.Tolerance[field].accepts(flatten(t, got[field]), flatten(t, want)) {
				t.Errorf("case %d: %s = %v, want %v", i, field, got[field], want)
			}
		}
	}
	if checked == 0 {
		t.Errorf("no case of %s was checked", name)
	}
}

// accepts compares by the Euclidean norm, which for a matrix is the Frobenius norm.
func (tol tolerance) accepts(got, want []float64) bool {
	if len(got) != len(want) {
		return false
	}
	var difference, size float64
	for i := range want {
		difference, size = math.Hypot(difference, got[i]-want[i]), math.Hypot(size, want[i])
	}
	return difference <= tol.Abs+tol.Rel*size
}

// flatten lists the numbers of a value in the order of its JSON form, with true as 1.
func flatten(t *testing.T, value any) (numbers []float64) {
	t.Helper()
	data, err := json.Marshal(value)
	var plain any
	if err == nil {
		err = json.Unmarshal(data, &plain)
	}
	if err != nil {
		t.Errorf("%v: %v", value, err)
	}
	switch x := plain.(type) {
	case float64:
		return []float64{x}
	case bool:
		if x {
			return []float64{1}
		}
		return []float64{0}
	case []any:
		for _, item := range x {
			numbers = append(numbers, flatten(t, item)...)
		}
	}
	return numbers
}
