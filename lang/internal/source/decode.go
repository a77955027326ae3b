package source

import "strings"

// Decode gives a file's text as an editor shows it: not cleaned, but with no byte order mark.
func Decode(data []byte) string {
	decoded, _ := encodingOf(data).NewDecoder().Bytes(data)
	return strings.TrimPrefix(string(decoded), byteOrderMark)
}
