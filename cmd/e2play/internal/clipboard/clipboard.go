// Package clipboard reaches the desktop's clipboard without cgo, which Ebitengine does not.
package clipboard

// System is the desktop's. Its methods may take a moment, and are safe on any goroutine.
type System struct{}
