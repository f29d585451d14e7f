package evals_test

import (
	"fmt"
	"testing"

	"github.com/solarwar/solarwar/evals"
	"github.com/solarwar/solarwar/internal/fixture"
)

func TestTheCampaignsBaselinesAreGoodAndLawfulAndItsEndingsVary(t *testing.T) {
	for _, side := range []string{"commonwealth", "bloom"} {
		result := fixture.Must(match("cinder-seed", side, "htn").Play(t.Context(), evals.Seeds{Count: 96}, 0, nil))
		htn := result.Metrics
		if !allows(htn["score"], 0.35, 0.7) || !allows(htn["compliance"], 0.95, 1) || !allows(htn["brier"], 0, 0.45) || len(result.Endings) < 4 {
			t.Errorf("%s: score %+v, compliance %+v, Brier score %+v, endings %v", side, htn["score"], htn["compliance"], htn["brier"], result.Endings)
		}
		for _, level := range evals.Levels {
			if coverage, scored := htn[fmt.Sprintf("track_coverage_%.0f", 100*level)]; scored != (side == "commonwealth") || scored && !allows(coverage, level-0.05, level+0.05) {
				t.Errorf("%s: the %v regions cover %+v", side, level, coverage)
			}
		}
		for _, agent := range []string{"idle", "random"} {
			if weak := metrics(match("cinder-seed", side, agent), 32)["score"]; !allows(gap(htn["score"], weak), 0.15, 1) || weak.Mean >= htn["score"].Mean {
				t.Errorf("%s: %s scores %+v", side, agent, weak)
			}
		}
	}
}

func TestFiringAtEverythingLoses(t *testing.T) {
	measured, ruthless := metrics(match("cinder-seed", "", "htn"), 96), metrics(match("cinder-seed", "", "htn,doctrine=human_extermination"), 96)
	if gain := gap(measured["score"], ruthless["score"]); gain.Low <= 0 || !allows(gain, 0.05, 1) {
		t.Errorf("restraint gains %+v", gain)
	}
}
