#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;

namespace Ninegrid.Export
{
    /// <summary>A scene that can't be exported. Its message says what to change; nothing has been written.</summary>
    internal sealed class ExportException : Exception
    {
        public ExportException(string message) : base(message) { }
    }

    /// <summary>NPCs that a designer placed.</summary>
    internal sealed class NpcPlacement
    {
        /// <summary>A key of the npcs table; empty for the default hostile type.</summary>
        public string Npc { get; set; } = "";

        /// <summary>Empty for the type's own name.</summary>
        public string Name { get; set; } = "";

        public int Level { get; set; } = 1;

        /// <summary>From 0 to 9; null for the type's own role.</summary>
        public int? Role { get; set; }

        public int Race { get; set; }
        public int Gender { get; set; }
        public Vec Position { get; set; }
        public Angle Facing { get; set; }
        public int Count { get; set; } = 1;

        /// <summary>How far several NPCs are scattered; 0 leaves it to the server.</summary>
        public int Spread { get; set; }

        /// <summary>The points to patrol, in order.</summary>
        public List<Vec> Route { get; } = new List<Vec>();
    }

    /// <summary>All that is exported of a scene, on Unity's own axes, in millimetres.</summary>
    internal sealed class SceneExport
    {
        /// <summary>The scene's name, from which the zone's key is made.</summary>
        public string Name { get; set; } = "main";

        public IReadOnlyList<Vec> Vertices { get; set; } = Array.Empty<Vec>();

        /// <summary>Three vertices to a triangle.</summary>
        public IReadOnlyList<int> Indices { get; set; } = Array.Empty<int>();

        /// <summary>Each triangle's area; empty if all are of area 0.</summary>
        public IReadOnlyList<int> TriangleAreas { get; set; } = Array.Empty<int>();

        /// <summary>The areas' names and costs, by index.</summary>
        public Dictionary<int, MapArea> Areas { get; } = new Dictionary<int, MapArea>();

        public List<MapLink> Links { get; } = new List<MapLink>();
        public List<NpcPlacement> Npcs { get; } = new List<NpcPlacement>();

        /// <summary>Where new characters appear; null lets the server choose.</summary>
        public Vec? PlayerStart { get; set; }

        /// <summary>The side of the server's cells. Keep it under the radius that the NavMesh was baked for.</summary>
        public int Step { get; set; } = 300;

        /// <summary>The key of a scene's zone: "Dark Forest" is dark_forest.</summary>
        public static string ZoneKey(string sceneName)
        {
            string words = new string(sceneName.Select(c => char.IsLetterOrDigit(c) ? char.ToLowerInvariant(c) : ' ').ToArray());
            string key = string.Join("_", words.Split(' ', StringSplitOptions.RemoveEmptyEntries));
            return key == "" ? "main" : key;
        }

        internal int Triangles => Indices.Count / 3;
        internal Vec Corner(int triangle, int corner) => Vertices[Indices[3 * triangle + corner]];
        internal Vec Min => new Vec(Vertices.Min(v => v.X), Vertices.Min(v => v.Y), Vertices.Min(v => v.Z));
        internal Vec Max => new Vec(Vertices.Max(v => v.X), Vertices.Max(v => v.Y), Vertices.Max(v => v.Z));

        internal void Check()
        {
            if (Triangles == 0) throw new ExportException("the scene has no NavMesh: bake one first");
            if (Indices.Count % 3 != 0 || Indices.Any(i => i < 0 || i >= Vertices.Count) || (TriangleAreas.Count != 0 && TriangleAreas.Count != Triangles))
                throw new ExportException("the triangulation's indices, vertices and areas don't agree");
            CheckStep(Step);
        }

        internal static void CheckStep(int step)
        {
            if (step is < 50 or > 100_000) throw new ExportException("the step must be from 0.05 to 100 m");
        }
    }
}
