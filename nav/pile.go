package nav

type placed struct {
	column int32
	span
}

// pile holds spans in blocks, so that growing to millions copies none.
type pile struct {
	blocks [][]placed
	count  int
}

func (p *pile) add(s placed) {
	last := len(p.blocks) - 1
	if last < 0 || len(p.blocks[last]) == cap(p.blocks[last]) {
		p.blocks, last = append(p.blocks, make([]placed, 0, min(p.count+256, 1<<16))), last+1
	}
	p.blocks[last] = append(p.blocks[last], s)
	p.count++
}

func (p *pile) all(yield func(placed) bool) {
	for _, block := range p.blocks {
		for _, s := range block {
			if !yield(s) {
				return
			}
		}
	}
}
