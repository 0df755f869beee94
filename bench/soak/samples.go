package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ninegrid/ninegrid/bench/internal/trial"
)

// growthAllowed is how much the last quarter's median may exceed the second's. The first quarter is for warming up.
const growthAllowed = 1.10

// sample is the server's metrics by name.
type sample map[string]float64

func watch(ctx context.Context, admin string) (samples []sample, err error) {
	fmt.Printf("%8s %8s %6s %9s %11s %8s %8s %8s %11s\n", "seconds", "players", "zones", "entities", "goroutines", "heap MB", "RSS MB", "tick ms", "journal MB")
	// The last sample comes before the bots leave.
	began, ticker := time.Now(), time.NewTicker(*duration/(sampleCount+1))
	defer ticker.Stop()
	for last := (sample{}); len(samples) < sampleCount && time.Since(began) < *duration; {
		select {
		case <-ctx.Done():
			return samples, ctx.Err()
		case <-ticker.C:
		}
		s, err := takeSample(ctx, admin)
		if err != nil {
			return samples, err
		}
		grown := func(name string) float64 { return s[name] - last[name] }
		fmt.Printf("%8.0f %8.0f %6.0f %9.0f %11.0f %8.1f %8.1f %8.2f %11.1f\n", time.Since(began).Seconds(), s["ninegrid_players"], s["ninegrid_zones"], s["ninegrid_entities"],
			s["go_goroutines"], s["go_memstats_heap_alloc_bytes"]/1e6, s["process_resident_memory_bytes"]/1e6,
			1000*grown("ninegrid_tick_seconds_sum")/grown("ninegrid_tick_seconds_count"), s["ninegrid_journal_bytes_total"]/1e6)
		samples, last = append(samples, s), s
	}
	return samples, nil
}

// takeSample has the server collect its garbage first, so that the heap is what is live.
func takeSample(ctx context.Context, admin string) (sample, error) {
	admin = strings.Replace(admin, "://", "://:"+adminToken+"@", 1)
	_, gcErr := trial.Get(ctx, admin+"/debug/pprof/heap?gc=1")
	text, err := trial.Get(ctx, admin+"/metrics")
	s := sample{}
	for line := range strings.Lines(text) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		s[name], _ = strconv.ParseFloat(value, 64) // comments read as 0
	}
	return s, errors.Join(gcErr, err)
}

func judge(samples []sample) (err error) {
	quarter := len(samples) / 4
	if quarter == 0 {
		return errors.New("there are too few samples")
	}
	for _, name := range []string{"go_memstats_heap_alloc_bytes", "go_goroutines"} {
		early, late := median(samples[quarter:2*quarter], name), median(samples[len(samples)-quarter:], name)
		fmt.Printf("%s: %.0f in the second quarter, %.0f in the last (%+.1f%%)\n", name, early, late, 100*(late/early-1))
		if late == 0 || late > early*growthAllowed {
			err = errors.Join(err, fmt.Errorf("%s is not flat", name))
		}
	}
	if last := samples[len(samples)-1]; last["ninegrid_journal_failures_total"]+last["ninegrid_save_failures_total"] > 0 {
		err = errors.Join(err, errors.New("the journal or a save failed"))
	}
	return err
}

func median(samples []sample, name string) float64 {
	var values []float64
	for _, s := range samples {
		values = append(values, s[name])
	}
	slices.Sort(values)
	return values[len(values)/2]
}
