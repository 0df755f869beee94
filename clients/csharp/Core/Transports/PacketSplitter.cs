#nullable enable
using System;
using System.IO;

namespace Ninegrid
{
    /// <summary>Cuts a byte stream into its packets, each of which follows its length as a uvar.</summary>
    internal sealed class PacketSplitter
    {
        readonly PacketQueue packets;
        byte[] packet = new byte[1 << 14];
        int length, shift, filled;
        bool inBody;

        public PacketSplitter(PacketQueue packets) => this.packets = packets;

        public void Feed(ReadOnlySpan<byte> bytes)
        {
            while (bytes.Length > 0)
            {
                bytes = bytes.Slice(inBody ? ReadBody(bytes) : ReadLength(bytes[0]));
                if (!inBody || filled < length) continue;
                packets.Add(packet.AsSpan(0, length));
                (length, shift, filled, inBody) = (0, 0, 0, false);
            }
        }

        int ReadLength(byte b)
        {
            length |= (b & 127) << shift;
            if (shift > 21 || length > PacketQueue.MaxBytes) throw new IOException("a packet is too large");
            (shift, inBody) = (shift + 7, b < 128);
            if (inBody && length > packet.Length) packet = new byte[length];
            return 1;
        }

        int ReadBody(ReadOnlySpan<byte> bytes)
        {
            int taken = Math.Min(bytes.Length, length - filled);
            bytes.Slice(0, taken).CopyTo(packet.AsSpan(filled));
            filled += taken;
            return taken;
        }
    }
}
