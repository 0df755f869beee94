#nullable enable
using System;

namespace Ninegrid
{
    /// <summary>A facing in 65,536ths of a turn, from +x toward +z, with the server's own sine table.</summary>
    public readonly struct Angle : IEquatable<Angle>
    {
        public const int Turn = 65536, Half = Turn / 2, Quarter = Turn / 4;

        /// <summary>1.0 in <see cref="Sin"/> and <see cref="Cos"/>.</summary>
        internal const int Unit = 65536;

        const int Steps = 1024;
        static readonly int[] Sines = Tabulate(t => Math.Sin(t * Math.PI / 2) * Unit);
        static readonly int[] Arctangents = Tabulate(t => Math.Atan(t) / (2 * Math.PI) * Turn);

        public readonly ushort Value;

        /// <summary>Wraps any number into one turn.</summary>
        public Angle(int value) => Value = unchecked((ushort)value);

        public static Angle FromDegrees(double degrees) => new Angle((int)Math.Round(degrees % 360 / 360 * Turn));

        /// <summary>Converts Unity's yaw, which is 0° along +z and 90° along +x.</summary>
        public static Angle FromYaw(double yaw) => FromDegrees(90 - yaw);

        public double Degrees => Value * 360.0 / Turn;

        /// <summary>Unity's yaw, above −180 and up to 180.</summary>
        public double Yaw => -new Angle(Quarter).TurnTo(this) * 360.0 / Turn;

        internal int Sin
        {
            get
            {
                int inHalf = Value % Half;
                int sine = LookUp(Sines, Math.Min(inHalf, Half - inHalf));
                return Value >= Half ? -sine : sine;
            }
        }

        internal int Cos => (this + Quarter).Sin;

        /// <summary>The shorter turn to another angle, from −Half up to Half.</summary>
        public int TurnTo(Angle other) => unchecked((short)(other.Value - Value));

        internal static Angle Toward(long dx, long dz)
        {
            long east = Math.Abs(dx), north = Math.Abs(dz);
            if (east == 0 && north == 0) return default;
            int angle = LookUp(Arctangents, (int)(Math.Min(east, north) * Steps * 16 / Math.Max(east, north)));
            if (north > east) angle = Quarter - angle;
            if (dx < 0) angle = Half - angle;
            return new Angle(dz < 0 ? -angle : angle);
        }

        static int[] Tabulate(Func<double, double> f)
        {
            var table = new int[Steps + 2];
            for (int i = 0; i < table.Length; i++) table[i] = (int)Math.Round(f((double)i / Steps));
            return table;
        }

        static int LookUp(int[] table, int sixteenths)
        {
            int i = sixteenths >> 4;
            return table[i] + (((table[i + 1] - table[i]) * (sixteenths & 15) + 8) >> 4);
        }

        public bool Equals(Angle other) => Value == other.Value;
        public override bool Equals(object? other) => other is Angle angle && Equals(angle);
        public override int GetHashCode() => Value;
        public override string ToString() => FormattableString.Invariant($"{Degrees:0.##}°");
        public static Angle operator +(Angle a, int turn) => new Angle(a.Value + turn);
        public static bool operator ==(Angle a, Angle b) => a.Equals(b);
        public static bool operator !=(Angle a, Angle b) => !a.Equals(b);
    }
}
