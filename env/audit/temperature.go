package audit

// Temperature returns that of an entity's hull, in K, or zero if it does not exist.
func (t Truth) Temperature(tag Tag) float64 {
	for _, e := range t.w.Entities.All() {
		if !e.Gone && e.Tag() == tag {
			return e.Heat.At(t.w.Now) / t.w.ArchetypeOf(e).HeatCapacity()
		}
	}
	return 0
}
