// Package page serves the browser game, which is built from web/src into dist here and embedded.
package page

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/ninegrid/ninegrid/internal/net/httpserver"
)

//go:embed dist
var dist embed.FS

// policy lets the page load and connect to nothing but its own server. A model's textures are blobs or data, and meshopt's decoder is WebAssembly.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob: data:; " +
	"connect-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Handler serves the game's page at "/", and its scripts, styles and icon beside it.
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", serve("index.html", "text/html; charset=utf-8"))
	for _, script := range []string{"game.js", "game.chunk.js", "game.gltf.js"} {
		mux.Handle("GET /"+script, serve(script, "text/javascript; charset=utf-8"))
	}
	mux.Handle("GET /game.css", serve("game.css", "text/css; charset=utf-8"))
	mux.Handle("GET /icon.svg", serve("icon.svg", "image/svg+xml"))
	return mux
}

type embeddedFile struct {
	plain, zipped []byte
	hash          string
}

// serve compresses the file on its first request, so that a server without browsers never pays for it.
func serve(name, contentType string) http.HandlerFunc {
	load := sync.OnceValues(func() (embeddedFile, error) { return loadFile(name) })
	return func(w http.ResponseWriter, r *http.Request) {
		file, err := load()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		header := w.Header()
		body, tag := file.plain, file.hash
		if httpserver.AcceptsGzip(r) {
			body, tag = file.zipped, tag+"-gzip"
			header.Set("Content-Encoding", "gzip")
		}
		header.Set("Content-Type", contentType)
		header.Set("ETag", strconv.Quote(tag))
		header.Set("Cache-Control", "no-cache")
		header.Set("Vary", "Accept-Encoding")
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
	}
}

func loadFile(name string) (embeddedFile, error) {
	plain, err := dist.ReadFile("dist/" + name)
	if err != nil {
		return embeddedFile{}, fmt.Errorf("reading the embedded page: %w", err)
	}
	sum := sha256.Sum256(plain)
	return embeddedFile{plain: plain, zipped: httpserver.Gzip(plain), hash: fmt.Sprintf("%x", sum[:12])}, nil
}
