package checkpoints

import (
	"bytes"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/solarwar/solarwar/env"
	"github.com/solarwar/solarwar/internal/fixture"
)

func small() *Checkpoint {
	return &Checkpoint{
		Header: Header{Format: Format, Scenario: "toy", Version: 1, Sides: map[string]*Side{"red": {
			Fields: []string{"a", "b", "c"}, Heads: []env.Head{{ID: "arms", Choices: []string{"hold", "fire"}}},
			Mean: []float32{0.1, 0, -3}, Scale: []float32{1, 2, 1e-7},
		}}},
		Tensors: map[string]Tensor{"red.w": {[]int{2, 3}, []float32{1, 2, 3, 4, 5, -6.5}}, "red.b": {[]int{2}, []float32{7, 8}}},
	}
}

func encoded(c *Checkpoint) []byte {
	var b bytes.Buffer
	fixture.Check(c.Write(&b))
	return b.Bytes()
}

func TestACheckpointComesBackAsItWasWritten(t *testing.T) {
	if back := fixture.Must(Decode(encoded(small()))); !reflect.DeepEqual(back, small()) || !bytes.Equal(encoded(back), encoded(small())) {
		t.Errorf("read %+v", back)
	}
}

func TestAFileThatIsNoCheckpointIsRefusedWithTheCause(t *testing.T) {
	whole, newer, infinite := encoded(small()), small(), small()
	newer.Format++
	infinite.Tensors["red.b"].Values[1] = float32(math.Inf(1))
	for cause, contents := range map[string][]byte{
		"not a whole safetensors file": whole[:len(whole)-1],
		"format 2":                     encoded(newer),
		"red.b holds +Inf":             encoded(infinite),
		"must be F32":                  bytes.Replace(whole, []byte("F32"), []byte("I32"), 1),
		`no "solarwar" entry`:          bytes.Replace(whole, []byte("solarwar"), []byte("lunarwar"), 1),
	} {
		if _, err := Decode(contents); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestEveryTensorOfADamagedFileThatIsAcceptedHasItsShape(t *testing.T) {
	fixture.Property(t, 3000, func(t *rapid.T) {
		contents := encoded(small())
		contents[rapid.IntRange(0, len(contents)-1).Draw(t, "where")] = rapid.SampledFrom([]byte("0139-,]}\x00\xff")).Draw(t, "byte")
		c, err := Decode(contents)
		if err != nil {
			return
		}
		for name, tensor := range c.Tensors {
			size := 1
			for _, n := range tensor.Shape {
				size *= n
			}
			if size != len(tensor.Values) {
				t.Fatalf("%s is %+v", name, tensor)
			}
		}
	})
}

func TestAMisfitIsRefusedWithWhatDiffers(t *testing.T) {
	for cause, change := range map[string]func(*env.SideSpec){
		"":                                   func(*env.SideSpec) {},
		"it plays red of toy, and not blue":  func(s *env.SideSpec) { s.ID = "blue" },
		`only the checkpoint has: ["c"]`:     func(s *env.SideSpec) { s.Fields = s.Fields[:2] },
		`only the scenario has: ["arms: x"]`: func(s *env.SideSpec) { s.Heads[0].Choices = append(s.Heads[0].Choices, "x") },
		`field 0 is "a" in the checkpoint`:   func(s *env.SideSpec) { slices.Reverse(s.Fields) },
	} {
		own := small().Sides["red"]
		side := &env.SideSpec{ID: "red", Fields: own.Fields, Heads: own.Heads}
		change(side)
		if _, err := small().For(side); (err == nil) != (cause == "") || err != nil && !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestAFolderGivesASidesOwnFileBeforeTheScenarios(t *testing.T) {
	folder := t.TempDir()
	for version, name := range []string{"toy", "toy.blue"} {
		c := small()
		c.Version = version
		fixture.Check(os.WriteFile(filepath.Join(folder, name+Extension), encoded(c), 0o644))
	}
	if red, blue := fixture.Must(Find(folder, "toy", "red")), fixture.Must(Find(folder, "toy", "blue")); red.Version != 0 || blue.Version != 1 {
		t.Errorf("found the versions %d and %d", red.Version, blue.Version)
	}
}

func TestShippedFilesAreUnderAMegabyte(t *testing.T) {
	for _, name := range fixture.Must(fs.Glob(shipped, "*")) {
		if size := len(fixture.Must(ShippedFile(name))); size >= 1e6 {
			t.Errorf("%s has %d bytes", name, size)
		}
	}
}
