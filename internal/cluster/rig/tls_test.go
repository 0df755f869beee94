//go:build unix

package rig

import (
	"crypto/x509"
	"encoding/pem"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/ninegrid/ninegrid/internal/store"
	"github.com/ninegrid/ninegrid/internal/store/storetest"
)

func TestPostgreSQLOverTLS(t *testing.T) {
	storetest.Postgres(t) // where that one is installed, so is initdb
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	p, err := StartPostgres()
	must(err)
	t.Cleanup(func() { must(p.Close()) })
	// Its certificate is for 127.0.0.1, and signs itself.
	web := httptest.NewTLSServer(nil)
	web.Close()
	key, err := x509.MarshalPKCS8PrivateKey(web.TLS.Certificates[0].PrivateKey)
	must(err)
	data := filepath.Join(p.folder, "data")
	owner, err := os.Stat(data)
	must(err)
	for name, text := range map[string][]byte{
		"server.crt":           pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: web.Certificate().Raw}),
		"server.key":           pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
		"pg_hba.conf":          []byte("hostssl all all 127.0.0.1/32 scram-sha-256\n"),
		"postgresql.auto.conf": []byte("ssl = on\n"),
	} {
		must(os.WriteFile(filepath.Join(data, name), text, 0o600))
		must(os.Chown(filepath.Join(data, name), int(owner.Sys().(*syscall.Stat_t).Uid), -1))
	}
	must(p.Crash())
	must(p.Start())

	for mode, problem := range map[string]string{
		"verify-full&sslrootcert=" + filepath.Join(data, "server.crt"): "", "verify-full": "certificate", "disable": "no encryption",
	} {
		s, err := store.Open(t.Context(), strings.Replace(p.URL, "sslmode=disable", "sslmode="+mode, 1))
		if err == nil {
			_, err = s.Renew(t.Context(), 0, 0, false)
			must(s.Close())
		}
		if (err == nil) != (problem == "") || err != nil && !strings.Contains(err.Error(), problem) {
			t.Errorf("sslmode=%s: want %q; got %v", mode, problem, err)
		}
	}
}
