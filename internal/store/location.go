package store

import (
	"errors"
	"net/url"
	"os"
	"regexp"
	"strings"
)

// notAFolder matches what may hold a password, and so must not be shown or become a folder's name.
var notAFolder = regexp.MustCompile(`(?i)://|^\s*postgres(ql)?:|password\s*=|^[^/\\:]{2,}:.*@`)

func engineFor(location string) (engine, error) {
	if location == "" {
		return nil, errors.New("give a folder or a postgres:// URL")
	}
	if !notAFolder.MatchString(location) {
		return sqlite{folder: location}, nil
	}
	address, err := parseURL(location)
	return postgres{address}, err
}

// parseURL never quotes its input, as net/url's errors do.
func parseURL(location string) (*url.URL, error) {
	scheme, rest, _ := strings.Cut(strings.TrimSpace(location), "://")
	if !strings.EqualFold(scheme, "postgres") && !strings.EqualFold(scheme, "postgresql") {
		return nil, errors.New("give a folder, or a URL like postgres://USER:PASSWORD@HOST:5432/DATABASE")
	}
	address, err := url.Parse("postgres://" + rest)
	// An @ past the host means that a bare / ? or # cut the password short, and the rest would be shown.
	if err != nil || strings.Contains(address.EscapedPath()+address.RawQuery+address.Fragment, "@") {
		return nil, errors.New("the URL is malformed: check its port, and percent-encode any of / ? # % @ or space in the password")
	}
	if strings.Contains(address.Host+address.Path, "=") {
		return nil, errors.New("the URL is malformed: its options must follow a ?")
	}
	return address, nil
}

// Describe names a location for logs and errors, without its password or options.
func Describe(location string) string {
	if !notAFolder.MatchString(location) {
		return location
	}
	address, err := parseURL(location)
	if err != nil {
		return "(not shown)"
	}
	return "postgres://" + address.Host + address.EscapedPath()
}

// checkFileName catches a store's URL given in a file's place, which the system's errors would quote, and a folder.
func checkFileName(file string) error {
	if notAFolder.MatchString(file) {
		return errors.New("the backup must be a file, not a URL")
	}
	if info, err := os.Stat(file); err == nil && info.IsDir() || file == "" || os.IsPathSeparator(file[len(file)-1]) {
		return errors.New("the backup must be a file, not a folder")
	}
	return nil
}
