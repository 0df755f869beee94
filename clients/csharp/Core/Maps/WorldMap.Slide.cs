#nullable enable
using System;

namespace Ninegrid
{
    public sealed partial class WorldMap
    {
        /// <summary>One coordinate of a line on its way across the cells.</summary>
        struct Axis
        {
            public int Cell, Sign, BordersLeft;
            public long Length;

            /// <summary>Twice the distance from the line's start to the next border.</summary>
            public long Next;
        }

        /// <summary>Moves across connected floors. Where a wall or closed door stops one axis, the other carries on.</summary>
        internal (Vec end, int headroom) Slide(Vec from, int dx, int dz, DoorSet doors)
        {
            int column = ColumnAt(from), floor = FloorUnder(column, from.Y);
            if (floor < 0) return (from, 0);
            Axis x = StartAxis((long)from.X - Origin.X, dx), z = StartAxis((long)from.Z - Origin.Z, dz);
            while (x.BordersLeft > 0 || z.BordersLeft > 0)
            {
                bool alongX = z.BordersLeft == 0 || (x.BordersLeft > 0 && x.Next * z.Length <= z.Next * x.Length);
                ref Axis axis = ref alongX ? ref x : ref z;
                int neighbour = alongX ? Column(x.Cell + x.Sign, z.Cell) : Column(x.Cell, z.Cell + z.Sign);
                int partner = Partner(floor, column, neighbour);
                if (partner < 0 || (Floors.Area(partner) != Floors.Area(floor) && doors.IsClosed(Floors.Area(partner))))
                {
                    axis.BordersLeft = 0;
                    continue;
                }
                (floor, column) = (partner, neighbour);
                axis.Cell += axis.Sign;
                axis.BordersLeft--;
                axis.Next += 2 * Step;
            }
            var end = new Vec(Clamp((long)from.X + dx, Origin.X, x.Cell), Floors.Y[floor], Clamp((long)from.Z + dz, Origin.Z, z.Cell));
            return (end, Floors.Height(floor));
        }

        /// <summary>The neighbour's floor that a floor connects to, or −1. Each must be the other's nearest.</summary>
        int Partner(int floor, int column, int neighbour)
        {
            int partner = Floors.Nearest(neighbour, Floors.Y[floor]);
            if (partner < 0 || Math.Abs(Floors.Y[partner] - Floors.Y[floor]) > Climb) return -1;
            return Floors.Nearest(column, Floors.Y[partner]) == floor ? partner : -1;
        }

        /// <summary>A point just under a floor, or anywhere under the lowest, belongs to that floor.</summary>
        int FloorUnder(int column, long y)
        {
            if (column < 0) return -1;
            int floor = Floors.First(column), end = Floors.First(column + 1);
            for (; floor + 1 < end; floor++)
            {
                long under = Floors.Y[floor + 1] - y;
                if (2 * under > Step || under >= y - Floors.Y[floor]) break;
            }
            return floor < end ? floor : -1;
        }

        Axis StartAxis(long from, long change)
        {
            int cell = Cell(from), sign = change < 0 ? -1 : 1;
            return new Axis
            {
                Cell = cell,
                Sign = sign,
                BordersLeft = Math.Abs(Cell(from + change) - cell),
                Length = Math.Abs(change),
                Next = 2 * sign * ((long)cell * Step - from) + Step,
            };
        }

        int Clamp(long value, int origin, int cell)
        {
            long centre = origin + (long)cell * Step;
            return (int)Math.Clamp(value, centre - Half(cell), centre + Half(cell));
        }
    }
}
