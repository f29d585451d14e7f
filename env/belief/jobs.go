package belief

// Job is a customer's need for energy.
type Job struct {
	Serial     uint32  // counts its jobs from 1
	Forecast   bool    // the need and the value are its own estimates
	Opens, Due float64 // s
	Need       float64 // J still wanted
	Value      float64
	Sent       float64 // when this was so, s
}

// Wanted reports whether the job still needs energy, and is not past its deadline.
func (j *Job) Wanted(now float64) bool { return j.Need > 0 && j.Due > now }

// Owed returns the energy, in J, that a site's job still needs once the beams known to be on their way have arrived.
func (v *View) Owed(site int) float64 {
	job := &v.Jobs[site]
	owed, since := job.Need, max(job.Sent, job.Opens)
	for i := 0; i < len(v.Shots) && owed > 0; i++ {
		if shot := &v.Shots[i]; int(shot.Site) == site && shot.Arrival > since && shot.Arrival <= job.Due {
			owed -= float64(shot.Energy)
		}
	}
	return max(0, owed)
}
