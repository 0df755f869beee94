// Pgo merges CPU profiles onto its output. It keeps only what the compiler reads,
// which leaves out every path of the machine that recorded them.
package main

import (
	"log"
	"os"

	"github.com/google/pprof/profile"
)

func main() {
	if err := merge(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func merge(files []string) error {
	var profiles []*profile.Profile
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		p, err := profile.ParseData(data)
		if err != nil {
			return err
		}
		p.Mapping, p.TimeNanos = nil, 0
		for _, function := range p.Function {
			function.Filename = ""
		}
		for _, location := range p.Location {
			location.Mapping, location.Address = nil, 0
		}
		profiles = append(profiles, p)
	}
	merged, err := profile.Merge(profiles)
	if err != nil {
		return err
	}
	return merged.Write(os.Stdout)
}
