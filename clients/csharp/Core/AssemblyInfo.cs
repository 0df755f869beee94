using System.Runtime.CompilerServices;

[assembly: InternalsVisibleTo("Ninegrid.Unity")]
[assembly: InternalsVisibleTo("Ninegrid.Editor")]
[assembly: InternalsVisibleTo("Ninegrid.Tests")]
