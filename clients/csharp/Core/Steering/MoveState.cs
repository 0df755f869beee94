#nullable enable
using System;

namespace Ninegrid
{
    internal struct MoveInput
    {
        public Angle Heading;
        public bool Walk, Jump;
    }

    /// <summary>The movement function and its state. It gives exactly the server's answers.</summary>
    internal struct MoveState
    {
        const int TicksPerSecond = 20, JumpRise = 300, Gravity = 50, BodyHeight = 1800;

        public Vec Position;

        /// <summary>Movement too small to apply yet, in 65,536ths of a millimetre.</summary>
        public int CarryX, CarryZ;

        /// <summary>Millimetres a tick, while airborne.</summary>
        public int Rise;

        public bool Airborne;

        /// <summary>Moves on by a tick, at a speed in millimetres a second.</summary>
        public void Step(WorldMap map, DoorSet doors, MoveInput input, int speed)
        {
            if (input.Jump && !Airborne) (Airborne, Rise) = (true, JumpRise);
            int dx = 0, dz = 0;
            if (input.Walk && speed > 0)
            {
                dx = Stride(input.Heading.Cos, speed, ref CarryX);
                dz = Stride(input.Heading.Sin, speed, ref CarryZ);
            }
            else if (!Airborne) return;

            int y = Position.Y + Rise, headroom;
            (Position, headroom) = map.Slide(Position, dx, dz, doors);
            if (!Airborne) return;
            Rise -= Gravity;
            int top = Position.Y + headroom - Math.Max(BodyHeight, map.Step);
            if (y > top) (y, Rise) = (top, Math.Min(Rise, 0));
            if (y > Position.Y) Position = new Vec(Position.X, y, Position.Z);
            else (Airborne, Rise) = (false, 0);
        }

        static int Stride(long share, int speed, ref int carry)
        {
            long total = carry + share * speed / TicksPerSecond;
            carry = (int)(total % Angle.Unit);
            return (int)(total / Angle.Unit);
        }
    }
}
