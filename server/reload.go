package server

import (
	"context"
	"errors"
	"sync"

	"github.com/ninegrid/ninegrid/internal/content/worlddir"
)

// reloadRequest has room for its answer.
type reloadRequest chan worlddir.Update

// keepTables reloads the tables when they are saved, and when asked. A draft
// serves one goroutine at a time, so the watcher pauses for each request.
func (s *Server) keepTables(ctx context.Context) {
	for ctx.Err() == nil {
		watching, pause := context.WithCancel(ctx)
		var watcher sync.WaitGroup
		watcher.Go(func() { s.watchTables(watching) })
		var request reloadRequest
		select {
		case <-ctx.Done():
		case request = <-s.reloads:
		}
		pause()
		if watcher.Wait(); request != nil {
			update := s.tables.draft.Reload(s.tables.current.Load().World)
			s.applyUpdate(update)
			request <- update
		}
	}
}

// watchTables applies saved tables until ctx ends.
func (s *Server) watchTables(ctx context.Context) {
	if err := s.tables.draft.Watch(ctx, s.tables.current.Load().World, s.applyUpdate); err != nil {
		s.log.Error("tables will not reload when saved", "error", err)
	}
}

func (s *Server) applyUpdate(update worlddir.Update) {
	for _, problem := range update.Problems {
		s.log.Error("the running tables stay", "problem", problem)
	}
	for _, edit := range update.Restart {
		s.log.Warn("an edit needs a restart", "edit", edit)
	}
	if update.World == nil {
		if len(update.Problems)+len(update.Restart) == 0 {
			s.log.Info("the files match the running world")
		}
		return
	}
	if err := s.tables.publish(update.World); err != nil {
		s.log.Error("the running tables stay", "problem", err)
		return
	}
	s.node.Reload(update.World, s.tables.current.Load().catalogHash)
	s.log.Info("reloaded", "files", update.Changed)
}

// reload reads the world's files now, for those on a disk that reports no changes.
func (s *Server) reload(ctx context.Context) (worlddir.Update, error) {
	if s.cluster != nil {
		return worlddir.Update{}, errors.New("a cluster's tables change only when all its world nodes are stopped and started again")
	}
	request := make(reloadRequest, 1)
	select {
	case s.reloads <- request:
		return <-request, nil
	case <-ctx.Done():
		return worlddir.Update{}, context.Cause(ctx)
	}
}
