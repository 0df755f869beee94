#if UNITY_WEBGL && !UNITY_EDITOR
#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Ninegrid.Unity
{
    /// <summary>The browser's own WebSocket, through Ninegrid.jslib.</summary>
    internal sealed class BrowserSocket : ITransport
    {
        const int Open = 1, Closed = 3;

        readonly Uri url;
        readonly int id;
        readonly byte[] sending = new byte[4096];
        byte[] receiving = new byte[1 << 14];

        public BrowserSocket(Uri url) => (this.url, id) = (url, NinegridOpen(url.AbsoluteUri));

        public bool IsOpen => NinegridState(id) == Open;
        public string? ResumeToken => null;

        public Disconnection? Failure =>
            NinegridState(id) == Closed ? new Disconnection(CloseReason.Unreachable, $"no connection to {url}") : null;

        public void Send(ReadOnlySpan<byte> packet)
        {
            packet.CopyTo(sending);
            NinegridSend(id, sending, packet.Length);
        }

        public bool TryReceive(out ReadOnlySpan<byte> packet)
        {
            int length;
            while ((length = NinegridReceive(id, receiving, receiving.Length)) > receiving.Length) receiving = new byte[length];
            packet = receiving.AsSpan(0, Math.Max(length, 0));
            return length >= 0;
        }

        public void Dispose() => NinegridClose(id);

        [DllImport("__Internal")] static extern int NinegridOpen(string url);
        [DllImport("__Internal")] static extern int NinegridState(int id);
        [DllImport("__Internal")] static extern void NinegridSend(int id, byte[] packet, int length);
        [DllImport("__Internal")] static extern int NinegridReceive(int id, byte[] buffer, int capacity);
        [DllImport("__Internal")] static extern void NinegridClose(int id);
    }
}
#endif
