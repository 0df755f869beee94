using System.Collections.Concurrent;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.Json.Nodes;

namespace Ninegrid.Tests;

/// <summary>Puts itself between a client and the server's UDP port, by rewriting the ticket, and drops a share each way.</summary>
sealed class LossyRelay(double loss) : IHttp, IDisposable
{
    readonly UdpClient socket = new(new IPEndPoint(IPAddress.Loopback, 0));

    public ConcurrentQueue<byte[]> Seen { get; } = new();
    public int Dropped { get; private set; }

    public async Task<HttpAnswer> Send(HttpCall call)
    {
        var answer = await new SystemHttp().Send(call);
        if (call.Url.AbsolutePath != "/api/ticket") return answer;
        var ticket = JsonNode.Parse(answer.Body);
        _ = Relay(new IPEndPoint(IPAddress.Loopback, (int)ticket["port"]));
        ticket["port"] = ((IPEndPoint)socket.Client.LocalEndPoint).Port;
        return new HttpAnswer(answer.Status, Encoding.UTF8.GetBytes(ticket.ToJsonString()));
    }

    async Task Relay(IPEndPoint server)
    {
        var random = new Random(1);
        for (IPEndPoint client = null; ;)
        {
            var datagram = await socket.ReceiveAsync();
            bool fromServer = datagram.RemoteEndPoint.Equals(server);
            if (!fromServer) client = datagram.RemoteEndPoint;
            Seen.Enqueue(datagram.Buffer);
            if (random.NextDouble() < loss) Dropped++;
            else socket.Send(datagram.Buffer, fromServer ? client : server);
        }
    }

    public void Dispose() => socket.Dispose();
}
