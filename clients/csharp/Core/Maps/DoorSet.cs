#nullable enable
using System.Collections;

namespace Ninegrid
{
    /// <summary>Which of a map's areas are closed.</summary>
    public sealed class DoorSet
    {
        readonly BitArray closed = new BitArray(256);

        internal DoorSet() { }

        /// <summary>Takes an index into <see cref="WorldMap.Areas"/>.</summary>
        public bool IsClosed(int area) => area is > 0 and < 256 && closed[area];

        internal void OpenAll() => closed.SetAll(false);

        internal void Close(int area)
        {
            if (area < closed.Length) closed[area] = true;
        }
    }
}
