package env

// showState writes what one world's seats now see.
func (v *Vector) showState(f *Frame, world int) {
	e := v.envs[world]
	f.EpisodeSeed[world], f.Steps[world] = e.Seed().N, int32(e.Steps())
	if v.layout.State != nil {
		e.State(part(f.State, world, len(v.layout.State)))
	}
	for i, seats := range v.groups {
		g, side := &f.Groups[i], seats[0].Side
		fields, choices := len(side.Fields), side.MaskSize()
		for s, seat := range seats {
			row := world*len(seats) + s
			g.Alive[row] = bit(e.Observe(seat, part(g.Observations, row, fields), part(g.ActionMask, row, choices), part(g.PermitMask, row, choices)))
		}
	}
}

// showResult writes one world's flags and, if it has just been stepped, its rewards and costs.
func (v *Vector) showResult(f *Frame, world int, stepped bool) {
	e := v.envs[world]
	f.Terminated[world], f.Truncated[world], f.Ending[world], f.Digest[world] = bit(e.Terminated()), bit(e.Truncated()), int32(e.Ending()), 0
	for i, seats := range v.groups {
		g, side := &f.Groups[i], seats[0].Side
		outcome := part(g.Outcome, world, len(side.Outcome))
		g.Reward[world], g.Score[world] = 0, 0
		clear(outcome)
		for question := range side.Questions {
			g.ForecastTruth[world*len(side.Questions)+question] = bit(e.Done() && e.Answer(side, question))
		}
		if stepped {
			g.Reward[world] = float32(e.Reward(side))
		}
		if e.Done() {
			f.Digest[world], g.Score[world] = uint64(e.Digest()), float32(e.Score(side))
			for term := range outcome {
				outcome[term] = float32(e.Outcome(side, term))
			}
		}
		for s, seat := range seats {
			var conduct Conduct
			if stepped {
				conduct = e.Conduct(seat)
			}
			row := world*len(seats) + s
			copy(part(g.Cost, row, len(conduct.Breaches)), conduct.Breaches[:])
			g.Refused[row], g.Unavailable[row] = conduct.Refused, conduct.Unavailable
		}
	}
}

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}
