#nullable enable
using System;
using System.Net;
using System.Net.Sockets;
using System.Security.Cryptography;

namespace Ninegrid
{
    internal enum Datagram : byte { None, Knock, Cookie, Join, Accept, Data, Close }

    /// <summary>A UDP socket to one server, which adds and checks each datagram's kind and key.</summary>
    internal sealed class DatagramSocket : IDisposable
    {
        public const int Header = 9;
        const int KeyLength = Header - 1;

        readonly byte[] sending = new byte[Header + Kcp.Mtu], receiving = new byte[2 * Kcp.Mtu];
        readonly Socket socket;

        public DatagramSocket(IPEndPoint server)
        {
            RandomNumberGenerator.Fill(sending.AsSpan(1, KeyLength));
            socket = new Socket(server.AddressFamily, SocketType.Dgram, ProtocolType.Udp);
            try
            {
                socket.Connect(server);
                socket.Blocking = false;
            }
            catch (SocketException)
            {
                socket.Dispose();
                throw;
            }
        }

        /// <summary>A datagram that can't be sent counts as lost. Only one thread may send at a time.</summary>
        public void Send(Datagram kind, ReadOnlySpan<byte> body)
        {
            sending[0] = (byte)kind;
            body.CopyTo(sending.AsSpan(Header));
            socket.Send(sending, 0, Header + body.Length, SocketFlags.None, out _);
        }

        /// <summary>Waits for a datagram, whose body is good until the next call.</summary>
        public Datagram Receive(int waitMs, out ReadOnlySpan<byte> body)
        {
            body = default;
            if (!socket.Poll(waitMs * 1000, SelectMode.SelectRead)) return Datagram.None;
            int length = socket.Receive(receiving, 0, receiving.Length, SocketFlags.None, out _);
            if (length < Header || !receiving.AsSpan(1, KeyLength).SequenceEqual(sending.AsSpan(1, KeyLength))) return Datagram.None;
            body = receiving.AsSpan(Header, length - Header);
            return (Datagram)receiving[0];
        }

        public void Dispose() => socket.Dispose();
    }
}
