#nullable enable
using System;

namespace Ninegrid
{
    /// <summary>A loading bar's value. It glides, never goes back or past the work done, and is full only when all is ready.</summary>
    public sealed class LoadingBar
    {
        /// <summary>Where Unity's scene load waits until activation is allowed.</summary>
        const float SceneLoaded = 0.9f;

        const float JoinShare = 0.1f, MapShare = 0.3f, SceneShare = 0.55f, FullPerSecond = 2.5f;

        internal LoadingBar() { }

        /// <summary>From 0 to 1.</summary>
        public float Value { get; private set; }

        /// <summary>Rounded down, so that 100 means done.</summary>
        public int Percent => (int)(Value * 100.0);

        internal void Reset() => Value = 0;

        /// <summary>Moves the bar on by a frame.</summary>
        /// <param name="status">The client's status.</param>
        /// <param name="map">The client's <see cref="Client.MapProgress"/>.</param>
        /// <param name="scene">A scene load's own progress, which is 1 once it is active; 1 if there is none.</param>
        /// <param name="seconds">The frame's length.</param>
        internal void Advance(ClientStatus status, float map, float scene, float seconds)
        {
            float done = status == ClientStatus.Ready && scene >= 1 ? 1
                : status is ClientStatus.Loading or ClientStatus.Ready
                    ? JoinShare + MapShare * Math.Clamp(map, 0, 1) + SceneShare * Math.Clamp(scene / SceneLoaded, 0, 1)
                    : 0;
            Value = Math.Max(Value, Math.Min(done, Value + FullPerSecond * seconds));
        }
    }
}
