#nullable enable
using System;
using System.Collections.Generic;

namespace Ninegrid
{
    /// <summary>A shape in the world. It gives exactly the server's answers.</summary>
    public readonly struct PlacedShape
    {
        const int MaxRadius = 10_000_000;
        const int ArcSegments = 48;

        readonly Shape shape;
        readonly Vec origin;
        readonly Angle facing;
        readonly long extent;

        internal PlacedShape(Shape shape, Vec caster, Angle facing)
        {
            long back = shape.Kind is ShapeKind.Rect or ShapeKind.Sector ? shape.Back : 0;
            this.shape = shape;
            this.facing = facing;
            origin = new Vec(caster.X - (int)Unscale(back * facing.Cos), caster.Y, caster.Z - (int)Unscale(back * facing.Sin));
            extent = (shape.Kind == ShapeKind.Rect ? shape.Length : shape.Radius) + back;
        }

        /// <summary>Whether a target of the given radius is hit. Height is ignored.</summary>
        public bool Hits(Vec target, int radius)
        {
            long x = (long)target.X - origin.X, z = (long)target.Z - origin.Z;
            long r = shape.Test == HitTest.Centre ? 0 : Math.Clamp(radius, 0, MaxRadius);
            if (shape.Kind == ShapeKind.Rect) return RectHits(x, z, r);
            long squared = x * x + z * z;
            if (squared > Square(extent + r)) return false;
            if (shape.Kind == ShapeKind.Sector) return ArcHits(x, z, r);
            if (shape.Kind != ShapeKind.Ring) return shape.Kind == ShapeKind.Circle;
            long hole = shape.Test == HitTest.Reach && shape.Inner > 0 ? shape.Inner + r : Math.Max(shape.Inner - r, 0);
            return squared >= hole * hole;
        }

        /// <summary>Adds the shape's edge to a list, as the two ends of each line.</summary>
        public void AppendOutline(List<Vec> lines)
        {
            switch (shape.Kind)
            {
                case ShapeKind.Rect:
                    int half = shape.Width / 2;
                    Vec left = Along(origin, facing + Angle.Quarter, half), right = Along(origin, facing + Angle.Quarter, -half);
                    Vec farLeft = Along(left, facing, extent), farRight = Along(right, facing, extent);
                    Line(lines, left, farLeft);
                    Line(lines, farLeft, farRight);
                    Line(lines, farRight, right);
                    Line(lines, right, left);
                    break;
                case ShapeKind.Sector when shape.Opening < Angle.Turn:
                    Arc(lines, extent, shape.Opening);
                    Line(lines, origin, Along(origin, facing + shape.Opening / 2, extent));
                    Line(lines, origin, Along(origin, facing + -shape.Opening / 2, extent));
                    break;
                default:
                    Arc(lines, extent, Angle.Turn);
                    if (shape.Kind == ShapeKind.Ring) Arc(lines, shape.Inner, Angle.Turn);
                    break;
            }
        }

        bool RectHits(long x, long z, long r)
        {
            long halfWidth = shape.Width >> 1, size = extent + halfWidth;
            if (Math.Max(Math.Abs(x), Math.Abs(z)) > size + (size >> 14) + 3 + r) return false;
            var (ahead, across) = Split(facing, x, z);
            long side = Math.Abs(across);
            if (shape.Test != HitTest.Reach)
            {
                long beyond = Math.Max(Math.Max(-ahead, ahead - extent), 0);
                return Square(beyond) + Square(Math.Max(side - halfWidth, 0)) <= r * r;
            }
            long squared = x * x + z * z;
            if (squared <= r * r) return true;
            long distance = (long)Math.Sqrt(squared), pulled = distance - r;
            return ahead >= 0 && ahead * pulled <= extent * distance && side * pulled <= halfWidth * distance;
        }

        bool ArcHits(long x, long z, long r)
        {
            int half = shape.Opening >> 1;
            int side = z * facing.Cos >= x * facing.Sin ? 1 : -1;
            var (along, across) = Split(facing + side * half, x, z);
            long outward = side * across;
            // The line of a narrow sector's edge also runs out behind it.
            if (outward < 0 || (outward == 0 && (along >= 0 || half > Angle.Quarter))) return true;
            if (shape.Test != HitTest.Body) return false;
            if (along <= 0) return x * x + z * z <= r * r;
            return Square(Math.Max(along - extent, 0)) + Square(outward) <= r * r;
        }

        void Arc(List<Vec> lines, long radius, int opening)
        {
            Angle start = facing + -opening / 2;
            for (int i = 0; i < ArcSegments; i++)
            {
                Angle from = start + opening * i / ArcSegments, to = start + opening * (i + 1) / ArcSegments;
                Line(lines, Along(origin, from, radius), Along(origin, to, radius));
            }
        }

        static void Line(List<Vec> lines, Vec from, Vec to)
        {
            lines.Add(from);
            lines.Add(to);
        }

        static Vec Along(Vec from, Angle angle, long length) =>
            new Vec(from.X + (int)Unscale(length * angle.Cos), from.Y, from.Z + (int)Unscale(length * angle.Sin));

        /// <summary>Measures an offset along a direction, and to its left.</summary>
        static (long along, long across) Split(Angle direction, long x, long z) =>
            (Unscale(x * direction.Cos + z * direction.Sin), Unscale(z * direction.Cos - x * direction.Sin));

        static long Unscale(long n) => (n + Angle.Unit / 2) >> 16;
        static long Square(long n) => n * n;
    }
}
