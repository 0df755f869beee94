#nullable enable
using UnityEngine;

namespace Ninegrid.Unity
{
    /// <summary>Between the server's millimetres and angles, and Unity's metres and yaw. The axes are the same.</summary>
    public static class Conversions
    {
        public static Vector3 ToVector3(this Vec v) => new Vector3(v.X / 1000f, v.Y / 1000f, v.Z / 1000f);
        public static Vec ToVec(this Vector3 v) => Vec.FromMetres(v.x, v.y, v.z);
        public static Quaternion ToRotation(this Angle facing) => Quaternion.Euler(0, (float)facing.Yaw, 0);
        public static Angle ToAngle(this Quaternion rotation) => Angle.FromYaw(rotation.eulerAngles.y);
    }
}
