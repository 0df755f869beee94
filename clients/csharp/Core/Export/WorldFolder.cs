#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using static System.FormattableString;
using static Ninegrid.Export.Files;

namespace Ninegrid.Export
{
    /// <summary>Writes a scene as one zone of a world folder that "ninegrid serve" runs.</summary>
    internal static class WorldFolder
    {
        const int NormalCost = 100, MaxCost = 10_000;

        /// <summary>
        /// Writes maps/ZONE.unity.obj, tables/spawns/ZONE.unity.csv and a marked block of world.yaml.
        /// Nothing else in the folder changes.
        /// </summary>
        public static void Write(SceneExport scene, string folder)
        {
            scene.Check();
            string zone = SceneExport.ZoneKey(scene.Name), map = $"maps/{zone}.unity.obj", yaml = Path.Combine(folder, "world.yaml");
            ILookup<MapArea, int> areas = Enumerable.Range(0, scene.Triangles).ToLookup(triangle => AreaOf(scene, triangle));
            string world = new WorldFile(ReadSettings(yaml)).WithZone(zone, Settings(scene, map, areas.Select(area => area.Key)));
            Replace(Path.Combine(folder, map), Obj(scene, areas));
            Replace(yaml, world);
            Replace(Path.Combine(folder, "tables", "spawns", zone + ".unity.csv"), Spawns(scene, zone));
        }

        static string ReadSettings(string path)
        {
            try
            {
                return File.Exists(path) ? new UTF8Encoding(false, throwOnInvalidBytes: true).GetString(File.ReadAllBytes(path)) : "";
            }
            catch (DecoderFallbackException)
            {
                throw new ExportException($"{path} is not UTF-8: save it as that");
            }
        }

        /// <summary>Area 0 at the normal cost is ordinary ground, which has no name.</summary>
        static MapArea AreaOf(SceneExport scene, int triangle)
        {
            int index = scene.TriangleAreas.Count == 0 ? 0 : scene.TriangleAreas[triangle];
            if (!scene.Areas.TryGetValue(index, out MapArea area)) area = new MapArea("", NormalCost);
            if (index == 0 && area.Cost == NormalCost) return new MapArea("", NormalCost);
            // An OBJ has no quoting: # starts a comment, and a backslash joins lines.
            string name = string.Join(" ", area.Name.Replace('#', '_').Replace('\\', '_').Split((char[]?)null, StringSplitOptions.RemoveEmptyEntries));
            return new MapArea(name == "" ? Invariant($"Area {index}") : name, Math.Clamp(area.Cost, 1, MaxCost));
        }

        static string Obj(SceneExport scene, ILookup<MapArea, int> areas)
        {
            var obj = new StringBuilder("# A NavMesh on Unity's axes. Each export from Unity replaces this file.\n");
            foreach (Vec vertex in scene.Vertices) obj.Append("v ").Append(Metres(vertex, " ")).Append('\n');
            // Ordinary ground comes first, since a material can't be unset.
            foreach (IGrouping<MapArea, int> area in areas.OrderBy(group => group.Key.Name, StringComparer.Ordinal))
            {
                if (area.Key.Name != "") obj.Append("usemtl ").Append(area.Key.Name).Append('\n');
                foreach (int t in area)
                    obj.Append(Invariant($"f {scene.Indices[3 * t] + 1} {scene.Indices[3 * t + 1] + 1} {scene.Indices[3 * t + 2] + 1}\n"));
            }
            return obj.ToString();
        }

        static IEnumerable<Setting> Settings(SceneExport scene, string map, IEnumerable<MapArea> areas)
        {
            yield return new Setting("map", Json.Quote(map));
            yield return new Setting("map_options", $"{{kind: navmesh, axes: as_written, step: {Metres(scene.Step)}, origin: {Yaml(scene.Min)}}}");
            if (scene.PlayerStart is Vec start) yield return new Setting("spawn", Yaml(start));
            string[] costs = areas.Where(area => area.Name != "").GroupBy(area => area.Name).OrderBy(same => same.Key, StringComparer.Ordinal)
                .Select(same => Invariant($"{Json.Quote(same.Key)}: {same.Max(area => area.Cost)}")).ToArray();
            if (costs.Length > 0) yield return new Setting("area_costs", "", costs);
            if (scene.Links.Count > 0) yield return new Setting("links", "", scene.Links.Select(Yaml).ToArray());
        }

        static string Yaml(Vec point) => $"[{Metres(point, ", ")}]";

        static string Yaml(MapLink link)
        {
            string kind = link.Kind switch { LinkKind.Ladder => "ladder", LinkKind.Drop => "drop", _ => "jump" };
            return $"- {{from: {Yaml(link.From)}, to: {Yaml(link.To)}, kind: {kind}, two_way: {(link.TwoWay ? "yes" : "no")}}}";
        }

        static string Spawns(SceneExport scene, string zone)
        {
            // The byte order mark overrules a world's "encoding" setting, and tells Excel too.
            var csv = new StringBuilder("\ufeffzone,npc,name,level,role,race,gender,x,y,z,yaw,count,spread,route\n");
            foreach (NpcPlacement n in scene.Npcs)
            {
                string route = string.Join(" | ", n.Route.Select(point => Metres(point, " "))), spread = n.Spread > 0 ? Metres(n.Spread) : "";
                csv.Append(Invariant($"{zone},{Cell(n.Npc)},{Cell(n.Name)},{n.Level},{n.Role},{n.Race},{n.Gender},"));
                csv.Append(Invariant($"{Metres(n.Position, ",")},{Math.Round(n.Facing.Yaw, 1) + 0.0},{n.Count},{spread},{Cell(route)}\n"));
            }
            return csv.ToString();
        }

        /// <summary>A leading space, which the server trims, keeps a spreadsheet from running the text as a formula.</summary>
        static string Cell(string text)
        {
            text = text.Trim();
            return text == "" ? "" : "\"" + ("=+-@".Contains(text[0]) ? " " : "") + text.Replace("\"", "\"\"") + "\"";
        }
    }
}
