// Package tiles reads flat tile maps: Tiled's and the Moving AI benchmark's.
package tiles

import (
	"fmt"

	"github.com/ninegrid/ninegrid/nav"
)

// MaxTiles bounds a map's width times its height.
const MaxTiles = nav.MaxColumns

// Tile says what fills a cell. Where layers disagree, the highest value wins.
type Tile uint8

// The kinds of tile.
const (
	Open Tile = iota
	Swamp
	Water
	Tree
	Wall
)

// Grid is a rectangle of tiles, in rows from the top.
type Grid struct {
	// Left and Top are the first column and row, which an infinite map may start anywhere.
	Left, Top     int
	Width, Height int
	Tiles         []Tile
}

// At is the tile at a column and row counted from the grid's corner.
func (g *Grid) At(column, row int) Tile { return g.Tiles[row*g.Width+column] }

func checkSize(width, height int) error {
	if width < 1 || height < 1 || width > MaxTiles/height {
		return fmt.Errorf("the size is %d × %d; a map has from 1 to %d tiles", width, height, MaxTiles)
	}
	return nil
}
