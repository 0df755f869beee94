package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/procfs"

	"github.com/ninegrid/ninegrid/internal/cluster/rig"
)

// usage is CPU, in seconds or in percent of a core.
type usage struct{ gateways, nodes, nats, postgres float64 }

func (u usage) total() float64 { return u.gateways + u.nodes + u.nats + u.postgres }

func (b *bench) cost(ctx context.Context) error {
	r, err := rig.StartAlone(ctx, b.Config)
	var alone usage
	if err == nil {
		err = play(ctx, r, func(swarm *rig.Swarm) (err error) {
			time.Sleep(3 * time.Second)
			alone, err = b.watch(r, swarm)
			fmt.Printf("one process: %.1f%% of a core, with %.1f%% in PostgreSQL\n  between updates: %s\n",
				alone.total(), alone.postgres, percentiles(swarm.Observed().Gaps))
			return err
		})
	}
	err = errors.Join(err, r.Close())
	for number := range strings.SplitSeq(*nodes, ",") {
		if err != nil {
			break
		}
		if b.Nodes, err = strconv.Atoi(number); err != nil {
			return err
		}
		// Another seed makes it another world, which starts afresh and not from the last one's checkpoints.
		config := b.Config
		config.Flags = append([]string{"--set", "seed=" + number}, b.Flags...)
		if r, err = rig.Start(ctx, config); err == nil {
			err = play(ctx, r, func(swarm *rig.Swarm) error { return b.clusterCost(r, swarm, alone) })
		}
		err = errors.Join(err, r.Close())
	}
	return err
}

func (b *bench) clusterCost(r *rig.Rig, swarm *rig.Swarm, alone usage) error {
	before, err1 := r.Traffic()
	used, err2 := b.watch(r, swarm)
	after, err3 := r.Traffic()
	status, seen, seconds := r.Status(), swarm.Observed(), duration.Seconds()
	var entities, ghosts int
	for _, node := range status.Nodes {
		entities, ghosts = entities+node.Entities, ghosts+node.Ghosts
	}
	fmt.Printf("%d nodes: %.1f%% of a core, %.2f times one process: nodes %.1f%%, gateways %.1f%%, NATS %.1f%%, PostgreSQL %.1f%%\n",
		b.Nodes, used.total(), used.total()/alone.total(), used.nodes, used.gateways, used.nats, used.postgres)
	fmt.Printf("  %d regions, %d entities, %d ghosts; the bus carries %.0f messages and %.0f kB a second\n", len(status.Regions), entities, ghosts,
		float64(after.OutMessages-before.OutMessages)/seconds, float64(after.OutBytes-before.OutBytes)/seconds/1000)
	fmt.Printf("  between updates: %s\n  at a crossing:   %s\n  resyncs: %d\n", percentiles(seen.Gaps), percentiles(seen.Crossings), len(seen.Resyncs))
	return errors.Join(err1, err2, err3)
}

// watch measures the CPU that the servers use for the duration.
func (b *bench) watch(r *rig.Rig, swarm *rig.Swarm) (usage, error) {
	swarm.Mark()
	before, err1 := b.used(r)
	began := time.Now()
	time.Sleep(*duration)
	after, err2 := b.used(r)
	scale := 100 / time.Since(began).Seconds()
	return usage{
		(after.gateways - before.gateways) * scale, (after.nodes - before.nodes) * scale,
		(after.nats - before.nats) * scale, (after.postgres - before.postgres) * scale,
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
