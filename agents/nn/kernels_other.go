//go:build !amd64

package nn

func vectorKernels() []kernels { return nil }
