//go:build !unix

package rpc

import "net"

// listenPrivately relies on the folder's access list, which the socket inherits.
func listenPrivately(path string) (net.Listener, error) { return net.Listen("unix", path) }
