package nav

// Expansions is what the last request took.
func (f *Finder) Expansions() int { return f.expansions }

// GridCost is the last path's GridLength, weighed by the ground.
func (f *Finder) GridCost() int64 {
	if len(f.path.Points) == 0 || len(f.route.chain) == 0 {
		return 0
	}
	return scale(f.nodes[f.route.chain[0]].cost, f.m.step, normalCell)
}
