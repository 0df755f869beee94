package admin

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/ninegrid/ninegrid/internal/auth"
	"github.com/ninegrid/ninegrid/internal/gateway"
	"github.com/ninegrid/ninegrid/internal/sim"
)

// playersStride is how many players are looked up in one tick.
const playersStride = 2048

type player struct {
	Name    string    `json:"name"`
	Account string    `json:"account"`
	Guest   bool      `json:"guest"`
	Address string    `json:"address"`
	Since   time.Time `json:"since"`
	// whereabouts is nil, and left out, if the character is on another node.
	*whereabouts
}

func (a *admin) players(r *http.Request) (any, error) {
	search := strings.ToLower(strings.TrimSpace(r.URL.Query().Get("search")))
	sessions := slices.DeleteFunc(a.Gateway.Sessions(), func(s gateway.SessionInfo) bool {
		return !strings.Contains(strings.ToLower(s.Name), search) && !strings.Contains(strings.ToLower(s.Account), search)
	})
	total := len(sessions)
	limit, err := number(r, "limit", int64(total))
	if err != nil {
		return nil, err
	}
	players := make([]player, 0, min(int64(total), limit))
	for part := range slices.Chunk(sessions[:cap(players)], playersStride) {
		where := make([]*whereabouts, len(part))
		if err := a.Node.Inspect(r.Context(), func(w *sim.World) {
			for i := range part {
				if z, e := w.Player(part[i].Character); e != nil {
					where[i] = new(whereaboutsOf(z, e))
				}
			}
		}); err != nil {
			return nil, err
		}
		for i, s := range part {
			players = append(players, player{s.Name, s.Account, s.Character < 0, s.Address.String(), s.Since.UTC().Truncate(time.Second), where[i]})
		}
	}
	return map[string]any{"total": total, "players": players}, nil
}

// who picks players by a character's name, or by account.
type who struct {
	Name    string `json:"name,omitempty"`
	Account string `json:"account,omitempty"`
}

func (w who) match() gateway.Match {
	return gateway.Match{Name: strings.TrimSpace(w.Name), Account: strings.TrimSpace(w.Account)}
}

// connected lists at least one session.
func (a *admin) connected(w who) ([]gateway.SessionInfo, error) {
	m := w.match()
	if (m.Name == "") == (m.Account == "") {
		return nil, refuse(http.StatusBadRequest, "give either a name or an account")
	}
	sessions := slices.DeleteFunc(a.Gateway.Sessions(), func(s gateway.SessionInfo) bool {
		return m.Name != "" && !strings.EqualFold(m.Name, s.Name) || m.Account != "" && !strings.EqualFold(m.Account, s.Account)
	})
	if len(sessions) == 0 {
		return nil, refuse(http.StatusNotFound, "%q is not connected", m.Name+m.Account)
	}
	return sessions, nil
}

func names(sessions []gateway.SessionInfo) []string {
	names := []string{}
	for _, s := range sessions {
		names = append(names, s.Name)
	}
	return names
}

type kickRequest struct {
	who
	Reason string `json:"reason,omitempty"`
}

func (a *admin) kick(_ context.Context, r kickRequest) (any, error) {
	_, err := a.connected(r.who)
	if refused, ok := errors.AsType[refusal](err); ok && refused.status == http.StatusNotFound && a.Cluster != nil {
		err = nil // it may be on another gateway
	}
	if err = cmp.Or(err, checkLength("reason", r.Reason)); err != nil {
		return nil, err
	}
	return map[string]any{"kicked": names(a.Gateway.Kick(r.match(), r.Reason))}, a.kickElsewhere(r.match(), r.Reason)
}

type banRequest struct {
	kickRequest
	Duration string `json:"duration,omitempty"`
}

func (a *admin) ban(ctx context.Context, r banRequest) (any, error) {
	var duration time.Duration
	if r.Duration != "" {
		if duration, _ = time.ParseDuration(r.Duration); duration <= 0 {
			return nil, refuse(http.StatusBadRequest, "duration: %q is not a time such as 30m or 72h; leave it out to ban for good", r.Duration)
		}
	}
	// An account can be banned while it is away.
	if m := r.match(); m.Name != "" || m.Account == "" {
		if _, err := a.connected(r.who); err != nil {
			return nil, err
		}
	}
	if err := checkLength("reason", r.Reason); err != nil {
		return nil, err
	}
	kicked, err := a.Gateway.Ban(ctx, r.match(), duration, r.Reason)
	// The account's other characters may be on other gateways.
	account := r.match().Account
	if len(kicked) > 0 {
		account = kicked[0].Account
	}
	if err == nil {
		err = a.kickElsewhere(gateway.Match{Name: r.match().Name, Account: account}, r.Reason)
	}
	return map[string]any{"kicked": names(kicked)}, blameRequest(err)
}

type unbanRequest struct {
	Account string `json:"account"`
}

func (a *admin) unban(ctx context.Context, r unbanRequest) (any, error) {
	return struct{}{}, blameRequest(a.Gateway.Unban(ctx, strings.TrimSpace(r.Account)))
}

func blameRequest(err error) error {
	switch {
	case errors.Is(err, auth.ErrInvalid):
		return refusal{http.StatusBadRequest, err}
	case errors.Is(err, auth.ErrNotFound):
		return refusal{http.StatusNotFound, err}
	}
	return err
}

func (a *admin) bans(r *http.Request) (any, error) {
	type ban struct {
		Account string    `json:"account"`
		Reason  string    `json:"reason"`
		Until   time.Time `json:"until,omitzero"`
	}
	stored, err := a.Auth.Bans(r.Context())
	bans := []ban{}
	for _, b := range stored {
		bans = append(bans, ban{b.Account, b.Reason, b.Until.UTC()})
	}
	return map[string]any{"bans": bans}, err
}
