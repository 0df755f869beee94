package auth

import (
	"net/http"
	"net/netip"

	"github.com/ninegrid/ninegrid/internal/wire"
)

// Ticket lets a signed-in player onto a transport that must carry no token.
type Ticket struct {
	Ticket string `json:"ticket"`
	Port   int    `json:"port"`
	Resume string `json:"resume"`
}

// TicketHandler serves /api/ticket, which signs in as a Hello does. Issue trades the
// player's resume token for a ticket, and reports false if it has too many out.
func (s *Service) TicketHandler(address func(*http.Request) netip.Addr, issue func(resume string) (Ticket, bool)) http.Handler {
	methods := map[string]endpoint{http.MethodPost: func(r request) (any, error) { return s.postTicket(r, issue) }}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer, err := s.serve(w, request{Request: r, from: address(r)}, methods)
		respond(w, answer, err, true)
	})
}

func (s *Service) postTicket(r request, issue func(resume string) (Ticket, bool)) (any, error) {
	var form struct {
		Token  string `json:"token"`
		Name   string `json:"name"`
		Role   uint8  `json:"role"`
		Race   uint8  `json:"race"`
		Gender uint8  `json:"gender"`
	}
	if err := r.decode(&form); err != nil && len(r.body) > 0 {
		return nil, err
	}
	_, resume, err := s.Enter(r.Context(), r.from, wire.Hello{Token: form.Token, Name: form.Name, Role: form.Role, Race: form.Race, Gender: form.Gender})
	if err != nil {
		return nil, err
	}
	ticket, ok := issue(resume)
	if !ok {
		return nil, errUnavailable.saying("too many players are signing in: try again shortly")
	}
	return ticket, nil
}
