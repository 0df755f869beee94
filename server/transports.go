package server

import (
	"context"
	"fmt"
	"net"

	"github.com/ninegrid/ninegrid/internal/gateway/udpserver"
)

// transports are the ways in besides the WebSocket. Each is nil unless it is configured.
type transports struct {
	udp *udpserver.Server
}

// startTransports comes before the gateway serves, so they stop after it has said Bye.
func (s *Server) startTransports(ctx context.Context, c *Config) error {
	return s.serveUDP(ctx, c)
}

func (s *Server) serveUDP(ctx context.Context, c *Config) error {
	if c.UDPListen == "" {
		return nil
	}
	conn, err := new(net.ListenConfig).ListenPacket(ctx, "udp", c.UDPListen)
	if err != nil {
		return fmt.Errorf("listening for KCP: %w", err)
	}
	s.udp = udpserver.New(conn.(*net.UDPConn), s.gateway)
	s.onClose(s.udp.Shutdown)
	s.serve(s.udp.Serve)
	s.log.Info("listening for KCP, which is not encrypted", "address", conn.LocalAddr().String())
	return nil
}
