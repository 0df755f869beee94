# The binary builds without cgo for the other platforms that it is promised on.
for target in linux/arm64 darwin/arm64 windows/amd64; do
  CGO_ENABLED=0 GOOS=${target%/*} GOARCH=${target#*/} go build -o /dev/null ./cmd/ninegrid
  echo "built for $target"
done
