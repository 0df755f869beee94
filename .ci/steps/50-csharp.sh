# The C# SDK: the Unity layer compiled under each set of defines, then the core's tests against the real server.
cd clients/csharp/Dotnet~
build=(dotnet build --configuration Release --disable-build-servers --verbosity quiet)
"${build[@]}" UnityLayer -target:AllFlavours
"${build[@]}" Tests
dotnet artifacts/bin/Ninegrid.Tests/release/Ninegrid.Tests.dll
