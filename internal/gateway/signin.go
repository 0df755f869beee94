package gateway

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"unicode"

	"github.com/ninegrid/ninegrid/internal/link"
	"github.com/ninegrid/ninegrid/internal/wire"
)

// refusal is an error whose cause the client may be told.
type refusal wire.Bye

func (r refusal) Error() string { return r.Text }

func (s *Session) handleHello(body []byte) error {
	var hello wire.Hello
	if err := hello.Decode(body); err != nil {
		return err
	}
	s.stage = signingIn
	// The store may be slow, and Receive must not be.
	go s.signIn(hello)
	return nil
}

func (s *Session) signIn(hello wire.Hello) {
	g := s.gateway
	player, err := s.identify(hello)
	welcome := wire.Welcome{Version: wire.Version, Simulation: wire.SimulationVersion, Name: player.Name}
	if err == nil && s.vouched == nil {
		welcome.Resume, err = g.resumeToken(player)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage != signingIn {
		return
	}
	if err == nil {
		// Under the lock, so that a ban either is found here or finds this session.
		err = g.bans.check(&player)
	}
	if err != nil {
		s.closeLocked(g.byeFor(err), tellNothing)
		return
	}
	s.stage, s.player, s.welcome = playing, &player, welcome.Append(nil)
	joining := player
	g.config.World.Send(link.Message{Kind: link.Join, Session: s.id, Player: &joining})
	for _, command := range s.early {
		g.config.World.Send(link.Message{Kind: link.Command, Session: s.id, Command: command})
	}
	s.early = nil
	if s.paused {
		s.tell(link.Pause)
	}
}

func (g *Gateway) byeFor(err error) wire.Bye {
	if refused, ok := errors.AsType[refusal](err); ok {
		return wire.Bye(refused)
	}
	g.log.Warn("could not sign a player in", "error", err)
	return wire.Bye{Reason: wire.ByeUnavailable, Text: "signing in is not possible at the moment"}
}

func (s *Session) identify(hello wire.Hello) (link.Player, error) {
	g := s.gateway
	ctx, cancel := context.WithTimeout(g.life, g.config.Limits.Handshake)
	defer cancel()
	switch {
	case hello.Version < 1 || hello.Version > wire.Version:
		return link.Player{}, refusal{wire.ByeVersion, fmt.Sprintf("this server speaks wire version %d, not %d", wire.Version, hello.Version)}
	case !g.config.Status().Ready:
		return link.Player{}, refusal{wire.ByeUnavailable, "the world is not ready"}
	case s.vouched != nil:
		return *s.vouched, nil
	case hello.Token == "":
		return g.newGuest(hello)
	case strings.HasPrefix(hello.Token, resumePrefix):
		return g.resume(ctx, hello.Token)
	case g.config.Accounts == nil:
		return link.Player{}, refusal{wire.ByeToken, "this server has no accounts"}
	}
	return g.config.Accounts.Enter(ctx, hello.Token, hello.Name)
}

var errNoGuests = refusal{wire.ByeNoGuests, "this server needs an account"}

func (g *Gateway) newGuest(hello wire.Hello) (link.Player, error) {
	if !g.config.Guests {
		return link.Player{}, errNoGuests
	}
	return link.Player{
		Character: -1 - rand.Int64N(1<<53-1),
		Name:      guestName(hello.Name, g.guests.Add(1)),
		Role:      hello.Role, Race: hello.Race, Gender: hello.Gender,
	}, nil
}

const maxGuestName = 16

// guestName ends in '#' and a number, which no saved character's name can.
func guestName(wanted string, number uint32) string {
	var kept []rune
	for _, r := range wanted {
		allowed := unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || strings.ContainsRune(" -_", r)
		if allowed && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
			kept = append(kept, r)
		}
	}
	kept = []rune(strings.Join(strings.Fields(string(kept)), " "))
	name := strings.TrimSpace(string(kept[:min(len(kept), maxGuestName)]))
	if name == "" {
		name = "Guest"
	}
	return fmt.Sprintf("%s#%d", name, number)
}
