#nullable enable
using System;
using System.Collections;
using System.IO;
using System.Linq;
using System.Text;
using static System.FormattableString;
using static Ninegrid.Export.Files;

namespace Ninegrid.Export
{
    /// <summary>Writes a scene as Map.json, with its origin and step, and MapAIInfo.json. They hold no links, areas or NPC types.</summary>
    internal static class MapJson
    {
        const double AoiCellSteps = 15;

        public static void Write(SceneExport scene, string folder, int step = 800)
        {
            scene.Check();
            SceneExport.CheckStep(step);
            var lattice = new Lattice(scene, step);
            Replace(Path.Combine(folder, "Map.json"), Map(lattice, step));
            Replace(Path.Combine(folder, "MapAIInfo.json"), Npcs(scene, lattice));
        }

        static string Map(Lattice lattice, int step)
        {
            var (sizeX, sizeY, sizeZ) = lattice.Size;
            var marked = new BitArray(sizeX * sizeY * sizeZ);
            foreach (var (x, y, z) in lattice.Floors)
            {
                for (int up = 0; up < Lattice.MarkedCells; up++) marked[(x * sizeY + y + up) * sizeZ + z] = true;
            }
            var json = new StringBuilder("{\"datas\":[");
            for (int i = 0; i < marked.Length; i++) json.Append(marked[i] ? "1," : "0,");
            json.Length--;
            Vec origin = lattice.Origin;
            return json.Append(Invariant($"],\"xLength\":{sizeX},\"yLength\":{sizeY},\"zLength\":{sizeZ},"))
                .Append($"\"boundX\":{Metres(origin.X)},\"boundY\":{Metres(origin.Y)},\"boundZ\":{Metres(origin.Z)},\"gridStep\":{Metres(step)},")
                .Append(Invariant($"\"AOIMapXLength\":{AoiCells(sizeX)},\"AOIMapYLength\":{AoiCells(sizeZ)}")).Append('}').ToString();
        }

        static int AoiCells(int cells) => (int)Math.Round((cells - 1) / AoiCellSteps) + 1;

        static string Npcs(SceneExport scene, Lattice lattice)
        {
            string Cell(Vec point)
            {
                var (x, y, z) = lattice.CellOf(point);
                return "{" + Invariant($"\"x\":{x},\"y\":{y},\"z\":{z}") + "}";
            }

            string Entry(NpcPlacement n)
            {
                string data = Invariant($"\"id\":{Json.Quote(n.Name != "" ? n.Name : n.Npc)},\"level\":{n.Level},\"role\":{n.Role ?? 0},") +
                    Invariant($"\"race\":{n.Race},\"gender\":{n.Gender},\"ey\":{Math.Round(n.Facing.Yaw, 1) + 0.0},\"isAI\":true");
                return "{\"gi\":" + Cell(n.Position) + ",\"pd\":{" + data + "},\"pathPoints\":[" + string.Join(",", n.Route.Select(Cell)) + "]}";
            }

            return "{\"mapGridPointDatas\":[" + string.Join(",", scene.Npcs.SelectMany(n => Enumerable.Repeat(Entry(n), Math.Max(n.Count, 0)))) + "]}";
        }
    }
}
