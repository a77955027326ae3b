// Package examples embeds the example scenarios, which the player offers. Each folder holds one.
package examples

import "embed"

// Files holds their sources and art.
//
//go:embed */*
var Files embed.FS
