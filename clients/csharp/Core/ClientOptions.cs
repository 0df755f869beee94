#nullable enable
using System;
using System.Diagnostics;

namespace Ninegrid
{
    public sealed class ClientOptions
    {
        static readonly Stopwatch Watch = Stopwatch.StartNew();

        /// <summary>One of <see cref="Transports"/>, or your own.</summary>
        public Dialer Transport { get; set; } = Transports.WebSocket;

        /// <summary>How long to keep trying after a lost connection; zero for not at all.</summary>
        public TimeSpan ReconnectFor { get; set; } = TimeSpan.FromSeconds(60);

        internal Func<double> NowMs { get; set; } = () => Watch.Elapsed.TotalMilliseconds;
    }
}
