package env_test

import (
	"reflect"
	"testing"

	"github.com/solarwar/solarwar/env"
)

func TestSetsGatherEachMembersFieldsAndChoices(t *testing.T) {
	side := env.SideSpec{
		Fields: []string{"own.time", "track0.range", "track1.range", "threat0.miss", "threat1.miss", "sector0.surveyed"},
		Heads:  []env.Head{{Choices: []string{"hold", "fire at track 0", "fire at track 1"}}, {Choices: []string{"hold", "stare at track 0", "stare at track 1"}}},
	}
	want := []env.Set{{Name: "track", Members: []string{"0", "1"}, Fields: [][]int{{1, 3}, {2, 4}}, Choices: [][]int{{1, 4}, {2, 5}}}}
	if got := side.Sets(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	if side.Heads[1].Choices = side.Heads[1].Choices[:2]; side.Sets() != nil {
		t.Error("members with different choices make a set")
	}
}
