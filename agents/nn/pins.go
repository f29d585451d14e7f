//go:build pins

package nn

// Gorgonia's dependencies ask for a genproto that makes gRPC's imports ambiguous. This import, which
// is never built, keeps a later one in go.mod.
import _ "google.golang.org/genproto/protobuf/ptype"
