package trial

import "slices"

// samples must not be empty when they are summed up.
type samples []float64

func (s samples) quantile(q float64) float64 {
	slices.Sort(s)
	return s[min(int(q*float64(len(s))), len(s)-1)]
}

func (s samples) mean() (mean float64) {
	for _, value := range s {
		mean += value / float64(len(s))
	}
	return mean
}
