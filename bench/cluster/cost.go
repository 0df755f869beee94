package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/procfs"

	"github.com/ninegrid/ninegrid/internal/host/cluster/rig"
)

// usage is CPU, in seconds or in percent of a core.
type usage struct {
	gateways, nodes, nats, postgres float64
	// memory is the most resident bytes that the world nodes had together, or that the one process had.
	memory float64
}

func (u usage) total() float64 { return u.gateways + u.nodes + u.nats + u.postgres }

// cost alternates between one process and each size of cluster, so that noise on the machine affects all alike.
func (b *bench) cost(ctx context.Context) error {
	sizes := []int{0}
	for number := range strings.SplitSeq(*nodes, ",") {
		size, err := strconv.Atoi(number)
		if err != nil || size < 1 {
			return fmt.Errorf("-nodes: %q is not a number of nodes", number)
		}
		sizes = append(sizes, size)
	}
	samples := make([][]sample, len(sizes))
	for round := range *rounds {
		for i, size := range sizes {
			s, err := b.sample(ctx, size, round*len(sizes)+i)
			if err != nil {
				return err
			}
			if s.ratio = 1; i > 0 {
				s.ratio, s.memoryRatio = s.total()/samples[0][round].total(), s.memory/samples[0][round].memory
			}
			fmt.Fprintf(os.Stderr, "round %d, %d nodes: %.1f%% of a core, %.2f times one process\n", round+1, size, s.total(), s.ratio)
			samples[i] = append(samples[i], s)
		}
	}
	printTable(sizes, samples)
	return nil
}

// sample measures a cluster of some nodes, or one process if that is 0.
func (b *bench) sample(ctx context.Context, size, seed int) (s sample, err error) {
	start, config := rig.Start, b.Config
	// A different seed makes a different world, which doesn't start from the previous run's checkpoints.
	if config.Nodes, config.Flags = size, append([]string{"--set", fmt.Sprint("seed=", seed+1)}, b.Flags...); size == 0 {
		start = rig.StartAlone
	}
	r, err := start(ctx, config)
	if err == nil {
		err = play(ctx, r, func(swarm *rig.Swarm) (err error) {
			if size == 0 {
				s.usage, err = b.watch(r, swarm)
			} else {
				err = b.watchCluster(r, swarm, &s)
			}
			s.Observed = swarm.Observed()
			return err
		})
	}
	return s, errors.Join(err, r.Close())
}

func (b *bench) watchCluster(r *rig.Rig, swarm *rig.Swarm, s *sample) (err error) {
	before, err1 := r.Traffic()
	s.usage, err = b.watch(r, swarm)
	after, err2 := r.Traffic()
	s.messages = float64(after.OutMessages-before.OutMessages) / duration.Seconds()
	s.megabytes = float64(after.OutBytes-before.OutBytes) / duration.Seconds() / 1e6
	for _, node := range r.Status().Nodes {
		s.ghosts += float64(node.Ghosts)
	}
	return errors.Join(err, err1, err2)
}

// memoryPeriod is short enough to see the peak that each checkpoint makes.
const memoryPeriod = 250 * time.Millisecond

// watch measures the CPU and the memory that the servers use for the duration.
func (b *bench) watch(r *rig.Rig, swarm *rig.Swarm) (usage, error) {
	swarm.Mark()
	before, err1 := b.used(r)
	began := time.Now()
	memory := 0.0
	for ; time.Since(began) < *duration; time.Sleep(memoryPeriod) {
		memory = max(memory, resident(r))
	}
	after, err2 := b.used(r)
	scale := 100 / time.Since(began).Seconds()
	return usage{
		(after.gateways - before.gateways) * scale, (after.nodes - before.nodes) * scale,
		(after.nats - before.nats) * scale, (after.postgres - before.postgres) * scale, memory,
	}, errors.Join(err1, err2)
}

func (b *bench) used(r *rig.Rig) (u usage, _ error) {
	postgres, err1 := b.database.Pid()
	all, err2 := procfs.AllProcs()
	sums := map[int]*float64{postgres: &u.postgres}
	for sum, group := range map[*float64][]*rig.Process{&u.gateways: r.Gateways, &u.nodes: r.Nodes, &u.nats: {r.NATS}} {
		for _, p := range group {
			if p.Process != nil {
				sums[p.Pid] = sum
			}
		}
	}
	for _, process := range all {
		stat, err := process.Stat()
		switch {
		case err != nil: // it has exited
		case sums[stat.PID] != nil:
			*sums[stat.PID] += stat.CPUTime() + float64(stat.CUTime+stat.CSTime)/100
		case stat.PPID == postgres:
			u.postgres += stat.CPUTime()
		}
	}
	return u, errors.Join(err1, err2)
}

func resident(r *rig.Rig) (bytes float64) {
	worlds := r.Nodes
	if len(worlds) == 0 {
		worlds = r.Gateways
	}
	for _, p := range worlds {
		// A process that has exited has no memory.
		if process, err := procfs.NewProc(p.Pid); err == nil {
			stat, _ := process.Stat()
			bytes += float64(stat.ResidentMemory())
		}
	}
	return bytes
}
