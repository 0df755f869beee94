using System.Text.Json.Nodes;
using System.Text.RegularExpressions;

namespace Ninegrid.Tests;

/// <summary>What Unity needs of a package that it fetches by git URL, and so can't add .meta files to.</summary>
static class PackageTests
{
    static readonly string Package = Path.Combine(Repo.Root, "clients/csharp");

    static IEnumerable<string> Visible(string folder) => Directory.GetFileSystemEntries(folder)
        .Where(path => !path.EndsWith('~') && !Path.GetFileName(path).StartsWith('.'))
        .SelectMany(path => Directory.Exists(path) ? Visible(path).Prepend(path) : [path]);

    static List<string> Imported() => [.. Visible(Package), .. Visible(Path.Combine(Package, "Samples~/QuickStart"))];

    /// <summary>With NINEGRID_WRITE_META=1, it first writes those that are missing.</summary>
    public static void EverythingHasItsOwnMeta()
    {
        var assets = Imported().Where(path => !path.EndsWith(".meta")).ToList();
        if (Environment.GetEnvironmentVariable("NINEGRID_WRITE_META") == "1")
            foreach (string path in assets.Where(path => !File.Exists(path + ".meta"))) File.WriteAllText(path + ".meta", Meta(path));
        var metas = Imported().Where(path => path.EndsWith(".meta")).ToList();
        Equal("", string.Join(' ', assets.Where(path => !metas.Contains(path + ".meta"))), "the list of files with no .meta");
        Equal("", string.Join(' ', metas.Where(path => !assets.Contains(path[..^5]))), "the list of stray .meta files");
        var guids = metas.Select(path => Regex.Match(File.ReadAllText(path), @"^guid: ([0-9a-f]{32})\r?$", RegexOptions.Multiline).Groups[1].Value).ToList();
        That(!guids.Contains("") && guids.Distinct().Count() == guids.Count);
    }

    static string Meta(string path) => $"fileFormatVersion: 2\nguid: {Guid.NewGuid():N}\n" + Path.GetExtension(path) switch
    {
        _ when Directory.Exists(path) => "folderAsset: yes\nDefaultImporter:\n",
        ".cs" => "MonoImporter:\n  serializedVersion: 2\n",
        ".asmdef" => "AssemblyDefinitionImporter:\n",
        ".json" => "PackageManifestImporter:\n",
        ".jslib" => "PluginImporter:\n  serializedVersion: 2\n  platformData:\n  - first:\n      Any:\n    second:\n      enabled: 0\n      settings: {}\n" +
            "  - first:\n      WebGL: WebGL\n    second:\n      enabled: 1\n      settings: {}\n",
        _ => "TextScriptImporter:\n",
    } + "  externalObjects: {}\n";

    public static void UnitySeesOnlyWhatItCanBuild()
    {
        var files = Visible(Package).Where(File.Exists).ToList();
        Equal("", string.Join(' ', files.Where(path => Path.GetExtension(path) is not (".cs" or ".meta" or ".asmdef" or ".json" or ".md" or ".jslib"))));
        var assemblies = files.Where(path => path.EndsWith(".asmdef")).ToDictionary(Path.GetDirectoryName, path => JsonNode.Parse(File.ReadAllText(path)));
        That(files.Where(path => path.EndsWith(".cs")).All(path => assemblies.Keys.Any(path.StartsWith)));
        var references = assemblies.Values.SelectMany(json => json["references"]?.AsArray() ?? []).Select(name => (string)name);
        That(references.All(name => name.StartsWith("Unity.") || assemblies.Values.Any(json => (string)json["name"] == name)));
        var manifest = JsonNode.Parse(File.ReadAllText(Path.Combine(Package, "package.json")));
        That(Directory.Exists(Path.Combine(Package, (string)manifest["samples"][0]["path"])));
    }

    public static void AComponentsFileHasItsName()
    {
        var components = Imported().Where(path => path.EndsWith(".cs"))
            .SelectMany(path => Regex.Matches(File.ReadAllText(path), @"class (\w+) : (Mono|Client)Behaviour").Select(match => (path, name: match.Groups[1].Value))).ToList();
        That(components.Count > 5);
        foreach (var (path, name) in components) Equal(name, Path.GetFileNameWithoutExtension(path));
    }

    public static void TheCoreUsesNoLibraryAndNoReflection()
    {
        var core = typeof(Client).Assembly;
        Equal("netstandard", core.GetReferencedAssemblies().Single().Name);
        using var file = new System.Reflection.PortableExecutable.PEReader(File.OpenRead(core.Location));
        var metadata = System.Reflection.Metadata.PEReaderExtensions.GetMetadataReader(file);
        var used = metadata.TypeReferences.Select(metadata.GetTypeReference).Select(type => $"{metadata.GetString(type.Namespace)}.{metadata.GetString(type.Name)}");
        Equal("", string.Join(' ', used.Where(name => Regex.IsMatch(name, @"^System\.(Reflection\.(?!\w+Attribute$)|Activator|Linq\.Expressions)"))));
    }
}
