# The C# SDK: the core's tests against the real server, and the Unity layer compiled under each set of defines.
cd clients/csharp/Dotnet~
build=(dotnet build --configuration Release --disable-build-servers --verbosity quiet)
"${build[@]}" Tests

# The tests mostly wait for the server, so the layer compiles meanwhile.
{ "${build[@]}" UnityLayer -target:AllFlavours && "${build[@]}" Sample; } &
layer=$!
status=0
dotnet artifacts/bin/Ninegrid.Tests/release/Ninegrid.Tests.dll || status=1
wait "$layer" || status=1
exit "$status"
