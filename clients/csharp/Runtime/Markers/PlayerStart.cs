#nullable enable
using UnityEngine;

namespace Ninegrid.Unity
{
    /// <summary>Marks, for the exporter, where new characters appear.</summary>
    [AddComponentMenu("Ninegrid/Player Start")]
    public sealed class PlayerStart : MonoBehaviour
    {
        void OnDrawGizmos()
        {
            Gizmos.color = Color.green;
            Gizmos.DrawWireSphere(transform.position, 0.5f);
        }
    }
}
