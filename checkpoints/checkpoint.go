// Package checkpoints reads and writes policies as safetensors files, and holds the shipped ones.
package checkpoints

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/nlpodyssey/safetensors"

	"github.com/solarwar/solarwar/env"
)

// Format is the version of the header and of the tensors' names.
const Format = 1

// metadataKey is where a file's metadata holds the header, as JSON.
const metadataKey = "solarwar"

// Checkpoint is a policy for one or more sides of a scenario.
type Checkpoint struct {
	Header
	Tensors map[string]Tensor
}

// Header says what a checkpoint's networks read and write, and how they were made.
type Header struct {
	Format    int              `json:"format"`
	Scenario  string           `json:"scenario"`
	Version   int              `json:"version"`
	RulesHash string           `json:"rules_hash"`
	Sides     map[string]*Side `json:"sides"`
	Training  json.RawMessage  `json:"training,omitempty"` // the trainer's own record, with its seed and settings
}

// Side describes one side's network. Its sizes are those of its tensors.
type Side struct {
	Fields    []string   `json:"fields"`
	Heads     []env.Head `json:"heads"`
	Questions []string   `json:"questions"` // that it forecasts

	Observe    string `json:"observe"`    // belief, masks or blind
	Mask       string `json:"mask"`       // permit or action: the one that it chooses within
	Activation string `json:"activation"` // relu or tanh

	// The network reads (input − mean) × scale.
	Mean  []float32 `json:"mean"`
	Scale []float32 `json:"scale"`

	Sets []env.Set `json:"sets"` // that it treats as such
}

// Tensor is a row-major array.
type Tensor struct {
	Shape  []int
	Values []float32
}

// Write encodes the checkpoint. Equal checkpoints give equal bytes.
func (c *Checkpoint) Write(w io.Writer) error {
	header, err := json.Marshal(c.Header)
	if err != nil {
		return err
	}
	views := map[string]safetensors.TensorView{}
	for name, t := range c.Tensors {
		shape := make([]uint64, len(t.Shape))
		for i, n := range t.Shape {
			shape[i] = uint64(n)
		}
		data, _ := binary.Append(nil, binary.LittleEndian, t.Values) // which fails only for other types
		if views[name], err = safetensors.NewTensorView(safetensors.F32, shape, data); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return safetensors.SerializeToWriter(views, map[string]string{metadataKey: string(header)}, w)
}

// Decode reads the contents of a file.
func Decode(contents []byte) (*Checkpoint, error) {
	length, metadata, err := safetensors.ReadMetadata(contents)
	if err != nil {
		return nil, fmt.Errorf("not a whole safetensors file: %w", err)
	}
	header, found := metadata.Metadata()[metadataKey]
	if !found {
		return nil, fmt.Errorf("its metadata has no %q entry; save it with solarwar.torch or solarwar.checkpoint", metadataKey)
	}
	c := &Checkpoint{Tensors: map[string]Tensor{}}
	if err := json.Unmarshal([]byte(header), &c.Header); err != nil {
		return nil, fmt.Errorf("its %q metadata: %w", metadataKey, err)
	}
	if c.Format != Format {
		return nil, fmt.Errorf("it has format %d, and this program reads format %d", c.Format, Format)
	}
	for name, info := range metadata.Tensors() {
		if c.Tensors[name], err = decodeTensor(info, contents[8+length:]); err != nil {
			return nil, fmt.Errorf("the tensor %s %w", name, err)
		}
	}
	return c, nil
}

func decodeTensor(info *safetensors.TensorInfo, data []byte) (t Tensor, err error) {
	if info.DType != safetensors.F32 {
		return t, fmt.Errorf("is %s, and must be F32", info.DType)
	}
	for _, n := range info.Shape {
		t.Shape = append(t.Shape, int(n))
	}
	data = data[info.DataOffsets[0]:info.DataOffsets[1]]
	t.Values = make([]float32, len(data)/4)
	if _, err := binary.Decode(data, binary.LittleEndian, t.Values); err != nil {
		return t, err
	}
	if i := slices.IndexFunc(t.Values, func(x float32) bool { return !(math.Abs(float64(x)) <= math.MaxFloat32) }); i >= 0 {
		return t, fmt.Errorf("holds %v", t.Values[i])
	}
	return t, nil
}
