package kernel

import "unsafe"

// Prefetch asks the processor to start loading a slice into its cache. It changes nothing.
func Prefetch[T any](s []T) {
	if len(s) > 0 {
		prefetch(unsafe.Pointer(&s[0]), uintptr(len(s))*unsafe.Sizeof(s[0]))
	}
}
