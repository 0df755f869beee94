#nullable enable
using System;
using System.IO;
using System.Net.WebSockets;
using System.Threading;
using System.Threading.Tasks;

namespace Ninegrid
{
    /// <summary>A ClientWebSocket, kept off the caller's thread because its every operation may allocate.</summary>
    internal sealed class WebSocketTransport : ITransport
    {
        const int LingerMs = 1000;

        readonly PacketQueue inbound = new PacketQueue(), outbound = new PacketQueue();
        readonly AutoResetEvent wake = new AutoResetEvent(false);
        readonly CancellationTokenSource abort = new CancellationTokenSource();
        readonly Uri url;
        volatile bool open, disposed;
        volatile Disconnection? failure;

        public WebSocketTransport(Uri url)
        {
            this.url = url;
            new Thread(Run) { IsBackground = true, Name = "ninegrid WebSocket" }.Start();
        }

        public bool IsOpen => open;
        public Disconnection? Failure => failure;
        public string? ResumeToken => null;

        public void Send(ReadOnlySpan<byte> packet)
        {
            outbound.Add(packet);
            wake.Set();
        }

        public bool TryReceive(out ReadOnlySpan<byte> packet)
        {
            bool any = inbound.TryTake(out ArraySegment<byte> next);
            packet = next;
            return any;
        }

        public void Dispose()
        {
            disposed = true;
            wake.Set();
            abort.CancelAfter(open ? LingerMs : 0);
        }

        void Run()
        {
            try
            {
                using var socket = new ClientWebSocket();
                socket.ConnectAsync(url, abort.Token).GetAwaiter().GetResult();
                open = true;
                Write(socket, Read(socket));
            }
            catch (Exception e)
            {
                Fail(e.GetBaseException().Message);
            }
        }

        void Write(ClientWebSocket socket, Task reading)
        {
            try
            {
                for (bool last = false; !last;)
                {
                    wake.WaitOne();
                    last = disposed || failure != null;
                    while (outbound.TryTake(out ArraySegment<byte> packet))
                        socket.SendAsync(packet, WebSocketMessageType.Binary, true, abort.Token).GetAwaiter().GetResult();
                }
                socket.CloseOutputAsync(WebSocketCloseStatus.NormalClosure, "", abort.Token).GetAwaiter().GetResult();
            }
            finally
            {
                // A write can fail while the server's Bye is still unread.
                reading.Wait(LingerMs);
            }
        }

        async Task Read(ClientWebSocket socket)
        {
            try
            {
                var buffer = new byte[1 << 14];
                for (int length = 0; ;)
                {
                    if (length == PacketQueue.MaxBytes) throw new IOException("a packet is too large");
                    if (length == buffer.Length) Array.Resize(ref buffer, 2 * length);
                    WebSocketReceiveResult part = await socket.ReceiveAsync(new ArraySegment<byte>(buffer, length, buffer.Length - length), abort.Token);
                    if (part.MessageType == WebSocketMessageType.Close) break;
                    length += part.Count;
                    if (!part.EndOfMessage) continue;
                    inbound.Add(buffer.AsSpan(0, length));
                    length = 0;
                }
                Fail("the server closed it");
            }
            catch (Exception e)
            {
                Fail(e.GetBaseException().Message);
            }
        }

        void Fail(string cause)
        {
            failure ??= new Disconnection(CloseReason.Unreachable, $"no connection to {url}: {cause}");
            wake.Set();
        }
    }
}
