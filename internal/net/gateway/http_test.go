package gateway

import (
	"bytes"
	"compress/gzip"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ninegrid/ninegrid/internal/net/link"
	"github.com/ninegrid/ninegrid/internal/net/wire"
)

func (r *rig) request(method, path string, want int, header ...string) (http.Header, string) {
	r.t.Helper()
	request, _ := http.NewRequestWithContext(r.t.Context(), method, r.url+path, nil)
	request.Header = headers(header)
	response, err := r.http.Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	if response.StatusCode != want {
		r.t.Errorf("%s %s with %q: status %d, want %d", method, path, header, response.StatusCode, want)
	}
	return response.Header, string(body)
}

func TestFilesAreCacheableAndHaveLengths(t *testing.T) {
	catalog := bytes.Repeat([]byte(`{"skills":[]}`), 5000)
	r := start(t, func(c *Config) {
		c.Catalog = func(hash string) []byte { return map[string][]byte{"abc": catalog}[hash] }
		c.Map = func(hash string) []byte { return map[string][]byte{"def": []byte("tiny")}[hash] }
	})
	header, body := r.request("GET", "/catalog/abc.json", 200, "Accept-Encoding", "gzip")
	zip, err := gzip.NewReader(strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	plain, _ := io.ReadAll(zip)
	if !bytes.Equal(plain, catalog) || header.Get("Content-Length") != strconv.Itoa(len(body)) ||
		header.Get(plainLengthHeader) != "65000" || !strings.Contains(header.Get("Cache-Control"), "immutable") {
		t.Errorf("%d bytes with %v", len(plain), header)
	}
	r.request("GET", "/catalog/abc.json", 304, "If-None-Match", header.Get("ETag"))
	if header, _ := r.request("GET", "/catalog/abc.json", 200, "Accept-Encoding", "identity"); header.Get("Content-Length") != "65000" {
		t.Errorf("uncompressed: %v", header)
	}
	if header, _ := r.request("GET", "/catalog/abc.json", 200, "Accept-Encoding", "br, gzip;q=0"); header.Get("Content-Encoding") != "" {
		t.Error("a client that refuses gzip was sent it")
	}
	if _, body := r.request("GET", "/maps/def.ngmap", 200, "Accept-Encoding", "gzip"); body != "tiny" {
		t.Errorf("a file that gzip would grow came as %q", body)
	}
	for _, path := range []string{"/maps/abc.ngmap", "/maps/def", "/catalog/def.json", "/nothing"} {
		r.request("GET", path, 404)
	}
	r.request("GET", "/ws", 400)
	r.request("GET", "/api/characters", 401)
}

func TestHealthAndInfo(t *testing.T) {
	var status atomic.Pointer[Status]
	r := start(t, func(c *Config) { c.Status = func() Status { return *status.Load() } })
	status.Store(&Status{})
	r.request("GET", "/healthz", 503)
	status.Store(&Status{Ready: true, Problem: "saves are failing", Name: "Vale", Players: 3, Catalog: "abc"})
	if _, body := r.request("GET", "/healthz", 200); body != `{"status":"degraded","problem":"saves are failing"}`+"\n" {
		t.Errorf("health %s", body)
	}
	if _, body := r.request("GET", "/api/info", 200); !strings.Contains(body, `"catalog":"abc","guests":true,"limits":{`) ||
		!strings.Contains(body, `"name":"Vale","passwords":true,"players":3,`) {
		t.Errorf("info %s", body)
	}
}

func TestOrigins(t *testing.T) {
	r := start(t, func(c *Config) { c.Origins = []string{"HTTPS://Play.Example.com:443/", "https://*.example.org"} })
	for _, origin := range []string{r.url, "https://play.example.com", "https://a.example.org"} {
		r.join("", "", "Origin", origin)
		if header, _ := r.request("OPTIONS", "/api/login", 204, "Origin", origin); header.Get("Access-Control-Allow-Origin") != origin {
			t.Errorf("%s: %v", origin, header)
		}
	}
	for _, origin := range []string{"null", "http://play.example.com", "https://play.example.com.example.net", "https://badexample.org", r.url + "0"} {
		r.request("GET", "/ws", 403, "Origin", origin)
		r.request("POST", "/api/login", 403, "Origin", origin)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for want, config := range map[string]Config{
		"example.com": {Origins: []string{"example.com"}},
		"10.0.0/8":    {TrustedProxies: []string{"10.0.0/8"}},
		"key file":    {CertFile: "cert.pem"},
		"absent.pem":  {CertFile: "absent.pem", KeyFile: "key.pem"},
	} {
		if _, err := New(config); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestConnectionsPerAddress(t *testing.T) {
	r := start(t, func(c *Config) {
		c.Limits = Limits{PerAddress: 1, Connections: 4}
		c.TrustedProxies = []string{"198.51.100.1"}
	})
	const forwarded = "X-Forwarded-For"
	first := r.join("", "", forwarded, "2001:db8::1")
	r.dial(forwarded, "2001:db8::2").wantBye(wire.ByeUnavailable)
	r.dial(forwarded, "192.0.2.9, 2001:db8::3, 198.51.100.1").wantBye(wire.ByeUnavailable)
	_ = first.CloseNow()
	r.next(link.Detach)
	r.join("", "", forwarded, "2001:db8::2")
	for range 3 {
		r.join("", "")
	}
	r.dial().wantBye(wire.ByeFull)
	if byAddress, full := r.config.Auth.Refusals()["connections"], r.Stats().Closed["full"]; byAddress != 2 || full != 1 {
		t.Errorf("%d were refused by address, and %d as full", byAddress, full)
	}
}

type remoteConn struct {
	net.Conn
	closed bool
}

func (*remoteConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IP{192, 0, 2, 1}} }
func (c *remoteConn) Close() error       { c.closed = true; return nil }

func TestPlainHTTPConnectionsPerAddress(t *testing.T) {
	track := start(t, func(c *Config) { c.Limits.PerAddress = 1 }).limitRequests()
	conns := make([]remoteConn, requestsPerPlayer+3)
	for i := range conns {
		if i == requestsPerPlayer+1 {
			track(&conns[i-1], http.StateClosed) // was refused, and so frees nothing
			track(&conns[0], http.StateHijacked)
		}
		track(&conns[i], http.StateNew)
		if want := i == requestsPerPlayer || i == requestsPerPlayer+2; conns[i].closed != want {
			t.Errorf("connection %d: closed is %t", i, conns[i].closed)
		}
	}
}

func writeCertificate(t *testing.T, dir string) *x509.CertPool {
	key, _ := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{IPAddresses: []net.IP{{127, 0, 0, 1}}, NotAfter: time.Now().Add(time.Hour)}
	der, _ := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	keyDER, _ := x509.MarshalPKCS8PrivateKey(key)
	cert := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	both := append(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}), cert...)
	if err := os.WriteFile(filepath.Join(dir, "tls.pem"), both, 0o600); err != nil {
		t.Fatal(err)
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(cert)
	return roots
}

func TestTLSFollowsRenewals(t *testing.T) {
	dir := t.TempDir()
	roots, file := writeCertificate(t, dir), filepath.Join(dir, "tls.pem")
	_ = os.Chtimes(file, time.Time{}, time.Now().Add(-time.Hour))
	r := start(t, func(c *Config) { c.CertFile, c.KeyFile = file, file })
	r.url = strings.Replace(r.url, "http", "https", 1)
	for range 2 {
		r.http = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
		p := r.join("", "")
		p.ping()
		r.Kick(Match{Session: p.session}, "")
		p.wantBye(wire.ByeKicked)
		r.next(link.Leave)
		roots = writeCertificate(t, dir)
	}
}
