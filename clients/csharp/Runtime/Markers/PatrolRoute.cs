#nullable enable
using UnityEngine;

namespace Ninegrid.Unity
{
    /// <summary>A route for <see cref="NpcSpawn"/>s to patrol. Its points are its children, in order.</summary>
    [AddComponentMenu("Ninegrid/Patrol Route")]
    public sealed class PatrolRoute : MonoBehaviour
    {
        public int Count => transform.childCount;

        public Vector3 PointAt(int index) => transform.GetChild(index).position;

        void OnDrawGizmos()
        {
            Gizmos.color = Color.yellow;
            for (int i = 0; i < Count; i++) Gizmos.DrawLine(PointAt(i), PointAt((i + 1) % Count));
        }
    }
}
