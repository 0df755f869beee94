package replicate

import "unsafe"

// The assembly scales its indexes by these sizes.
var _ = [1]struct{}{}[(unsafe.Sizeof(track{})^8)|(unsafe.Sizeof(entityNews{})^8)|(unsafe.Sizeof(entityHeader{})^16)]

// These use only SSE2, which every amd64 processor has. They check no slot against the table's length.

//go:noescape
func findNewsByFours(tracks []track, news []entityNews, lastSend uint32) (changed, eventful uint64, done int)

//go:noescape
func raiseByFours(priorities []uint32, tracks []track, headers []entityHeader, self *entityHeader, waiting uint64) (near uint64, done int)
