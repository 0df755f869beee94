package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/ninegrid/ninegrid/internal/content/table"
)

// checkCommandName catches a mistyped command, which the default command would take for its world folder.
func checkCommandName(app *kong.Application, args []string) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") || strings.ContainsAny(args[0], `/\`) {
		return nil
	}
	var names []string
	for _, command := range app.Children {
		if command.Name == args[0] {
			return nil
		}
		names = append(names, command.Name)
	}
	if _, err := os.Stat(args[0]); err == nil {
		return nil
	}
	hint := "the commands are " + strings.Join(names, ", ")
	if near := table.Nearest(args[0], names); near != "" {
		hint = fmt.Sprintf("did you mean %q?", near)
	}
	return fmt.Errorf("%q is neither a command nor a world folder; %s", args[0], hint)
}
