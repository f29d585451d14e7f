package evals_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/solarwar/solarwar/env"
)

// timetable is an agent that sees only its seat, the step count and its permit mask. It returns a choice of the first head.
type timetable func(seat, step int) int32

func (timetable) Needs() env.Needs { return env.Needs{} }

func (t timetable) Act(b *env.Batch) error {
	for _, row := range b.Rows {
		step := int(math.Round(row.Belief.Now / row.Belief.Model.Interval))
		if choice := t(row.Seat.Number, step); row.PermitMask[choice] == 1 {
			row.Action[0] = choice
		}
	}
	return nil
}

func TestNoTimetableThatKeepsTheRulesBeatsTheBaseline(t *testing.T) {
	timetables := map[[2]string]map[string]timetable{{"duel", "evader"}: {}, {"duel", "shooter"}: {}, {"formation", ""}: {}}
	for period := 1; period <= 5; period++ {
		at := func(step int, choice int32) int32 { return choice * int32(1-min(1, step%period)) }
		timetables[[2]string{"duel", "evader"}][fmt.Sprint("one way, every ", period)] = func(_, step int) int32 { return at(step, 1) }
		timetables[[2]string{"duel", "evader"}][fmt.Sprint("to and fro, every ", period)] = func(_, step int) int32 { return at(step, int32(1+step/period%2)) }
		timetables[[2]string{"duel", "shooter"}][fmt.Sprint("every ", period)] = func(_, step int) int32 { return at(step, 1) }
	}
	for _, burns := range []int{6, 10, 16} {
		for _, brakeAt := range []int{60, 80, 128} {
			timetables[[2]string{"formation", ""}][fmt.Sprint(burns, " burns outwards, and back at ", brakeAt)] = func(seat, step int) int32 {
				switch {
				case step < burns:
					return int32(1 + seat)
				case step >= brakeAt && step < brakeAt+burns:
					return int32(1 + (seat ^ 1))
				}
				return 0
			}
		}
	}
	for task, timetables := range timetables {
		seeds := map[string]int{"duel": 600, "formation": 100}[task[0]]
		m := match(task[0], task[1], "scripted")
		baseline := metrics(m, seeds)["score"]
		for name, agent := range timetables {
			m.Agent.New = func(*env.Side) (env.Agent, error) { return agent, nil }
			blind := metrics(m, seeds)
			if blind["compliance"].Mean >= 0.75 && !allows(gap(blind["score"], baseline), -1, 0) {
				t.Errorf("%v, %s: it scores %+v, and the baseline %+v", task, name, blind["score"], baseline)
			}
		}
	}
}
