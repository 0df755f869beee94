// Package inventory is the [sim.System] for players' goods: their bags, wallets, equipment and banks.
//
// Goods change only by operations (change.go). An operation changes the pending goods at once, so what it takes
// can't be spent twice, and is saved with them. Once that is durable it changes the committed goods (confirm.go),
// which are all that the client is sent. So a crash never takes back what a player was told it had.
package inventory

import (
	"slices"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/game/saved"
	"github.com/ninegrid/ninegrid/internal/game/sim"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

// Inventory is a player's goods.
type Inventory struct {
	// Coin repeats the committed coin, which every send reads.
	Coin int64 `tag:"1"`
	// Version counts the changes of Committed.
	Version   int64 `tag:"6"`
	Committed Goods `tag:"2"`
	Pending   Goods `tag:"3"`
	// Minted counts the unique ids that the character has given out.
	Minted uint32 `tag:"4"`
	// BuyBack is what it has lately sold, oldest first.
	BuyBack []Sold `tag:"5"`
}

// Sold is a stack that a vendor has, and will sell back.
type Sold struct {
	Stack saved.Stack `tag:"1"`
	Price int64       `tag:"2"`
	// Operation is the number of the sale.
	Operation int64 `tag:"3"`
}

// Inventories is the component.
var Inventories = sim.NewComponent[Inventory]("inventory", sim.Players, sim.ToOwner|sim.Growable)

// System runs inventories. List it before any system that works out a joining player's attributes.
type System struct{}

// Register implements [sim.System].
func (System) Register(r *sim.Registry) {
	Inventories.Register(r)
	r.OnCommand(wire.CommandDiscard, discard)
	r.OnRequest(wire.ActionMove, move)
	sim.OperationConfirmed.Listen(r, confirm)
	sim.OperationRefused.Listen(r, undo)
	// A refused claim fails the whole save, so a player's last one must have none in doubt.
	r.HoldLeaving(func(_ *sim.TickContext, e *sim.Entity) bool {
		return slices.ContainsFunc(e.Player.Operations, func(o saved.Operation) bool { return o.Claim.IsSet() })
	})
	r.On(sim.Spawned, sim.Players, mintMissingIDs)
	r.OnReload(func(t *sim.TickContext, _ *content.World) {
		for slot := range t.Zone.PlayerSlots {
			mintMissingIDs(t, &t.Zone.Entities[slot])
		}
	})
	sim.SaveSection(r, Section, sim.SectionHooks[Saved]{Save: save, Load: load, Rebase: load})
	r.OnSheet(func(e *sim.Entity, sheet *wire.Sheet) { sheet.Coin = Inventories.Of(e).Coin })
	r.AddOwnerMessage(sim.OwnerMessage{Version: func(e *sim.Entity) int64 { return Inventories.Of(e).Version }, Append: appendGoods})
}

// ItemAt is the item in a slot of a player's bag, or why the player can't use or discard it now.
func ItemAt(e *sim.Entity, slot int32) (content.ItemID, wire.Refusal) {
	if slot < 0 || slot >= content.BagSlots {
		return 0, wire.RefusedGone
	}
	at := saved.Position{Account: saved.Bag, Slot: uint8(slot)}
	switch stack := Inventories.Of(e).Pending.At(at); {
	case stack.Good == 0:
		return 0, wire.RefusedGone
	case stack.Count <= inDoubt(e, at), e.Player.AccountStatus.Frozen:
		return 0, wire.RefusedBusy
	case len(e.Player.Operations) >= maxWaiting:
		return 0, wire.RefusedStoreBehind
	default:
		return stack.Good, 0
	}
}

// Holds says why a player can't use an item from a slot now, or returns 0.
func Holds(e *sim.Entity, slot int32, item content.ItemID) wire.Refusal {
	held, why := ItemAt(e, slot)
	if why == 0 && held != item {
		return wire.RefusedGone
	}
	return why
}

// Consume uses up one item from a slot that [Holds] has allowed.
func Consume(t *sim.TickContext, e *sim.Entity, slot int32, item content.ItemID) {
	c := Begin(t, e)
	c.Take(wire.Pick{Place: wire.PlaceBag, Slot: slot, Good: item, Count: 1}, saved.Used)
	c.Commit(0)
	Consumed.Raise(t, e, item)
}

// Consumed follows the use of an item. It may run in parallel.
var Consumed = sim.NewSignal[content.ItemID]("inventory.consumed")

func discard(t *sim.TickContext, e *sim.Entity, command *wire.Command) {
	item, why := ItemAt(e, command.Subject)
	if why == 0 {
		c := Begin(t, e)
		count := c.goods.At(saved.Position{Account: saved.Bag, Slot: uint8(command.Subject)}).Count
		if command.Count > 0 {
			count = min(count, int64(command.Count))
		}
		c.Take(wire.Pick{Place: wire.PlaceBag, Slot: command.Subject, Good: item, Count: count}, saved.Discarded)
		why = c.Commit(0)
	}
	t.Answer(e, 0, why)
}

// Qualifies says why a character of a role and level doesn't meet some needs, or returns 0.
func Qualifies(needs *content.Needs, role content.RoleID, level int32) wire.Refusal {
	switch {
	case needs.Roles != nil && !slices.Contains(needs.Roles, role):
		return wire.RefusedWrongRole
	case level < needs.Level:
		return wire.RefusedLowLevel
	}
	return 0
}

// Bound reports whether a stack can't pass to another character.
func Bound(c *content.World, stack *saved.Stack) bool {
	if currency := c.Currency(-stack.Good); currency != nil {
		return currency.Bound
	}
	item := c.Item(stack.Good)
	return stack.Bound || item == nil || item.Bind == content.BindsOnPickup
}
