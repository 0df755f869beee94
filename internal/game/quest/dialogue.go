package quest

import (
	"slices"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/game/town"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// window is a player's dialogue. Only a choice that it holds can be chosen.
type window struct {
	// NPC is 0 while it is closed.
	NPC   wire.ID         `tag:"1"`
	Type  content.NPCID   `tag:"2"`
	Page  wire.Page       `tag:"3"`
	Node  int32           `tag:"4"`
	Line  int32           `tag:"5"`
	Quest content.QuestID `tag:"6"`
	// Serial rises with each page, and is a part of its choices' ids.
	Serial  int64    `tag:"7"`
	Options []option `tag:"8"`
}

// option is a choice as a window offers it.
type option struct {
	Kind  wire.ChoiceKind `tag:"1"`
	Quest content.QuestID `tag:"2"`
	// Reward is as in [wire.Choice]. Written is its place among its node's choices, from 1, or 0 if no row wrote it.
	Reward  int32 `tag:"3"`
	Written int32 `tag:"4"`
}

// idsPerPage is more than the choices that the tables allow on one page.
const idsPerPage = 256

var windows = sim.NewComponent[window]("quest.window", sim.Players, sim.ToOwner|sim.Growable)

// Choice is a row of the dialogue table that a player has chosen.
type Choice struct {
	NPC  wire.ID
	Type content.NPCID
	// Node and Key are as the row has them. Key may be "".
	Node, Key string
}

// Chosen is serial, and comes before the choice takes effect. A listener must not spawn at once.
var Chosen = sim.NewSignal[Choice]("quest.chosen")

func registerDialogue(r *sim.Registry) {
	town.Interacting.Listen(r, func(t *sim.TickContext, e *sim.Entity, in *town.Interaction) {
		switch {
		case !t.Content.Uses.Quests || in.Answer != 0:
		case in.Choice != 0:
			in.Handled, in.Answer = true, choose(t, e, in)
		default:
			if closeWindow(e); in.NPC != nil {
				approach(t, e, in)
			}
		}
	})
	// The nodes and the lines may have other numbers now.
	r.OnReload(func(t *sim.TickContext, _ *content.World) {
		for slot := range t.Zone.PlayerSlots {
			closeWindow(&t.Zone.Entities[slot])
		}
	})
}

// turn replaces the page. The serial is at least the tick, so that no later session or recovered checkpoint repeats an id.
func (w *window) turn(tick int64, page wire.Page, quest content.QuestID, options ...option) {
	*w = window{NPC: w.NPC, Type: w.Type, Page: page, Quest: quest, Serial: max(w.Serial+1, tick), Options: options}
}

func closeWindow(e *sim.Entity) {
	if windows.Has(e) && windows.Of(e).NPC != 0 {
		*windows.Of(e) = window{Serial: windows.Of(e).Serial + 1}
	}
}

func closeIfOutOfReach(t *sim.TickContext, e *sim.Entity) {
	if id := windows.Of(e).NPC; id != 0 && town.Reach(t, e, t.Zone.Find(id)) != 0 {
		closeWindow(e)
	}
}

// approach opens an NPC's dialogue, unless its services are all that it has for the player.
func approach(t *sim.TickContext, e *sim.Entity, in *town.Interaction) {
	def, w := &t.Content.NPCs[in.NPC.Type], windows.Of(e)
	if !def.Talks {
		return
	}
	credited := creditVisit(t, e, in.NPC)
	w.NPC, w.Type = in.NPC.ID, in.NPC.Type
	greet(t, e)
	switch business := w.hasQuests(); {
	case w.Line == 0 && !business && (def.Any() || len(def.Greetings)+len(def.Offers)+len(def.TakesIn) == 0):
		closeWindow(e)
	case w.Line == 0 && len(w.Options) == 1 && w.Options[0].Kind != wire.ChoiceEscort:
		// A greeting with no words and one quest would only be in the way.
		showQuest(t, e, w.Options[0].Quest)
	}
	in.Handled = in.Handled || credited || w.NPC != 0
	in.Locked = in.Locked || def.LocksServices || def.Gather != 0 && w.NPC != 0
}

func (w *window) hasQuests() bool {
	return slices.ContainsFunc(w.Options, func(o option) bool { return o.Quest != 0 })
}

// greet shows the NPC's greeting, with its quests and its services.
func greet(t *sim.TickContext, e *sim.Entity) {
	s, w := committed(e), windows.Of(e)
	def := &t.Content.NPCs[w.Type]
	showNode(t, e, s.greetingOf(w.Type))
	list := func(kind wire.ChoiceKind, quests []content.QuestID, state State) {
		for _, id := range quests {
			if s.state(&t.Content.Quests[id]) == state {
				w.Options = append(w.Options, option{Kind: kind, Quest: id})
			}
		}
	}
	list(wire.ChoiceHandIn, def.TakesIn, Ready)
	if task, ok := escortBy(t, e, w.Type, 0); ok {
		w.Options = append(w.Options, option{Kind: wire.ChoiceEscort, Quest: task.quest})
	}
	list(wire.ChoiceOffer, def.Offers, Available)
	list(wire.ChoiceProgress, def.TakesIn, Active)
	if def.Any() && !def.LocksServices {
		w.Options = append(w.Options, option{Kind: wire.ChoiceServices})
	}
}

// carryOn follows the taking or the hand-in of a quest. The window stays open only if the NPC has more to offer or take in.
func carryOn(t *sim.TickContext, e *sim.Entity) {
	greet(t, e)
	if !slices.ContainsFunc(windows.Of(e).Options, func(o option) bool { return o.Quest != 0 && o.Kind != wire.ChoiceProgress }) {
		closeWindow(e)
	}
}

// greetingOf is the first of an NPC's greetings that applies, or else 0, which is an empty node.
func (s standing) greetingOf(id content.NPCID) int32 {
	for _, node := range s.c.NPCs[id].Greetings {
		if s.lineOf(node) != 0 {
			return node
		}
	}
	return 0
}

// lineOf is what the NPC says at a node, or 0 if none of its rows applies.
func (s standing) lineOf(node int32) int32 {
	speeches := s.c.Dialogue.Nodes[node].Speeches
	for i := range speeches {
		if s.allows(&speeches[i].Conditions) {
			return speeches[i].Line
		}
	}
	return 0
}

// offers hides a choice that would lead to nothing, so that designers needn't repeat a quest's or a node's conditions.
func (s standing) offers(choice *content.DialogueChoice) bool {
	switch {
	case !s.allows(&choice.Conditions):
		return false
	case choice.Next != 0:
		return s.lineOf(choice.Next) != 0
	case choice.Action == content.OfferQuest:
		return s.state(&s.c.Quests[choice.Quest]) == Available
	case choice.Action == content.HandInQuest:
		return s.state(&s.c.Quests[choice.Quest]) == Ready
	}
	return true
}

func showNode(t *sim.TickContext, e *sim.Entity, node int32) {
	s, w, choices := committed(e), windows.Of(e), t.Content.Dialogue.Nodes[node].Choices
	w.turn(t.Tick, wire.PageTalk, 0)
	w.Node, w.Line = node, s.lineOf(node)
	kinds := [...]wire.ChoiceKind{content.OfferQuest: wire.ChoiceOffer, content.HandInQuest: wire.ChoiceHandIn, content.OpenServices: wire.ChoiceServices}
	for i := range choices {
		if s.offers(&choices[i]) {
			w.Options = append(w.Options, option{Kind: kinds[choices[i].Action], Quest: choices[i].Quest, Written: int32(i + 1)})
		}
	}
}

// showQuest turns to the page for the quest as it stands now, which may not be as it stood when it was listed.
func showQuest(t *sim.TickContext, e *sim.Entity, id content.QuestID) {
	q, w := &t.Content.Quests[id], windows.Of(e)
	switch committed(e).state(q) {
	case Available:
		w.turn(t.Tick, wire.PageOffer, id, option{Kind: wire.ChoiceAccept, Quest: id})
	case Ready:
		w.turn(t.Tick, wire.PageHandIn, id)
		for reward := min(len(q.Choices), 1); reward <= len(q.Choices); reward++ {
			w.Options = append(w.Options, option{Kind: wire.ChoiceFinish, Quest: id, Reward: int32(reward)})
		}
	default:
		w.turn(t.Tick, wire.PageProgress, id)
	}
	w.Options = append(w.Options, option{Kind: wire.ChoiceBack})
}

func choose(t *sim.TickContext, e *sim.Entity, in *town.Interaction) wire.Refusal {
	w := windows.Of(e)
	at := in.Choice - w.Serial*idsPerPage
	if in.NPC.ID != w.NPC || at < 0 || at >= int64(len(w.Options)) {
		return wire.RefusedNotOffered
	}
	o := w.Options[at]
	if o.Written == 0 {
		return perform(t, e, in, o)
	}
	node := &t.Content.Dialogue.Nodes[w.Node]
	choice := &node.Choices[o.Written-1]
	// The player may have lost what a condition needs since the page was shown.
	if !committed(e).offers(choice) {
		return wire.RefusedNotOffered
	}
	switch Chosen.Raise(t, e, Choice{w.NPC, w.Type, node.Key, choice.Key}); {
	case w.NPC == 0:
	case o.Kind != wire.ChoiceReply:
		return perform(t, e, in, o)
	case committed(e).lineOf(choice.Next) == 0:
		closeWindow(e)
	case choice.Next == committed(e).greetingOf(w.Type):
		greet(t, e)
	default:
		showNode(t, e, choice.Next)
	}
	return 0
}

func perform(t *sim.TickContext, e *sim.Entity, in *town.Interaction, o option) wire.Refusal {
	w, state := windows.Of(e), committed(e).state(&t.Content.Quests[o.Quest])
	switch o.Kind {
	case wire.ChoiceOffer, wire.ChoiceAccept:
		if state != Available {
			return wire.RefusedNotOffered
		}
		if o.Kind == wire.ChoiceAccept {
			return accept(t, e, in.NPC, o.Quest)
		}
		showQuest(t, e, o.Quest)
	case wire.ChoiceProgress, wire.ChoiceHandIn:
		if state != Active && state != Ready {
			return wire.RefusedNotOnQuest
		}
		showQuest(t, e, o.Quest)
	case wire.ChoiceFinish:
		why := complete(t, e, o.Quest, int(o.Reward), in.Request)
		if why == sim.Later && w.NPC != 0 {
			w.turn(t.Tick, wire.PageHandIn, o.Quest)
		}
		return why
	case wire.ChoiceEscort:
		if !startEscort(t, e, in.NPC, o.Quest) {
			return wire.RefusedNotOffered
		}
	case wire.ChoiceServices:
		if w.turn(t.Tick, wire.PageServices, 0); t.Content.NPCs[w.Type].Gather != 0 {
			closeWindow(e)
		}
		return town.OpenServices(t, e, in.NPC, in.Request)
	default:
		greet(t, e)
	}
	return 0
}

// accept has a giver that is to be escorted set off at once.
func accept(t *sim.TickContext, e, giver *sim.Entity, id content.QuestID) wire.Refusal {
	why := Start(t, e, id)
	if why == 0 && windows.Of(e).NPC != 0 && !startEscort(t, e, giver, id) {
		carryOn(t, e)
	}
	return why
}
