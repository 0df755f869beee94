#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Text;

namespace Ninegrid
{
    internal enum LinkKind { Jump = 1, Ladder, Drop }

    /// <summary>A way between floors that don't touch.</summary>
    internal readonly struct MapLink
    {
        public readonly Vec From, To;
        public readonly LinkKind Kind;
        public readonly bool TwoWay;

        public MapLink(Vec from, Vec to, LinkKind kind, bool twoWay) => (From, To, Kind, TwoWay) = (from, to, kind, twoWay);
    }

    /// <summary>A kind of ground, with the cost of crossing it in percent.</summary>
    public readonly struct MapArea
    {
        public readonly string Name;
        public readonly int Cost;

        internal MapArea(string name, int cost) => (Name, Cost) = (name, cost);
    }

    /// <summary>The server's map of a zone: a layered grid, whose column (x, z) is centred on Origin + (x, z) × Step.</summary>
    public sealed partial class WorldMap
    {
        const string Magic = "NGMAP";
        const int Version = 1, MaxColumns = 36_000_000, MaxBodyBytes = 1 << 30;

        internal readonly Layer Floors, Obstacles;

        public Vec Origin { get; }
        public int Step { get; }

        /// <summary>The greatest rise between neighbouring floors that connect.</summary>
        internal int Climb { get; }

        public int ColumnsX { get; }
        public int ColumnsZ { get; }

        /// <summary>Area 0 is ordinary ground.</summary>
        public IReadOnlyList<MapArea> Areas { get; }

        internal IReadOnlyList<MapLink> Links { get; }

        WorldMap(Reader r)
        {
            (Origin, Step, Climb, ColumnsX, ColumnsZ) = (r.Vec(), r.Int(), r.Int(), r.Int(), r.Int());
            if (Step == 0 || (long)ColumnsX * ColumnsZ > MaxColumns) throw new InvalidDataException("the .ngmap's size is out of range");
            var areas = new List<MapArea> { new MapArea("", 100) };
            for (int n = r.Count(); n > 0; n--) areas.Add(new MapArea(cost: r.Int(), name: r.Text()));
            var links = new List<MapLink>();
            for (int n = r.Count(); n > 0; n--) links.Add(new MapLink(r.Vec(), r.Vec(), (LinkKind)r.Int(), r.Int() == 2));
            (Areas, Links) = (areas, links);
            Floors = new Layer(ref r, ColumnsX * ColumnsZ);
            Obstacles = new Layer(ref r, ColumnsX * ColumnsZ);
        }

        /// <summary>Reads an .ngmap file, or throws InvalidDataException.</summary>
        internal static WorldMap Decode(byte[] file)
        {
            int header = Magic.Length + 1;
            if (file.Length < header || Encoding.ASCII.GetString(file, 0, Magic.Length) != Magic)
                throw new InvalidDataException("not an .ngmap file");
            if (file[Magic.Length] != Version)
                throw new InvalidDataException($"the .ngmap is version {file[Magic.Length]}, and this SDK reads version {Version}");
            using var zipped = new GZipStream(new MemoryStream(file, header, file.Length - header), CompressionMode.Decompress);
            var body = new MemoryStream();
            var chunk = new byte[1 << 16];
            for (int n; (n = zipped.Read(chunk, 0, chunk.Length)) > 0; body.Write(chunk, 0, n))
            {
                if (body.Length + n > MaxBodyBytes) throw new InvalidDataException("the .ngmap is too large");
            }
            return new WorldMap(new Reader(body.GetBuffer().AsSpan(0, (int)body.Length)));
        }

        /// <summary>The height of the floor nearest to a point, in its column.</summary>
        public int? FloorNear(Vec point)
        {
            int floor = Floors.Nearest(ColumnAt(point), point.Y);
            return floor < 0 ? (int?)null : Floors.Y[floor];
        }

        internal int Column(int x, int z) => x >= 0 && z >= 0 && x < ColumnsX && z < ColumnsZ ? z * ColumnsX + x : -1;

        internal int Cell(long offset)
        {
            long size = Math.Abs(offset);
            int index = (int)(size / Step);
            if (size % Step > Half(index)) index++;
            return offset < 0 ? -index : index;
        }

        int ColumnAt(Vec point) => Column(Cell((long)point.X - Origin.X), Cell((long)point.Z - Origin.Z));

        /// <summary>How far a cell reaches from its centre. Even cells own the borders.</summary>
        int Half(int cell) => (Step - (cell & 1)) >> 1;
    }
}
