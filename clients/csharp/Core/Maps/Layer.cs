#nullable enable
using System.IO;

namespace Ninegrid
{
    /// <summary>The floors, or the obstacles, of every column: spans First(column) up to First(column + 1), lowest first.</summary>
    internal sealed class Layer
    {
        readonly int[] starts;
        readonly uint[] styles;

        /// <summary>Each floor's height, or an obstacle's base.</summary>
        public readonly int[] Y;

        public Layer(ref Reader r, int columns)
        {
            int total = r.Count();
            if (total > 0 && (long)total + columns > r.Left) throw new InvalidDataException("the .ngmap is cut off");
            (starts, Y, styles) = (new int[total > 0 ? columns + 1 : 0], new int[total], new uint[total]);
            int span = 0, y = 0;
            uint style = 0;
            for (int column = 1; column < starts.Length; column++)
            {
                for (int count = r.Count(); count > 0; count--, span++)
                {
                    if (span == total) throw Miscounted();
                    long change = r.Svar();
                    y += (int)(change >> 1);
                    if ((change & 1) != 0) style = (uint)((r.Uvar() << 12) | (r.Uvar() << 8) | r.Uvar());
                    (Y[span], styles[span]) = (y, style);
                }
                starts[column] = span;
            }
            if (span != total) throw Miscounted();
        }

        public int First(int column) => Y.Length == 0 ? 0 : starts[column];
        public int Height(int span) => (int)(styles[span] >> 12);
        public int Surface(int span) => (int)(styles[span] >> 8) & 15;
        public int Area(int span) => (int)styles[span] & 255;

        /// <summary>The span closest to a height, the lower of two equals; −1 if there is none, or no such column.</summary>
        public int Nearest(int column, int y)
        {
            if (column < 0) return -1;
            int span = First(column), end = First(column + 1);
            if (span == end) return -1;
            while (span + 1 < end && Y[span + 1] - y < y - Y[span]) span++;
            return span;
        }

        static InvalidDataException Miscounted() => new InvalidDataException("the .ngmap miscounts its floors or obstacles");
    }
}
