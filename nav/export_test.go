package nav

// Expansions is the number that the last request used.
func (f *Finder) Expansions() int { return f.expansions }

// GridCost is the last path's GridLength, weighted by area costs.
func (f *Finder) GridCost() int64 {
	if len(f.path.Points) == 0 || len(f.raw.chain) == 0 {
		return 0
	}
	return scale(f.nodes[f.raw.chain[0]].cost, f.m.step, normalCell)
}

// ForgetFlats makes every query read the columns, and returns how many tiles were flat.
func (m *Map) ForgetFlats() (flat int) {
	for i, tile := range m.flats.tiles {
		if m.flats.tiles[i] = 0; tile != 0 {
			flat++
		}
	}
	return flat
}
