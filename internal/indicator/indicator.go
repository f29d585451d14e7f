// Package indicator lets a condition stand in a sum or a product.
package indicator

// Of returns 1 if the condition holds, and otherwise 0.
func Of(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}
