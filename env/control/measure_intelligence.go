package control

import "github.com/solarwar/solarwar/env/belief"

// intelligence holds the measures that a seat takes with its own tracks.
var intelligence = map[string]*measureKind{
	"share_track": {
		belief.IntelligenceDesk, "share %s", atTracks, unmarked(belief.Withheld | belief.Dismissed),
		func(_ *Measure, o Office, slot int) { o.Share(slot) },
	},
	"withhold_track": {belief.IntelligenceDesk, "withhold %s", atTracks, unmarked(belief.Withheld), mark(belief.Withheld)},
	"mark_decoy":     {belief.IntelligenceDesk, "mark %s a decoy", atTracks, unmarked(belief.Dismissed), mark(belief.Dismissed)},
}

func unmarked(marks belief.Marks) func(*Measure, *belief.View, int) bool {
	return func(_ *Measure, v *belief.View, slot int) bool {
		return v.Tracks[slot].Confirmed && v.Staff.Dockets[slot].Marks&marks == 0
	}
}

func mark(marks belief.Marks) func(*Measure, Office, int) {
	return func(_ *Measure, o Office, slot int) { o.View().Docket(slot).Marks |= marks }
}
