package env

import "slices"

// Block returns the place, in the side's declared observation, of the block that writes a field.
func (s *Side) Block(field int) int {
	return slices.IndexFunc(s.blocks, func(b block) bool { return field < b.to })
}
