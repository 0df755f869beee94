#nullable enable
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace Ninegrid.Export
{
    internal static class Files
    {
        public static string Metres(int millimetres) => (millimetres / 1000m).ToString(CultureInfo.InvariantCulture);
        public static string Metres(Vec v, string between) => Metres(v.X) + between + Metres(v.Y) + between + Metres(v.Z);

        /// <summary>Replaces a file in one step, so that a server that watches it never reads half, and only if it differs.</summary>
        public static void Replace(string path, string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text);
            if (File.Exists(path) && File.ReadAllBytes(path).SequenceEqual(bytes)) return;
            string folder = Directory.CreateDirectory(Path.GetDirectoryName(Path.GetFullPath(path))).FullName;
            string draft = Path.Combine(folder, "." + Path.GetFileName(path) + ".tmp");
            try
            {
                File.WriteAllBytes(draft, bytes);
                if (File.Exists(path)) File.Replace(draft, path, null);
                else File.Move(draft, path);
            }
            finally
            {
                File.Delete(draft);
            }
        }
    }
}
