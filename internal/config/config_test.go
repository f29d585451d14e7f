package config_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/solarwar/solarwar/internal/config"
	"github.com/solarwar/solarwar/internal/rng"
)

func Example() {
	var dish struct {
		Diameter float64  `yaml:"diameter" unit:"m" range:"(0,)"`
		Loss     rng.Dist `yaml:"loss" range:"[0,1]" default:"5%"`
		On       []string `yaml:"on"`
	}
	node, _ := config.Parse("dish.yaml", []byte("diameter: 0.06 km\non: [yes, no]"))
	_, err := node.Decode(&dish)
	fmt.Println(dish.Diameter, dish.Loss.Values, dish.On, err)

	node, _ = config.Parse("dish.yaml", []byte("on: []\ndiamter: 60 m"))
	_, err = node.Decode(&dish)
	fmt.Println(err)
	// Output:
	// 60 [0.05] [yes no] <nil>
	// dish.yaml:2: unknown key "diamter"; did you mean "diameter"?
}

func TestDocumentsPastTheLimitsAreRefused(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 8))
	}
	for name, text := range map[string]string{
		"aliases":       bomb,
		"self-alias":    "a: &a [*a]",
		"nesting":       strings.Repeat("[", 100) + strings.Repeat("]", 100),
		"size":          "#" + strings.Repeat(" ", config.MaxBytes),
		"nothing":       "",
		"two documents": "a: 1\n---\na: 2",
		"not text":      "a: \xff",
	} {
		if _, err := config.Parse("big.yaml", []byte(text)); !config.IsInvalid(err) || !strings.HasPrefix(err.Error(), "big.yaml:") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAPathPicksItemsByIDOnlyKeyOrIndex(t *testing.T) {
	node, _ := config.Parse("", []byte("list: [{id: a, x: 1}, {id: a.b, x: 2}, {only: {x: 3}}, 4]"))
	for _, override := range []string{"list.a.x=5", "list.a.b.x=6", "list.only.x=7", "list.3=[8]", "new.key=9"} {
		if err := node.Set(override); err != nil {
			t.Fatal(err)
		}
	}
	const want = `{"list":[{"id":"a","x":"5"},{"id":"a.b","x":"6"},{"only":{"x":"7"}},["8"]],"new":{"key":"9"}}`
	if got, _ := node.MarshalJSON(); string(got) != want {
		t.Errorf("got %s", got)
	}
}
