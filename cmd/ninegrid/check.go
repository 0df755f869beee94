package main

import (
	"errors"
	"fmt"

	"github.com/ninegrid/ninegrid/internal/content"
	"github.com/ninegrid/ninegrid/internal/content/worlddir"
)

type checkCommand struct {
	Dir  string `arg:"" name:"world-dir" help:"The world folder."`
	NPCs string `name:"npcs" placeholder:"FILE" help:"Also check a MapAIInfo.json or a spawn table against the world."`
}

func (c *checkCommand) Run() error {
	draft := worlddir.Folder(c.Dir).AddNPCs(c.NPCs)
	draft.Progress = bakingBars()
	world, err := draft.Compile()
	for _, warning := range draft.Warnings() {
		warn(warning)
	}
	problems, ok := errors.AsType[worlddir.Problems](err)
	if ok {
		for _, problem := range problems {
			fmt.Println(problem)
		}
		return fmt.Errorf("%s has %s", c.Dir, counted(len(problems), "problem"))
	}
	if err != nil {
		return err
	}
	fmt.Printf("%s has no problems: %s\n", c.Dir, summarise(world))
	return nil
}

func summarise(w *content.World) string {
	npcs := 0
	for _, zone := range w.Zones {
		for _, spawn := range zone.Spawns {
			npcs += len(spawn.Places)
		}
	}
	// Row 0 of a table stands for none.
	return fmt.Sprintf("%s, %s, %s, %s, %s of %s", counted(len(w.Zones), "zone"), counted(len(w.Skills)-1, "skill"),
		counted(len(w.Buffs)-1, "buff"), counted(len(w.Items), "item"), counted(npcs, "NPC"), counted(len(w.NPCs)-1, "type"))
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
