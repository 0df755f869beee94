// Package server runs a ninegrid world inside your own program.
//
// [Start] loads the world, opens the store and listens; the zero [Config] runs
// the built-in world on 127.0.0.1:7350.
package server
