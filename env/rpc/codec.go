package rpc

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"sync"

	"google.golang.org/grpc/encoding"
	"google.golang.org/grpc/encoding/proto"
	"google.golang.org/grpc/mem"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/solarwar/solarwar/env"
	pb "github.com/solarwar/solarwar/env/rpc/solarwar/v1"
)

// codec is ordinary protobuf on the wire. It differs from the stock one in moving a frame's
// tensors, which are megabytes, straight from the worlds' memory and straight into the caller's.
type codec struct{ encoding.CodecV2 }

var frameCodec = codec{encoding.GetCodecV2(proto.Name)}

// The field numbers of PlayResponse.frame, Frame.tensors and Frame.final.
const (
	frameField   = 2
	tensorsField = 1
	finalField   = 2
)

// loan is a frame on its way out. gRPC sends after SendMsg has returned, so the frame is lent to
// it, and comes back to the pool once it has been written.
type loan struct {
	frame *env.Frame
	final []byte
	pool  *framePool
}

// framePool holds the frames of one batch that are not in use.
type framePool struct {
	layout *env.Layout
	mutex  sync.Mutex
	idle   []*env.Frame
}

func (p *framePool) borrow() *loan {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	l := &loan{pool: p}
	if last := len(p.idle) - 1; last >= 0 {
		l.frame, p.idle = p.idle[last], p.idle[:last]
	} else {
		l.frame = p.layout.NewFrame()
	}
	return l
}

// Put and Get make a loan the [mem.BufferPool] of its one buffer.
func (l *loan) Put(*[]byte) {
	l.pool.mutex.Lock()
	defer l.pool.mutex.Unlock()
	l.pool.idle = append(l.pool.idle, l.frame)
}

func (l *loan) Get(length int) *[]byte { return new(make([]byte, length)) }

func (c codec) Marshal(message any) (mem.BufferSlice, error) {
	l, ok := message.(*loan)
	if !ok {
		return c.CodecV2.Marshal(message)
	}
	var tail []byte
	final := l.final
	if len(final) > 0 {
		tail = fieldHeader(nil, finalField, len(final))
	}
	tensors := l.frame.Bytes
	inner := fieldHeader(nil, tensorsField, len(tensors))
	head := append(fieldHeader(nil, frameField, len(inner)+len(tensors)+len(tail)+len(final)), inner...)
	return mem.BufferSlice{mem.SliceBuffer(head), mem.NewBuffer(&tensors, l), mem.SliceBuffer(tail), mem.SliceBuffer(final)}, nil
}

func fieldHeader(data []byte, field protowire.Number, length int) []byte {
	return protowire.AppendVarint(protowire.AppendTag(data, field, protowire.BytesType), uint64(length))
}

// reply is a response on its way in. If it is a frame, its tensors go into the given one.
type reply struct {
	frame    *env.Frame
	final    []byte
	response pb.PlayResponse
	filled   bool
}

func (c codec) Unmarshal(data mem.BufferSlice, message any) error {
	r, ok := message.(*reply)
	if !ok {
		return c.CodecV2.Unmarshal(data, message)
	}
	source := data.Reader()
	defer source.Close()
	stream := bufio.NewReaderSize(source, 16) // large reads bypass so small a buffer
	if field, _, err := readFieldHeader(stream); err != nil || field != frameField || r.frame == nil {
		return c.CodecV2.Unmarshal(data, &r.response)
	}
	for {
		field, length, err := readFieldHeader(stream)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
		case field == tensorsField && length == len(r.frame.Bytes):
			_, err = io.ReadFull(stream, r.frame.Bytes)
			r.filled = true
		case field == finalField && length <= len(r.frame.Bytes):
			r.final = make([]byte, length)
			_, err = io.ReadFull(stream, r.final)
		default:
			err = fmt.Errorf("field %d of a frame has %d bytes, which does not fit the layout", field, length)
		}
		if err != nil {
			return err
		}
	}
}

func readFieldHeader(r io.ByteReader) (protowire.Number, int, error) {
	tag, err := binary.ReadUvarint(r)
	if err != nil {
		return 0, 0, err
	}
	length, err := binary.ReadUvarint(r)
	field, _ := protowire.DecodeTag(tag)
	return field, int(min(length, 2*maxFrame)), err
}
