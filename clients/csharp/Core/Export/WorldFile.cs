#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Ninegrid.Export
{
    /// <summary>A key of a zone, with its value on the same line or on the lines under it.</summary>
    internal sealed class Setting
    {
        public Setting(string key, string value, params string[] under) =>
            (Key, Lines) = (key, under.Select(line => "  " + line).Prepend($"{key}: {value}".TrimEnd()).ToArray());

        public string Key { get; }
        public string[] Lines { get; }
    }

    /// <summary>
    /// Edits world.yaml as text, so that a designer's settings, comments and layout stay as they are.
    /// The exporter owns only the lines between its two marks in a zone.
    /// </summary>
    internal sealed class WorldFile
    {
        const string BeginMark = "# >>> unity", EndMark = "# <<< unity";
        const string Begin = BeginMark + ": each export rewrites this block. Move a setting out of it to keep your own.";
        const string Empty = "# A ninegrid world. \"ninegrid check DIR\" lists any problems.\nversion: 1\n";

        readonly List<string> lines;
        readonly string byteOrderMark, lineEnd;

        public WorldFile(string text)
        {
            byteOrderMark = text.StartsWith('\ufeff') ? "\ufeff" : "";
            lineEnd = text.Contains("\r\n") ? "\r\n" : "\n";
            text = text.TrimStart('\ufeff').Replace("\r\n", "\n");
            lines = (text.Trim() == "" ? Empty : text).Split('\n').ToList();
            if (lines.Last() == "") lines.RemoveAt(lines.Count - 1);
        }

        public string WithZone(string zone, IEnumerable<Setting> settings)
        {
            List<int> bounds = ZoneBounds();
            int index = Enumerable.Range(0, bounds.Count).First(i => i == bounds.Count - 1 || IsNamed(bounds[i], bounds[i + 1], zone));
            int start = bounds[index], end;
            if (index < bounds.Count - 1) end = bounds[index + 1];
            else
            {
                string margin = new string(' ', index > 0 ? Indent(lines[bounds[0]]) : 2);
                lines.InsertRange(start, new[] { $"{margin}- name: {Json.Quote(zone)}", $"{margin}  {Begin}", $"{margin}  {EndMark}" });
                end = start + 3;
            }
            Rewrite(start, end, zone, settings);
            return byteOrderMark + string.Join(lineEnd, lines) + lineEnd;
        }

        void Rewrite(int start, int end, string zone, IEnumerable<Setting> settings)
        {
            int Find(string mark) => lines.FindIndex(start, end - start, line => line.TrimStart().StartsWith(mark, StringComparison.Ordinal));
            int first = Find(BeginMark), last = Find(EndMark);
            if (first < 0 || last < first)
            {
                throw new ExportException($"world.yaml, line {start + 1}: zone \"{zone}\" has no block for the exporter. Rename the scene, " +
                    $"or put the lines \"{BeginMark}\" and \"{EndMark}\" in place of that zone's \"map\"");
            }
            string margin = new string(' ', KeyIndent(start));
            string[] own = Pairs(start, end).Where(pair => pair.line < first || pair.line > last).Select(pair => pair.key).ToArray();
            lines.RemoveRange(first + 1, last - first - 1);
            lines.InsertRange(first + 1, settings.Where(s => !own.Contains(s.Key)).SelectMany(s => s.Lines).Select(line => margin + line));
        }

        /// <summary>The first line of each zone, and then the line after the last.</summary>
        List<int> ZoneBounds()
        {
            int heading = lines.FindIndex(line => Regex.IsMatch(line, @"^[""']?zones[""']?\s*:", RegexOptions.IgnoreCase));
            if (heading < 0)
            {
                if (lines.FirstOrDefault(IsContent) is string top && top[0] is '{' or ' ') throw NotAList(0);
                lines.Add("zones:");
                return new List<int> { lines.Count };
            }
            if (!Regex.IsMatch(lines[heading], @"^[^:]*:\s*(#.*)?$")) throw NotAList(heading);
            var bounds = new List<int>();
            int end = heading + 1;
            for (int i = end; i < lines.Count; i++)
            {
                bool item = Regex.IsMatch(lines[i], @"^ *-( |$)") && (bounds.Count == 0 || Indent(lines[i]) == Indent(lines[bounds[0]]));
                if (item) bounds.Add(i);
                else if (IsContent(lines[i]) && Indent(lines[i]) == 0) break;
                else if (IsContent(lines[i]) && bounds.Count == 0) throw NotAList(i);
                if (item || (lines[i].Trim() != "" && Indent(lines[i]) > 0) || lines[i].StartsWith(EndMark, StringComparison.Ordinal)) end = i + 1;
            }
            bounds.Add(end);
            return bounds;
        }

        bool IsNamed(int start, int end, string zone)
        {
            Match flow = Regex.Match(lines[start], @"^ *- +\{(?:.*[ ,])?name: *([^,}]*)");
            string? name = flow.Success ? flow.Groups[1].Value : Pairs(start, end).FirstOrDefault(pair => pair.key == "name").value;
            return name != null && SceneExport.ZoneKey(name) == zone;
        }

        /// <summary>A zone's own keys, without those nested deeper.</summary>
        IEnumerable<(int line, string key, string value)> Pairs(int start, int end)
        {
            int indent = KeyIndent(start);
            for (int i = start; i < end; i++)
            {
                Match pair = Regex.Match(lines[i], (i == start ? "^ *- +" : "^ *") + @"([""']?(\w+)[""']?) *:(.*?)(\s#.*)?$");
                if (pair.Success && pair.Groups[1].Index == indent) yield return (i, pair.Groups[2].Value.ToLowerInvariant(), pair.Groups[3].Value);
            }
        }

        int KeyIndent(int start)
        {
            Match inline = Regex.Match(lines[start], @"^ *- +(?=[^ #])");
            return inline.Success ? inline.Length : Indent(lines.Skip(start + 1).FirstOrDefault(IsContent) ?? "");
        }

        static bool IsContent(string line) => line.Trim() != "" && line.TrimStart()[0] != '#';
        static int Indent(string line) => line.Length - line.TrimStart(' ').Length;

        static ExportException NotAList(int line) => new ExportException(
            $"world.yaml, line {line + 1}: write \"zones:\" at the start of its own line, and under it each zone as \"- name: ...\"");
    }
}
