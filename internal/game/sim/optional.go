package sim

import "github.com/ninegrid/ninegrid/internal/content"

// declaration is a component, a hook or a part of replication that a system has registered.
type declaration struct {
	// needed is nil unless it was registered within [Registry.If].
	needed func(*content.World) bool
	apply  func()
}

// If calls register, whose components, hooks, views, sheets and owner messages a world then has only while
// its content needs them. A reload gives every entity a component that has become needed, as zeros. One that is
// no longer needed can still be read, but only by the [Registry.OnReload] handlers of that reload.
func (r *Registry) If(needed func(*content.World) bool, register func()) {
	r.needed = needed
	register()
	r.needed = nil
}

func (r *Registry) declare(apply func()) {
	r.declarations = append(r.declarations, declaration{r.needed, apply})
}

// arrange makes the lists that a tick reads, from the declarations that some content needs. With nil, it takes them all.
func (r *Registry) arrange(c *content.World) {
	r.layouts, r.hooks, r.replication = [kindCount]layout{}, [hookCount][kindCount][]EntityFunc{}, replication{}
	r.intercepts, r.needsShared, r.mayBeQuiet = nil, false, NPCs|Areas
	for _, d := range r.declarations {
		if d.needed == nil || c == nil || d.needed(c) {
			d.apply()
		}
	}
}

// eachTable visits the tables of all entities and drafts.
func (z *Zone) eachTable(visit func(*table)) {
	for kind := range kindCount {
		visit(&z.tables[kind])
		for _, t := range z.contexts {
			visit(&t.drafts[kind])
		}
	}
}

// addColumns follows a change of layout.
func (t *table) addColumns() {
	for _, c := range t.components {
		c.resize(&t.columns[c.id], int(t.rows), 0)
	}
}

func (t *table) dropUnusedColumns() {
	var used [maxComponents]column
	for _, c := range t.components {
		used[c.id] = t.columns[c.id]
	}
	t.columns = used
}
