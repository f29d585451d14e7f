package world

import "github.com/solarwar/solarwar/internal/reuse"

// CopyFrom makes the state equal to another, and shares no memory with it.
func (s *State) CopyFrom(other *State) {
	s.Core = other.Core
	s.Entities.CopyFrom(&other.Entities)
	s.Phases.CopyFrom(&other.Phases)
	s.Letters.CopyFrom(&other.Letters)
	s.Deliveries.CopyFrom(&other.Deliveries)
	s.Sightings.CopyFrom(&other.Sightings)
	s.Pulses.CopyFrom(&other.Pulses)
	s.Parcels.CopyFrom(&other.Parcels)
	reuse.Copy(&s.Queue, other.Queue)
	reuse.Copy(&s.Plants, other.Plants)
	reuse.Copy(&s.Posts, other.Posts)
	reuse.Copy(&s.Chart, other.Chart)
	reuse.Copy(&s.IdleMinds, other.IdleMinds)
	reuse.Copy(&s.IdlePlants, other.IdlePlants)
	reuse.Copy(&s.Estates, other.Estates)
	reuse.Copy(&s.IdleEstates, other.IdleEstates)
	reuse.Copy(&s.Staffs, other.Staffs)
	reuse.Copy(&s.Realms, other.Realms)

	// The beliefs past the end keep their memory for later.
	s.Minds = reuse.Resized(s.Minds, len(other.Minds))
	for i := range s.Minds {
		s.Minds[i].CopyFrom(&other.Minds[i])
	}
}
