package gateway

import (
	"bytes"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/ninegrid/ninegrid/internal/content/assetfile"
	"github.com/ninegrid/ninegrid/internal/net/httpserver"
	"github.com/ninegrid/ninegrid/internal/net/refusal"
)

// plainLengthHeader is the size after decompression, which is what a browser's progress counts.
const plainLengthHeader = "X-Uncompressed-Length"

// maxCachedBytes keeps a long run of reloads from growing the cache for ever. It counts the files before compression.
const maxCachedBytes = 512 << 20

// fileCache compresses each file once, however many ask at the same time.
type fileCache struct {
	mu    sync.Mutex
	files map[string]func() []byte
	bytes int
}

func (c *fileCache) gzipped(name string, plain []byte) []byte {
	c.mu.Lock()
	compressed := c.files[name]
	if compressed == nil {
		if c.bytes += len(plain); c.files == nil || c.bytes > maxCachedBytes {
			c.files, c.bytes = map[string]func() []byte{}, len(plain)
		}
		compressed = sync.OnceValue(func() []byte { return httpserver.Gzip(plain) })
		c.files[name] = compressed
	}
	c.mu.Unlock()
	return compressed()
}

// serveFile serves files that are named by their hash.
func (g *Gateway) serveFile(extension, contentType string, find func(hash string) []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var data []byte
		hash, ok := strings.CutSuffix(r.PathValue("name"), extension)
		if ok && find != nil {
			data = find(hash)
		}
		g.sendImmutable(w, r, hash, contentType, data)
	}
}

func (g *Gateway) serveAsset(w http.ResponseWriter, r *http.Request) {
	var data []byte
	hash, name := r.PathValue("hash"), r.PathValue("name")
	if g.config.Asset != nil {
		data = g.config.Asset(hash, name)
	}
	// An SVG that is opened by itself could otherwise run scripts with the page's rights.
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
	g.sendImmutable(w, r, hash+"/"+url.PathEscape(name), assetfile.MediaType(name), data)
}

// sendImmutable answers with a file that never changes under its tag, or for nil with a refusal.
func (g *Gateway) sendImmutable(w http.ResponseWriter, r *http.Request, tag, contentType string, data []byte) {
	if data == nil {
		refusal.NotFound.WriteHTTP(w, false)
		return
	}
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	header.Add("Vary", "Accept-Encoding")
	header.Set(plainLengthHeader, strconv.Itoa(len(data)))
	header.Set("ETag", "W/"+strconv.Quote(tag))
	if httpserver.AcceptsGzip(r) && r.Header.Get("Range") == "" {
		if compressed := g.files.gzipped(tag, data); len(compressed) < len(data) {
			data = compressed
			header.Set("Content-Encoding", "gzip")
			header.Set("Content-Length", strconv.Itoa(len(data)))
		}
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}
