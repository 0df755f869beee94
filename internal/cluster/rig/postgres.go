package rig

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// Postgres is a throwaway database server on loopback.
type Postgres struct {
	URL                      string
	programs, folder, listen string
}

// StartPostgres needs PostgreSQL's programs on the PATH, or where Debian puts them.
func StartPostgres() (_ *Postgres, err error) {
	candidates, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	if found, err := exec.LookPath("initdb"); err == nil {
		candidates = append(candidates, found)
	}
	if len(candidates) == 0 {
		return nil, errors.New("initdb was not found: install PostgreSQL, or give the URL of a database")
	}
	address, password := freeAddress(), rand.Text()
	_, port, _ := net.SplitHostPort(address)
	p := &Postgres{URL: "postgres://postgres:" + password + "@" + address + "/postgres?sslmode=disable", programs: filepath.Dir(candidates[len(candidates)-1])}
	if p.folder, err = os.MkdirTemp("", "ninegrid-postgres"); err != nil {
		return nil, err
	}
	p.listen = "-h 127.0.0.1 -N 300 -c unix_socket_directories= -p " + port
	err = os.WriteFile(filepath.Join(p.folder, "password"), []byte(password), 0o600)
	if err == nil && os.Geteuid() == 0 {
		err = exec.Command("chown", "-R", "nobody", p.folder).Run()
	}
	if err == nil {
		err = p.run("initdb", "-D", "data", "-U", "postgres", "-A", "scram-sha-256", "--pwfile", "password", "-E", "UTF8", "--no-locale", "--no-sync")
	}
	if err == nil {
		err = p.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(p.folder))
	}
	return p, nil
}

func (p *Postgres) run(program string, args ...string) error {
	args = append([]string{filepath.Join(p.programs, program)}, args...)
	if os.Geteuid() == 0 {
		// PostgreSQL refuses to run as root.
		args = append([]string{"runuser", "-u", "nobody", "--"}, args...)
	}
	command := exec.Command(args[0], args[1:]...)
	command.Dir = p.folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w: %s", program, err, output)
	}
	return nil
}

// Start undoes Crash.
func (p *Postgres) Start() error {
	return p.run("pg_ctl", "start", "-s", "-w", "-D", "data", "-l", "log", "-o", p.listen)
}

// Crash stops the server with no checkpoint, so that it must recover from its log.
func (p *Postgres) Crash() error {
	return p.run("pg_ctl", "stop", "-s", "-D", "data", "-m", "immediate")
}

// Close stops the server, and deletes its data.
func (p *Postgres) Close() error { return errors.Join(p.Crash(), os.RemoveAll(p.folder)) }

// Pid is that of the server's first process, of which the rest are children.
func (p *Postgres) Pid() (int, error) {
	text, err := os.ReadFile(filepath.Join(p.folder, "data", "postmaster.pid"))
	if err != nil {
		return 0, err
	}
	first, _, _ := strings.Cut(string(text), "\n")
	return strconv.Atoi(first)
}
