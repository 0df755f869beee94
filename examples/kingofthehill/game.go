package main

import (
	"fmt"
	"slices"

	"github.com/ninegrid/ninegrid/aoe"
	"github.com/ninegrid/ninegrid/geom"
	"github.com/ninegrid/ninegrid/server"
)

// A player's fields.
const (
	score server.Field = iota
	wins
	hidden
	// shownUntil is the tick at which a player who keeps still fades.
	shownUntil
	// lastPlace is where it stood a tick ago.
	lastPlace
)

// The zone's field: the id of whoever holds the hill.
const king server.Field = 0

const (
	winningScore = 60
	fadeTicks    = 3 * server.TicksPerSecond
	// Even the hidden are seen from this close.
	noticeRange = 2 * geom.Metre
)

var (
	hillTop = geom.Vec{X: 20 * geom.Metre, Y: 4 * geom.Metre, Z: 40 * geom.Metre}
	hill    = aoe.Shape{Kind: aoe.Circle, Radius: 4 * geom.Metre}
)

func newGame() *server.Game {
	return &server.Game{
		Name:       "king of the hill 1",
		Replicated: []server.Field{score, wins, hidden},
		Saved:      []server.Field{wins},
		Join: func(w server.World, player server.Entity) {
			player.Tell(fmt.Sprintf("Hold the hill at %v alone for %d seconds. You have won %d times.", hillTop, winningScore, player.Get(wins)))
			reveal(w, player)
		},
		Tick:   tick,
		Damage: ambush,
		Death:  func(_ server.World, victim, _ server.Entity) { victim.Set(score, victim.Get(score)/2) },
		Visible: func(viewer, subject server.Entity) bool {
			return subject.Get(hidden) == 0 || viewer.Pos().Within(subject.Pos(), noticeRange)
		},
	}
}

func tick(w server.World) {
	for _, player := range w.Players() {
		sneak(w, player)
	}
	if w.Zone() == "vale" && w.Tick()%server.TicksPerSecond == 0 {
		holdHill(w)
	}
}

func sneak(w server.World, player server.Entity) {
	if place := int64(player.Pos().X)<<32 + int64(player.Pos().Z); place != player.Get(lastPlace) {
		player.Set(lastPlace, place)
		reveal(w, player)
	} else if w.Tick() == player.Get(shownUntil) {
		player.Set(hidden, 1)
		player.Tell("You fade from sight.")
	}
}

func reveal(w server.World, e server.Entity) {
	e.Set(hidden, 0)
	e.Set(shownUntil, w.Tick()+fadeTicks)
}

// ambush doubles a blow struck from hiding.
func ambush(w server.World, blow server.Blow) int32 {
	if blow.Attacker.Get(hidden) != 0 {
		blow.Amount *= 2
	}
	reveal(w, blow.Attacker)
	reveal(w, blow.Victim)
	return blow.Amount
}

func holdHill(w server.World) {
	holders := slices.DeleteFunc(w.Query(hill, hillTop, 0), func(e server.Entity) bool { return !e.IsPlayer() })
	for _, holder := range holders {
		reveal(w, holder)
	}
	if len(holders) != 1 {
		w.Set(king, 0)
		return
	}
	holder := holders[0]
	if w.Get(king) != int64(holder.ID()) {
		w.Set(king, int64(holder.ID()))
		w.Announce(holder.Name() + " holds the hill.")
	}
	if holder.Set(score, holder.Get(score)+1); holder.Get(score) == winningScore {
		holder.Set(wins, holder.Get(wins)+1)
		w.Announce(holder.Name() + " is king of the hill!")
		for _, player := range w.Players() {
			player.Set(score, 0)
		}
	}
}
