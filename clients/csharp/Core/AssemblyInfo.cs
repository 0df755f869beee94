using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Ninegrid.Tests")]
