#nullable enable
using System;
using System.IO;
using System.Text;

namespace Ninegrid
{
    /// <summary>Reads the protocol's primitives, and throws InvalidDataException at bytes that don't follow it.</summary>
    internal ref struct Reader
    {
        readonly ReadOnlySpan<byte> data;
        readonly bool padded;
        int at;

        /// <summary>When padded, fields past the end read as zero, which is how messages may grow.</summary>
        public Reader(ReadOnlySpan<byte> data, bool padded = false)
        {
            this.data = data;
            this.padded = padded;
            at = 0;
        }

        public int Left => data.Length - at;

        public byte U8() => padded && Left == 0 ? (byte)0 : Next();
        public Angle Angle() => padded && Left == 0 ? default : new Angle(Next() | (Next() << 8));

        public long Uvar()
        {
            byte b = U8();
            long value = b & 127;
            for (int shift = 7; b > 127; shift += 7)
            {
                b = Next();
                value |= (long)(b & 127) << shift;
                if (shift > 49 || value >= 1L << 53) throw new InvalidDataException("a number is too large");
            }
            return value;
        }

        public long Svar()
        {
            long zigzag = Uvar();
            return (zigzag >> 1) ^ -(zigzag & 1);
        }

        public int Int() => Narrow(Uvar());
        public int SignedInt() => Narrow(Svar());
        public Vec Vec() => new Vec(SignedInt(), SignedInt(), SignedInt());

        /// <summary>The length of a list, each of whose items takes at least a byte.</summary>
        public int Count()
        {
            long count = Uvar();
            return count <= Left ? (int)count : throw new InvalidDataException("the data ends early");
        }

        public ReadOnlySpan<byte> Bytes()
        {
            int length = Count();
            at += length;
            return data.Slice(at - length, length);
        }

        public string Text() => Encoding.UTF8.GetString(Bytes());

        byte Next() => at < data.Length ? data[at++] : throw new InvalidDataException("the data ends early");

        static int Narrow(long value) =>
            value is >= int.MinValue and <= int.MaxValue ? (int)value : throw new InvalidDataException("a number is too large");
    }
}
