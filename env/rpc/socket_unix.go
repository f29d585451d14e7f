//go:build unix

package rpc

import (
	"net"
	"syscall"
)

// listenPrivately narrows the umask, since a socket is open to others between its creation and a chmod.
func listenPrivately(path string) (net.Listener, error) {
	defer syscall.Umask(syscall.Umask(0o077))
	return net.Listen("unix", path)
}
