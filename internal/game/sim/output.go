package sim

// gather takes the serial context's output, and passes on what is for the world. It is serial.
func (z *Zone) gather() {
	z.collect(z.contexts[:1])
	w, t := z.World, z.contexts[0]
	drain(&w.Commits, &t.commits)
	drain(&w.Queries, &t.queries)
	drain(&w.Posts, &t.posts)
	drain(&w.Scores, &t.scores)
	drain(&w.ZoneSaves, &t.zoneSaves)
	if w.Border != nil {
		drain(&w.Border.RemoteEffects, &t.remoteEffects)
	}
}

// collect takes the output of the serial context and any that follow it, and forgets the effects that have been applied.
func (z *Zone) collect(contexts []*TickContext) {
	if len(z.deliveries) > 0 {
		z.effects, z.deliveries = z.effects[:0], z.deliveries[:0]
	}
	serial := z.contexts[0]
	for i, t := range contexts {
		for _, m := range t.moved {
			// A command may have freed the slot since it moved.
			if i > 0 || z.Entities[m.slot].Body.Pos == m.pos {
				z.Space.Move(m.slot, m.pos)
			}
		}
		for _, slot := range t.visibility {
			if e := &z.Entities[slot]; e.Hidden || e.ID == 0 {
				z.Space.Remove(slot)
			} else {
				z.show(e)
			}
		}
		t.moved, t.visibility = t.moved[:0], t.visibility[:0]
		drain(&z.effects, &t.effects)
		drain(&z.Events, &t.events)
		drain(&z.Searches.queue, &t.searches)
		if t != serial {
			drain(&serial.commits, &t.commits)
			drain(&serial.queries, &t.queries)
			drain(&serial.posts, &t.posts)
			drain(&serial.scores, &t.scores)
			drain(&serial.zoneSaves, &t.zoneSaves)
			drain(&serial.spawns, &t.spawns)
			drain(&serial.removals, &t.removals)
			drain(&serial.travels, &t.travels)
		}
	}
}

func drain[T any](to, from *[]T) {
	if len(*from) > 0 {
		*to, *from = append(*to, *from...), (*from)[:0]
	}
}
