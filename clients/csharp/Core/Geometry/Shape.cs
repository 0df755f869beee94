#nullable enable

namespace Ninegrid
{
    public enum ShapeKind { Rect, Sector, Circle, Ring }

    /// <summary>How a target's radius counts.</summary>
    public enum HitTest { Body, Reach, Centre }

    /// <summary>An area of effect before it is aimed, in millimetres. Its kind ignores the fields it has no use for.</summary>
    public struct Shape
    {
        public ShapeKind Kind;
        public HitTest Test;
        public int Width, Length, Radius, Inner;

        /// <summary>Moves a rect's or sector's origin behind the caster, and lengthens it to match.</summary>
        public int Back;

        /// <summary>A sector's whole opening, up to <see cref="Angle.Turn"/>.</summary>
        public int Opening;

        public readonly PlacedShape Place(Vec caster, Angle facing) => new PlacedShape(this, caster, facing);
    }
}
