package rpc

import (
	"github.com/edsrzf/mmap-go"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/solarwar/solarwar/env"
)

// sharedFrame is a frame in memory that the client reads directly, which spares a large batch the
// four copies that a socket makes.
type sharedFrame struct {
	frame *env.Frame
	close func()
}

func (s *Server) share(layout *env.Layout) (*sharedFrame, error) {
	file := s.config.SharedFrames
	if file == nil || !s.sharing.TryLock() {
		return nil, status.Error(codes.FailedPrecondition, "this server has no shared frames, or another stream is using them")
	}
	var memory mmap.MMap
	err := file.Truncate(int64(layout.FrameSize()))
	if err == nil {
		memory, err = mmap.Map(file, mmap.RDWR, 0)
	}
	if err != nil {
		s.sharing.Unlock()
		return nil, err
	}
	return &sharedFrame{layout.FrameIn(memory), func() {
		_ = memory.Unmap() // it fails only for memory that is not mapped
		s.sharing.Unlock()
	}}, nil
}
