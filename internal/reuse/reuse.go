// Package reuse gives a slice a new length in the memory that it already has, so that a loop
// stops allocating once its buffers have grown.
package reuse

import "slices"

// Resized returns s with n elements, for a caller that will overwrite them.
func Resized[T any](s []T, n int) []T { return slices.Grow(s[:0], n)[:n] }

// Zeroed returns s with n zero elements.
func Zeroed[T any](s []T, n int) []T {
	s = Resized(s, n)
	clear(s)
	return s
}

// Filled returns s with n copies of a value.
func Filled[T any](s []T, n int, value T) []T {
	s = Resized(s, n)
	for i := range s {
		s[i] = value
	}
	return s
}

// Copy makes a slice equal to another, in its own memory.
func Copy[S ~[]T, T any](to *S, from S) { *to = append((*to)[:0], from...) }
