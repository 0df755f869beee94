# Windows has code of its own for sockets and locks. All six platforms would take too long here.
GOFLAGS="$GOFLAGS -pgo=auto" scripts/cross-build windows/amd64
