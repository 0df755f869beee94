package quest

import (
	"slices"
	"strings"

	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// log is what a character saves.
type log struct {
	// Active is oldest first, and History is sorted by key.
	Active  []entry    `tag:"1"`
	History []finished `tag:"2"`
}

// entry is a quest that a player is on.
type entry struct {
	Key string `tag:"1"`
	// Tallies has the objectives that the player has made a start on.
	Tallies []tally `tag:"2"`
}

type tally struct {
	Objective string `tag:"1"`
	Count     int32  `tag:"2"`
	// Visited lists the NPCs that have counted. A restart may renumber them, which at worst lets one count again.
	Visited []wire.ID `tag:"3"`
}

type finished struct {
	Key   string `tag:"1"`
	Times int32  `tag:"2"`
	// At is a date in the period of the last hand-in.
	At int64 `tag:"3"`
}

// record is a player's log, with what is not saved.
type record struct {
	Log log `tag:"1"`
	// HandIns wait for the store, oldest first. Log already shows them.
	HandIns []handIn  `tag:"2"`
	Escort  escorting `tag:"3"`
	// Version counts the changes, and HistoryVersion the hand-ins that were confirmed.
	Version        int64 `tag:"4"`
	HistoryVersion int64 `tag:"5"`
}

var records = sim.NewComponent[record]("quest.log", sim.Players, sim.ToOwner|sim.Growable)

func (l *log) find(key string) *entry {
	if at := slices.IndexFunc(l.Active, func(e entry) bool { return e.Key == key }); at >= 0 {
		return &l.Active[at]
	}
	return nil
}

func (l *log) searchHistory(key string) (at int, found bool) {
	return slices.BinarySearchFunc(l.History, key, func(f finished, key string) int { return strings.Compare(f.Key, key) })
}

func (l *log) setHistory(f finished) {
	if at, found := l.searchHistory(f.Key); found {
		l.History[at] = f
	} else {
		l.History = slices.Insert(l.History, at, f)
	}
}

func (e *entry) tally(objective string) *tally {
	if at := slices.IndexFunc(e.Tallies, func(t tally) bool { return t.Objective == objective }); at >= 0 {
		return &e.Tallies[at]
	}
	return nil
}
