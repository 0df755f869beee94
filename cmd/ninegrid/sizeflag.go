package main

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"
)

// sizeFlag is a number of bytes, typed as "64MB" or "1 GiB".
type sizeFlag int64

func (s *sizeFlag) UnmarshalText(text []byte) error {
	size, err := humanize.ParseBytes(string(text))
	if err != nil || size == 0 || size > math.MaxInt64 {
		return fmt.Errorf("%q is not a size such as 64MB", text)
	}
	*s = sizeFlag(size)
	return nil
}
