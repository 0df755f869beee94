package node

import (
	"slices"
	"sync"
	"time"

	"github.com/ninegrid/ninegrid/internal/base/memory"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// inbox is what has arrived since the last tick. Gateways' rate limits bound it.
type inbox struct {
	sync.Mutex
	messages, spare []link.Message
	// postponed belongs to the tick's goroutine: see mustWait.
	postponed []link.Message
	tasks     []func()
}

// Send queues a gateway's message for the next tick.
func (n *Node) Send(m link.Message) {
	n.inbox.Lock()
	n.inbox.messages = append(n.inbox.messages, m)
	n.inbox.Unlock()
}

// later has the tick's goroutine run a task before the next tick.
func (n *Node) later(task func()) {
	n.inbox.Lock()
	n.inbox.tasks = append(n.inbox.tasks, task)
	n.inbox.Unlock()
}

// RunTasks is part of a tick. A host that runs no ticks calls it, so that the world can still be inspected.
func (n *Node) RunTasks() {
	n.inbox.Lock()
	tasks := n.inbox.tasks
	n.inbox.tasks = nil
	n.inbox.Unlock()
	for _, task := range tasks {
		task()
	}
}

func (n *Node) takeInbox(now time.Time) {
	n.RunTasks()
	in := &n.inbox
	in.Lock()
	messages := in.messages
	in.messages, in.spare = in.spare[:0], messages
	in.Unlock()

	for i := range messages {
		if i%messageBatch == 0 {
			n.prefetchPlayers(messages[i:min(i+messageBatch, len(messages))])
		}
		if m := &messages[i]; n.mustWait(m) {
			in.postponed = append(in.postponed, *m)
		} else if m.Kind == link.Join {
			n.connect(m)
		} else if p := n.bySession[m.Session]; p != nil {
			n.Handle(p, m.Kind, &m.Command, now)
		} else {
			n.queue.End(m.Session, m.Kind, now)
		}
	}
	if len(in.postponed) > 0 {
		in.Lock()
		in.messages, in.postponed = append(in.postponed, in.messages...), nil
		in.Unlock()
	}
	clear(messages)
}

// messageBatch is how many messages' players are prefetched at once.
const messageBatch = 32

// prefetchPlayers is a loop short enough for the waits for memory to overlap.
func (n *Node) prefetchPlayers(messages []link.Message) {
	for i := range messages {
		memory.PrefetchStart(n.bySession[messages[i].Session], 1)
	}
}

// mustWait holds back, for one tick, a session that asks for a character which has just asked to leave.
func (n *Node) mustWait(m *link.Message) bool {
	if m.Kind == link.Join {
		p := n.byCharacter[m.Character]
		return p != nil && n.AboutToLeave(p)
	}
	return slices.ContainsFunc(n.inbox.postponed, func(earlier link.Message) bool { return earlier.Session == m.Session })
}

// Handle carries out any message but a Join, for the next tick. Only a link.Command needs a command.
// Unlike [Node.Send], it is for the tick's goroutine.
func (n *Node) Handle(p *Player, kind link.Kind, command *wire.Command, now time.Time) {
	switch {
	case kind == link.Leave:
		n.leave(p)
	case kind == link.Detach:
		n.detach(p, now)
	case p.viewer == nil:
	case kind == link.Command:
		n.commands = append(n.commands, sim.Command{Kind: sim.Play, Character: p.character, Play: *command})
	case kind == link.Halt:
		n.commands = append(n.commands, sim.Command{Kind: sim.Halt, Character: p.character})
	case kind == link.Pause, kind == link.Resume:
		p.viewer.Paused = kind == link.Pause
	}
}
