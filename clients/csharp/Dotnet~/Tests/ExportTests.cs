using System.Globalization;
using System.Text.Json.Nodes;
using Ninegrid.Export;

namespace Ninegrid.Tests;

static class ExportTests
{
    static readonly string[] Names = ["Bob \"the, Bold\"", "守卫: #1 \\ 'x'", "=1+1"];
    const string Swamp = "Deep: \"mud\", 沼泽";

    /// <summary>A real NavMesh. Its file has x negated, which Unity's own triangulation has not.</summary>
    static SceneExport Game()
    {
        var lines = File.ReadLines(Repo.Shared("unity/game.obj")).Select(line => line.Split(' ', StringSplitOptions.RemoveEmptyEntries)).ToList();
        var scene = new SceneExport
        {
            Name = "Dark Forest: 1",
            Vertices = [.. lines.Where(f => f is ["v", ..]).Select(f => Vec.FromMetres(-double.Parse(f[1]), double.Parse(f[2]), double.Parse(f[3])))],
            Indices = [.. lines.Where(f => f is ["f", ..]).SelectMany(f => f[1..].Select(index => int.Parse(index) - 1))],
        };
        var open = Enumerable.Range(0, scene.Triangles).OrderByDescending(t => Size(scene, t)).Select(t => Centre(scene, t)).ToList();
        scene.TriangleAreas = [.. Enumerable.Range(0, scene.Triangles).Select(t => Centre(scene, t).X > 10_000 ? 3 : 0)];
        (scene.Areas[0], scene.Areas[3], scene.Areas[4]) = (new("Walkable", 100), new(Swamp, 250), new("Unused", 900));
        scene.Links.Add(new MapLink(open[1], open[2], LinkKind.Drop, twoWay: false));
        scene.Npcs.Add(new NpcPlacement { Name = Names[0], Position = open[3], Facing = Angle.FromYaw(-112.5), Level = 3, Role = 7, Race = 2, Gender = 1 });
        scene.Npcs.Add(new NpcPlacement { Name = Names[1], Position = open[4], Route = { open[4], open[5] } });
        scene.Npcs.Add(new NpcPlacement { Name = Names[2], Npc = "boar", Position = open[6], Count = 2, Spread = 1500 });
        // Far enough from the start that no NPC gives chase.
        scene.PlayerStart = open.Take(60).MaxBy(p => scene.Npcs.Min(npc => npc.Position.DistanceTo(p)));
        return scene;
    }

    static SceneExport Square(string name, int size = 10_000) => new()
    {
        Name = name,
        Vertices = [new(0, 0, 0), new(size, 0, 0), new(size, 0, size), new(0, 0, size)],
        Indices = [0, 1, 2, 0, 2, 3],
        PlayerStart = new Vec(size / 2, 0, size / 2),
    };

    static Vec Centre(SceneExport scene, int t) =>
        (((Point)scene.Corner(t, 0) + scene.Corner(t, 1) + scene.Corner(t, 2)) * (1 / 3.0)).Round();

    static double Size(SceneExport scene, int t)
    {
        Point a = (Point)scene.Corner(t, 1) - scene.Corner(t, 0), b = (Point)scene.Corner(t, 2) - scene.Corner(t, 0);
        return Math.Abs(a.X * b.Z - a.Z * b.X);
    }

    static void WithDecimalCommas(Action action)
    {
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        (culture.NumberFormat.NumberDecimalSeparator, culture.NumberFormat.NumberGroupSeparator, culture.NumberFormat.NegativeSign) = (",", ".", "−");
        CultureInfo.CurrentCulture = culture;
        try
        {
            Equal("−1,5", $"{-1.5}");
            action();
        }
        finally
        {
            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        }
    }

    static Dictionary<string, string> Contents(string folder) => Directory.GetFiles(folder, "*", SearchOption.AllDirectories)
        .ToDictionary(path => Path.GetRelativePath(folder, path), path => Convert.ToHexString(File.ReadAllBytes(path)));

    static void CheckServed(SceneExport scene, Client client, int tolerance)
    {
        var centres = Enumerable.Range(0, scene.Triangles).Select(t => Centre(scene, t)).ToList();
        int Missing(int x, int z) => centres.Count(p => client.Map.FloorNear(new Vec(p.X * x, p.Y, p.Z * z)) is not int y || Math.Abs(y - p.Y) > tolerance);
        That(Missing(1, 1) <= centres.Count / 100, Missing(1, 1));
        That(Missing(-1, 1) > centres.Count / 20 && Missing(1, -1) > centres.Count / 20, "the map must be lopsided for this to show mirroring");
        var npcs = client.Entities.Where(entity => entity.Kind == EntityKind.Npc).ToList();
        Equal(string.Join('|', Names.Append(Names[2]).Order()), string.Join('|', npcs.Select(npc => npc.Name).Order()));
        Entity guard = npcs.Single(npc => npc.Name == Names[0]);
        Equal((3, 7, 2, 1, Angle.FromYaw(-112.5)), (guard.Level, guard.Role, guard.Race, guard.Gender, guard.Facing));
        That(guard.Drawn.Position.DistanceTo(scene.Npcs[0].Position) <= tolerance, guard.Drawn.Position);
    }

    public static void AWorldFolderIsServed()
    {
        var scene = Game();
        string folder = Repo.NewFolder();
        WithDecimalCommas(() => WorldFolder.Write(scene, folder));
        Repo.Ninegrid("check", folder);
        var info = JsonNode.Parse(Repo.Ninegrid("map", "info", Path.Combine(folder, "maps/dark_forest_1.unity.obj"), "--keep-axes", "--json"));
        That((int)info["walkable_columns"] > 15_000, info);

        using var server = new Server(folder, "--aoi-size", "200");
        Client client = server.Guest("Ann");
        Equal("dark_forest_1", client.Zone.Key);
        That(client.Self.Drawn.Position.DistanceTo(scene.PlayerStart.Value) == 0);
        Equal((Swamp, 250), client.Map.Areas.Skip(1).Select(area => (area.Name, area.Cost)).Single());
        MapLink link = client.Map.Links.Single();
        That(link is { Kind: LinkKind.Drop, TwoWay: false } && link.From.DistanceTo(scene.Links[0].From) < 300 && link.To.DistanceTo(scene.Links[0].To) < 300);
        server.Until(() => client.Entities.Count == 5);
        CheckServed(scene, client, tolerance: 100);
        Entity patrol = client.Entities.Single(entity => entity.Name == Names[1]);
        server.Until(() => patrol.Drawn.Position.DistanceTo(scene.Npcs[1].Position) > 1000);
        That(File.ReadAllText(Path.Combine(folder, "tables/spawns/dark_forest_1.unity.csv")).Contains("\" =1+1\""));
    }

    public static void AMapJsonIsServed()
    {
        var scene = Game();
        string folder = Repo.NewFolder(), map = Path.Combine(folder, "Map.json");
        WithDecimalCommas(() => MapJson.Write(scene, folder));
        Equal(0.8, (double)JsonNode.Parse(Repo.Ninegrid("map", "info", map, "--json"))["step"]);

        using var server = new Server("--map", map, "--npcs", Path.Combine(folder, "MapAIInfo.json"), $"--spawn={scene.PlayerStart}", "--aoi-size", "200");
        Client client = server.Guest("Ann");
        server.Until(() => client.Entities.Count == 5);
        CheckServed(scene, client, tolerance: 800);
    }

    public static void AMapJsonAgreesWithAnotherSampling()
    {
        var scene = Game();
        // A stray vertex moves the origin to that of the reference.
        scene.Vertices = [.. scene.Vertices, new Vec(-25_000, 0, -25_000)];
        string folder = Repo.NewFolder();
        MapJson.Write(scene, folder);
        var (ours, reference) = (MarkedCells(Path.Combine(folder, "Map.json")), MarkedCells(Repo.Shared("unity/game.Map.json")));
        var (missing, extra) = (reference.Except(ours).Count(), ours.Except(reference).Count());
        That(missing + extra < reference.Count / 1000, (missing, extra, reference.Count));
    }

    static List<(int x, int y, int z)> MarkedCells(string path)
    {
        var map = JsonNode.Parse(File.ReadAllText(path));
        int sizeY = (int)map["yLength"], sizeZ = (int)map["zLength"];
        var cells = map["datas"].AsArray();
        return [.. Enumerable.Range(0, cells.Count).Where(i => (int)cells[i] > 0).Select(i => (i / sizeZ / sizeY, i / sizeZ % sizeY, i % sizeZ))];
    }

    public static void StoreysAndLowGroundSurviveAMapJson()
    {
        SceneExport flat = Square("");
        var scene = new SceneExport
        {
            Vertices = [.. flat.Vertices.Select(v => new Vec(v.X, -30_000, v.Z)), .. flat.Vertices.Select(v => new Vec(v.X, -26_000, v.Z))],
            Indices = [.. flat.Indices, .. flat.Indices.Select(index => index + 4)],
        };
        string folder = Repo.NewFolder();
        MapJson.Write(scene, folder);
        var info = JsonNode.Parse(Repo.Ninegrid("map", "info", Path.Combine(folder, "Map.json"), "--json"));
        Equal((2, -30.0), ((int)info["storeys"], (double)info["origin"][1]));
    }

    public static void ExportingAgainKeepsADesignersWork()
    {
        string folder = Repo.NewFolder(), yaml = Path.Combine(folder, "world.yaml");
        Repo.Ninegrid("init", folder);
        var before = Contents(folder);
        string[] settings = File.ReadAllLines(yaml);
        var keep = Square("Keep");
        keep.Npcs.Add(new NpcPlacement { Position = new Vec(1000, 0, 1000) });
        WorldFolder.Write(keep, folder);
        WorldFolder.Write(Square("Tower"), folder);
        That(before.Where(file => file.Key != "world.yaml").All(file => Contents(folder)[file.Key] == file.Value));
        That(File.ReadAllLines(yaml).Take(settings.Length).SequenceEqual(settings));

        const string own = "  - name: \"keep\"\n    title: My keep # mine\n    spawn: [1, 0, 2]\n";
        File.WriteAllText(yaml, File.ReadAllText(yaml).Replace("  - name: \"keep\"\n", own));
        WorldFolder.Write(Square("Keep", 20_000), folder);
        string text = File.ReadAllText(yaml);
        That(text.Contains(own) && !text.Contains("[10, 0, 10]") && text.Contains("spawn: [5, 0, 5]"), text);
        Equal(1, File.ReadAllLines(Path.Combine(folder, "tables/spawns/keep.unity.csv")).Length);
        Repo.Ninegrid("check", folder);

        before = Contents(folder);
        WorldFolder.Write(Square("Keep", 20_000), folder);
        Throws<ExportException>(() => WorldFolder.Write(Square("Vale"), folder), "has no block for the exporter");
        That(before.OrderBy(file => file.Key).SequenceEqual(Contents(folder).OrderBy(file => file.Key)));
    }

    public static void WorldFilesAsPeopleWriteThem()
    {
        const string other = "maps/other.unity.obj", options = "map_options: {axes: as_written}";
        string[] files =
        [
            "", "name: Mine", "\ufeffencoding: gbk\r\nzones:\r\n", "zones: # none yet\n\n# the rest\nname: Mine\n",
            $"zones:\n- name: other\n  map: {other}\n  {options}\n# a note\nname: Mine\n",
            $"---\nzones:\n    -\n        map: {other}\n        {options}\n        triggers:\n        - name: keep\n          at: [1, 0, 1]\n          radius: 1\n        name: other\n",
            $"zones:\n  - {{name: other, map: {other}, {options}}}\nname: Mine\n",
            "zones:\n-   title: Mine\n    # >>> unity\n    # <<< unity\n    name: 'Keep' # mine\n",
        ];
        foreach (string file in files)
        {
            string folder = Repo.NewFolder(), yaml = Path.Combine(folder, "world.yaml");
            WorldFolder.Write(Square("Other"), folder);
            File.WriteAllBytes(yaml, System.Text.Encoding.UTF8.GetBytes(file));
            File.Delete(Path.Combine(folder, "tables/spawns/other.unity.csv"));
            var scene = Square("Keep");
            scene.Npcs.Add(new NpcPlacement { Name = "守卫守" });
            WorldFolder.Write(scene, folder);
            WorldFolder.Write(scene, folder);
            Repo.Ninegrid("check", folder);
            string text = System.Text.Encoding.UTF8.GetString(File.ReadAllBytes(yaml));
            That(file.Split('\n').All(text.Split('\n').Append("").Contains) && text.Split("keep.unity.obj").Length == 2, text);
        }
    }

    public static void WhatCannotBeExportedWritesNothing()
    {
        string folder = Repo.NewFolder(), yaml = Path.Combine(folder, "world.yaml");
        Throws<ExportException>(() => WorldFolder.Write(new SceneExport(), folder), "no NavMesh");
        Throws<ExportException>(() => MapJson.Write(Square("Vast", 50_000_000), folder), "larger step");
        foreach (string file in new[] { "zones: [{name: a, map: a.obj}]", "{\"zones\": []}", "zones:\n  a: b" })
        {
            File.WriteAllText(yaml, file);
            Throws<ExportException>(() => WorldFolder.Write(Square("Keep"), folder), "world.yaml, line");
        }
        File.WriteAllText(yaml, "name: Mine", System.Text.Encoding.Unicode);
        Throws<ExportException>(() => WorldFolder.Write(Square("Keep"), folder), "not UTF-8");
        Equal("world.yaml", Contents(folder).Keys.Single());
    }
}
