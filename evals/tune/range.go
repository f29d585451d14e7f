package tune

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/units"
)

// Range is the values that one numeric option of an agent may take.
type Range struct {
	Key       string
	Low, High float64 // in the unit
	Unit      string  // as the user wrote it; empty for a plain number

	whole bool
}

// ParseRange reads KEY=LOW..HIGH. The bounds may be in different units of one kind, as in 30s..5min.
func ParseRange(text string) (Range, error) {
	at := config.Position{File: text}
	key, bounds, _ := strings.Cut(text, "=")
	low, high, found := strings.Cut(bounds, "..")
	// A third dot could belong to either bound, and a comma or a bar would end the agent's option.
	if key = strings.TrimSpace(key); !found || key == "" || strings.HasPrefix(high, ".") || strings.ContainsAny(key, ",|") {
		return Range{}, at.Errorf("a range is KEY=LOW..HIGH, such as commit_at=30s..300s")
	}
	r := Range{Key: key, Unit: cmp.Or(units.Symbols(low), units.Symbols(high))}
	var lowErr, highErr error
	r.Low, lowErr = units.In(low, r.Unit)
	r.High, highErr = units.In(high, r.Unit)
	if err := cmp.Or(lowErr, highErr); err != nil {
		return Range{}, at.Errorf("%v", err)
	}
	if !(r.Low < r.High) {
		return Range{}, at.Errorf("the low bound must be below the high one")
	}
	return r, nil
}

// UnmarshalText is [ParseRange], for a flag.
func (r *Range) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRange(string(text))
	return err
}

// at returns the value at a share of the way through the range. It is rounded to a thousandth of the
// range or finer, so that what is printed is short, and is exactly what was played.
func (r Range) at(share float64) float64 {
	width := r.High - r.Low
	if r.whole {
		return min(r.Low+math.Floor(share*(width+1)), r.High)
	}
	grain := math.Pow10(int(math.Floor(math.Log10(width))) - 3)
	return min(max(math.Round((r.Low+share*width)/grain)*grain, r.Low), r.High)
}

func (r Range) format(value float64) string {
	return strconv.FormatFloat(value+0, 'g', 14, 64) + r.Unit // adding zero clears the sign of -0
}
