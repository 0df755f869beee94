//go:build !amd64

package replicate

func findNewsByFours([]track, []entityNews, uint32) (changed, eventful uint64, done int) {
	return 0, 0, 0
}

func raiseByFours([]uint32, []track, []entityHeader, *entityHeader, uint64) (near uint64, done int) {
	return 0, 0
}
