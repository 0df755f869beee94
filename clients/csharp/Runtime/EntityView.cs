#nullable enable
using UnityEngine;

namespace Ninegrid.Unity
{
    /// <summary>
    /// Ties a pooled object to the entity that it shows. The spawner adds one to any prefab without it.
    /// Derive from it to drive an Animator or a name plate.
    /// </summary>
    [AddComponentMenu("Ninegrid/Entity View"), DisallowMultipleComponent]
    public class EntityView : MonoBehaviour
    {
        internal GameObject Prefab = null!;

        /// <summary>How far the visible ground is above the server's floor.</summary>
        internal float GroundOffset;

        /// <summary>Null while the object is in the pool.</summary>
        public Entity? Entity { get; internal set; }

        /// <summary>The object now shows this entity. It may have shown another before, so reset everything here.</summary>
        public virtual void Entered(Entity entity) { }

        public virtual void Changed(Entity entity, EntityFields fields) { }
        public virtual void Left(Entity entity) { }
    }
}
