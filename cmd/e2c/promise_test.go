package main

import (
	"flag"
	"testing"

	"e2/cmd/internal/promise"
)

var update = flag.Bool("update", false, "add what is new to docs/api/e2c.txt")

func TestTheFlagsKeepTheirPromises(t *testing.T) {
	if err := promise.Check("../../docs/api/e2c.txt", promise.Flags(rootCommand()), *update); err != nil {
		t.Error(err)
	}
}
