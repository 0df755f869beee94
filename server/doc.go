// Package server runs a ninegrid world inside your own program, with your own rules.
//
// [Start] loads the world, opens the store and listens; the zero [Config] runs
// the built-in world on 127.0.0.1:7350. A [Game] adds callbacks, which see the
// world through a [World] and its [Entity] handles. A [Sandbox] tests them
// without sockets, and a [Journal] replays what they did.
package server
