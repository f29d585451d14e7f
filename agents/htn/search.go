package htn

// task is something to be done: a primitive one by its operator, and a compound one by the first of its
// methods that leads to a whole plan.
type task struct {
	name    string
	methods []*method
	// operate applies the task to the planner's state, and reports false if it cannot.
	operate func(p *planner) bool
}

// method is one way of doing a compound task. Its precondition, which may be nil, reads only the
// seat's belief, its doctrine and the state.
type method struct {
	name string
	when func(p *planner) bool
	then []*task
	id   uint8 // in methods
	of   *task
}

// methods holds every method of every domain, so that a plan can name one in a byte.
var methods []*method

// compound makes a task that must be done in one of some ways.
func compound(name string, ways ...*method) *task { return new(task).define(name, ways...) }

// optional makes a task that is left undone if none of its ways works.
func optional(name string, ways ...*method) *task {
	return compound(name, append(ways, by("leave it", nil))...)
}

func (t *task) define(name string, ways ...*method) *task {
	t.name, t.methods = name, ways
	for _, m := range ways {
		m.id, m.of, methods = uint8(len(methods)), t, append(methods, m)
	}
	return t
}

func by(name string, when func(*planner) bool, then ...*task) *method {
	return &method{name: name, when: when, then: then}
}

func primitive(operate func(*planner) bool) *task { return &task{operate: operate} }

// agenda is what is left to do: the rest of a method's tasks, and then the rest of those above it.
type agenda struct {
	tasks  []*task
	method *method
	above  *agenda
}

// maxDepth bounds the methods that one plan goes through.
const maxDepth = 64

// seek decomposes an agenda depth first. When a task fails it backtracks to the latest method that has
// an alternative, and restores the state as it was then. It gives up when the budget is spent.
func (p *planner) seek(rest agenda, depth int) bool {
	for ; ; rest.tasks = rest.tasks[1:] {
		for len(rest.tasks) == 0 {
			if rest.above == nil {
				return true
			}
			rest = *rest.above
		}
		if p.budget--; p.budget < 0 || depth == maxDepth {
			return false
		}
		if next := rest.tasks[0]; next.operate == nil {
			p.stack[depth] = agenda{rest.tasks[1:], rest.method, rest.above}
			return p.expand(next, depth)
		} else if p.method = rest.method; !next.operate(p) {
			return false
		}
	}
}

func (p *planner) expand(t *task, depth int) bool {
	before := p.state
	for _, m := range t.methods {
		if (m.when == nil || m.when(p)) && p.seek(agenda{m.then, m, &p.stack[depth]}, depth+1) {
			return true
		}
		if p.state = before; p.budget < 0 {
			break
		}
	}
	return false
}
