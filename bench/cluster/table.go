package main

import (
	"fmt"
	"slices"
	"time"

	"github.com/ninegrid/ninegrid/internal/host/cluster/rig"
)

// sample is one round of one size of cluster. Its ratio is to the single process of that round.
type sample struct {
	usage
	rig.Observed
	ratio, memoryRatio, ghosts, messages, megabytes float64
}

// printTable writes Markdown: the medians of the rounds, and the percentiles of all their updates.
func printTable(sizes []int, samples [][]sample) {
	fmt.Println("| Players | Nodes | In nodes | In gateways | NATS | PostgreSQL | Total | Ratio | Ghosts | Bus messages/s | Bus MB/s | p99 between updates | At a crossing | Nodes' peak RSS, MiB | Its ratio |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|---|---|---|---|---|---|")
	for i, rounds := range samples {
		sorted := func(figure func(sample) float64) (values []float64) {
			for _, s := range rounds {
				values = append(values, figure(s))
			}
			slices.Sort(values)
			return values
		}
		median := func(figure func(sample) float64) float64 { return sorted(figure)[len(rounds)/2] }
		var gaps, crossings []time.Duration
		for _, s := range rounds {
			gaps, crossings = append(gaps, s.Gaps...), append(crossings, s.Crossings...)
		}
		postgres, total := median(func(s sample) float64 { return s.postgres }), median(sample.total)
		memory := median(func(s sample) float64 { return s.memory }) / (1 << 20)
		if sizes[i] == 0 {
			fmt.Printf("| %d | One process | | | | %.1f | %.1f | 1 | | | | %s | | %.0f | 1 |\n", *count, postgres, total, p99(gaps), memory)
			continue
		}
		ratios := sorted(func(s sample) float64 { return s.ratio })
		fmt.Printf("| %d | %d | %.1f | %.1f | %.1f | %.1f | %.1f | %.2f (%.2f–%.2f) | %.0f | %.0f | %.1f | %s | %s | %.0f | %.2f |\n", *count, sizes[i],
			median(func(s sample) float64 { return s.nodes }), median(func(s sample) float64 { return s.gateways }),
			median(func(s sample) float64 { return s.nats }), postgres, total, ratios[len(ratios)/2], ratios[0], ratios[len(ratios)-1],
			median(func(s sample) float64 { return s.ghosts }), median(func(s sample) float64 { return s.messages }),
			median(func(s sample) float64 { return s.megabytes }), p99(gaps), p99(crossings),
			memory, median(func(s sample) float64 { return s.memoryRatio }))
	}
}

func p99(all []time.Duration) string {
	if slices.Sort(all); len(all) == 0 {
		return "none"
	}
	return fmt.Sprint(percentile(all, 99), " ms")
}

func percentile(sorted []time.Duration, percent int) int64 {
	return sorted[(len(sorted)-1)*percent/100].Milliseconds()
}

func percentiles(sorted []time.Duration) string {
	if len(sorted) == 0 {
		return "none"
	}
	return fmt.Sprintf("p50 %d ms, p99 %d ms, max %d ms, of %d", percentile(sorted, 50), percentile(sorted, 99), percentile(sorted, 100), len(sorted))
}
