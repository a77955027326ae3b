package project

// SourceFiles gives the source files at the paths, or under the current folder for none, each once.
func SourceFiles(paths []string) ([]string, error) {
	files, _, err := findSources(paths)
	return files, err
}

// RewriteFile replaces an author's file atomically. It keeps its permissions, and a link to it stays a link.
func RewriteFile(path string, data []byte) error { return WriteFile(identityOf(path), data) }
