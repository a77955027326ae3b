//go:build windows || darwin

package clipboard

import "github.com/atotto/clipboard"

// Read gives the text that was last copied.
func (System) Read() (string, error) { return clipboard.ReadAll() }

// Write copies some text.
func (System) Write(text string) error { return clipboard.WriteAll(text) }
