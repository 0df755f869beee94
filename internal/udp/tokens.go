package udp

import (
	"slices"

	"github.com/ninegrid/ninegrid/internal/wire"
)

// Tokens travel over HTTPS. Each end takes its own out of what it sends and puts
// the other's into what it receives, so the code above it can't tell the transport.

// SwapHello gives a copy of packet whose Hello holds token, and the Hello as it was.
func SwapHello(packet []byte, token string) (swapped []byte, old wire.Hello, found bool) {
	before, body, after, found := find(packet, uint8(wire.CommandHello))
	if !found || old.Decode(body) != nil {
		return packet, old, false
	}
	hello := old
	hello.Token = token
	return slices.Concat(before, hello.Append(nil), after), old, true
}

// SwapWelcome gives a copy of packet whose Welcome holds resume.
func SwapWelcome(packet []byte, resume string) (swapped []byte, found bool) {
	var welcome wire.Welcome
	before, body, after, found := find(packet, uint8(wire.TypeWelcome))
	if !found || welcome.Decode(body) != nil {
		return packet, false
	}
	welcome.Resume = resume
	return slices.Concat(before, welcome.Append(nil), after), true
}

func find(packet []byte, wanted uint8) (before, body, after []byte, found bool) {
	for rest := packet; len(rest) > 0; rest = after {
		kind, body, next, err := wire.Next(rest)
		if err != nil {
			break
		}
		if after = next; kind == wanted {
			return packet[:len(packet)-len(rest)], body, after, true
		}
	}
	return nil, nil, nil, false
}
