package scenarios

import "slices"

// The layers of a side's networks. Each can depend only on those before it. The first three carry
// signals, and a node has them or does not; the others carry amounts.
const (
	Communications = iota
	Trust
	Timing
	Power
	Logistics
	Manufacturing
	Population
	NumLayers
)

// Layers names each layer.
var Layers = [NumLayers]string{"communications", "trust", "timing", "power", "logistics", "manufacturing", "population"}

// Limits on a side's networks.
const (
	MaxNodes = 32 // over all layers
	MaxLinks = 64 // in one
)

// Networks are the graphs that join a side's charted entities.
type Networks struct {
	Lag      float64   `yaml:"lag" unit:"s" range:"(0,)"`       // a change is felt after one to two of these
	BitRate  float64   `yaml:"bit_rate" unit:"Hz" range:"(0,)"` // of each node of the communications layer
	Unit     float64   `yaml:"power_unit" unit:"W" range:"(0,)" default:"1 W"`
	Coherent float64   `yaml:"per_lost_clock" range:"[0,1]" default:"1"` // what the loss of each source of timing leaves of the usable power
	Declared []Network `yaml:"layers"`

	Layers [NumLayers]Network `json:"-"`
	Posts  []int              `json:"-"` // by node
	Nodes  []int              `json:"-"` // by post; None for one in no layer
}

// Network is one layer. An entity that only passes things on need only be in its links.
type Network struct {
	ID    string     `yaml:"id" oneof:"communications trust timing power logistics manufacturing population"`
	Ends  []Terminal `yaml:"nodes"`
	Links []Link     `yaml:"links"`

	Members uint32 `json:"-"` // a bit for each node
}

// Terminal is a node that gives to a layer or takes from it. Where there is too little, the first listed are served first.
type Terminal struct {
	ID       string   `yaml:"id"`
	Supply   float64  `yaml:"supply,optional"`
	Demand   float64  `yaml:"demand,optional"`
	WithID   string   `yaml:"with,optional"` // both go as the working share of this component
	NeedsIDs []string `yaml:"needs" oneof:"communications trust timing power logistics manufacturing"`

	Node, With int   `json:"-"`
	Needs      []int `json:"-"` // and as how well it is served in these layers
}

// Link joins two nodes, either way.
type Link struct {
	Between  [2]string `yaml:"between"`
	Capacity float64   `yaml:"capacity" range:"(0,)" default:"1e9"`
	Standby  bool      `yaml:"standby,optional"` // it is open only while one of its ends has switched to it

	A, B  int  `json:"-"`
	Local bool `json:"-"` // one end commands the other, so no islanding cuts it
}

// Node returns a post's node, or None if the networks are nil or it is in none of them.
func (n *Networks) Node(post int) int {
	if n == nil {
		return None
	}
	return n.Nodes[post]
}

// In reports whether a post is in a layer.
func (n *Networks) In(layer, post int) bool {
	node := n.Node(post)
	return node != None && n.Layers[layer].Members>>node&1 != 0
}

func (r *resolver) networks(side int, posts Names) {
	n := r.Sides[side].Networks
	r.require(r.Duration/n.Lag <= MaxTicks, &n.Lag, "the lag is under %g of the episode", 1/MaxTicks)
	n.Nodes = slices.Repeat([]int{None}, len(r.Entities))
	for i := range n.Declared {
		declared, layer := &n.Declared[i], slices.Index(Layers[:], n.Declared[i].ID)
		node := func(id *string) int {
			post := r.find(posts, id)
			if post == None || !r.require(r.Entities[post].Side == side && r.Entities[post].Charted, id, "%s must be a charted entity of this side", *id) {
				return 0
			}
			if n.Nodes[post] == None {
				n.Nodes[post], n.Posts, r.Entities[post].Settled = len(n.Posts), append(n.Posts, post), true
			}
			r.require(len(n.Posts) <= MaxNodes, id, "more than %d nodes", MaxNodes)
			declared.Members |= 1 << n.Nodes[post]
			return n.Nodes[post]
		}
		r.require(len(declared.Links) <= MaxLinks, &declared.Links, "more than %d links", MaxLinks)
		for k := range declared.Links {
			link := &declared.Links[k]
			if link.A, link.B = node(&link.Between[0]), node(&link.Between[1]); r.err != nil {
				return
			}
			a, b := n.Posts[link.A], n.Posts[link.B]
			link.Local = r.Entities[a].Commander == b || r.Entities[b].Commander == a
			repeated := slices.ContainsFunc(declared.Links[:k], func(l Link) bool { return 1<<l.A|1<<l.B == 1<<link.A|1<<link.B })
			r.require(!repeated, &link.Between, "%s and %s are already linked in this layer", link.Between[0], link.Between[1])
		}
		for k := range declared.Ends {
			end := &declared.Ends[k]
			if end.Node = node(&end.ID); r.err != nil {
				return
			}
			r.terminal(end, layer, r.Entities[n.Posts[end.Node]].Archetype)
		}
		n.Layers[layer] = *declared
	}
}

func (r *resolver) terminal(end *Terminal, layer int, a *Archetype) {
	end.With = a.Part(end.WithID)
	r.require(end.WithID == "" || end.With != None, &end.WithID, "%s does not carry %s", end.ID, end.WithID)
	for i, id := range end.NeedsIDs {
		end.Needs = append(end.Needs, slices.Index(Layers[:], id))
		r.require(end.Needs[i] < layer, &end.NeedsIDs[i], "a layer can need only those before it, in the order %v", Layers)
	}
}
