// Package source finds and reads an author's files, and names places in them.
package source

import (
	"bytes"
	"sort"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// File is a text as a clean editor would have saved it: UTF-8 in composed form, with LF line ends and plain spaces.
type File struct {
	Path string
	Text string
	// Guessed is the offset of the first character that made the file read as Windows-1252, or -1.
	Guessed    int
	lineStarts []int
}

var cleaner = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ")

// NewFile decodes a file however it was saved.
func NewFile(path string, data []byte) *File {
	guessed := false
	if wide := utf16Of(data); wide != nil {
		data, _ = wide.NewDecoder().Bytes(data)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if !utf8.Valid(data) {
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
		guessed = true
	}
	// DOS editors close a file with Control-Z.
	text := strings.TrimSuffix(norm.NFC.String(cleaner.Replace(string(data))), "\x1a")
	f := &File{Path: path, Text: text, Guessed: -1}
	if guessed {
		f.Guessed = max(0, strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }))
	}
	return f
}

// utf16Of goes by the byte order mark, or else by the zero bytes of text that starts in ASCII.
func utf16Of(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0xfe && data[1] == 0xff, data[0] == 0 && data[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// IsBinary tells a picture or a compiled file from text.
func (f *File) IsBinary() bool { return strings.ContainsRune(f.Text, 0) }

// Span gives the bytes from start up to end.
func (f *File) Span(start, end int) Span { return Span{f, int32(start), int32(end)} }

func (f *File) lines() []int {
	if f.lineStarts == nil {
		f.lineStarts = []int{0}
		for i := range len(f.Text) {
			if f.Text[i] == '\n' {
				f.lineStarts = append(f.lineStarts, i+1)
			}
		}
	}
	return f.lineStarts
}

// LineOf gives the line, from 1, that holds an offset.
func (f *File) LineOf(offset int) int { return sort.SearchInts(f.lines(), offset+1) }

// Line gives a line of the file without its line break. Past the last line it is empty.
func (f *File) Line(line int) Span {
	starts := f.lines()
	if line > len(starts) {
		return f.Span(len(f.Text), len(f.Text))
	}
	if line == len(starts) {
		return f.Span(starts[line-1], len(f.Text))
	}
	return f.Span(starts[line-1], starts[line]-1)
}

// Position gives the line and the column, in characters, both from 1.
func (f *File) Position(offset int) (line, column int) {
	line = f.LineOf(offset)
	return line, 1 + utf8.RuneCountInString(f.Text[f.Line(line).Start:offset])
}

// Span is a stretch of a file, in bytes.
type Span struct {
	File       *File
	Start, End int32
}

// Source is the text of the span.
func (s Span) Source() string { return s.File.Text[s.Start:s.End] }

// Line is the line on which the span starts.
func (s Span) Line() int { return s.File.LineOf(int(s.Start)) }

// Through stretches the span to the end of a later one.
func (s Span) Through(last Span) Span { return Span{s.File, s.Start, last.End} }

// Part gives the bytes from start up to end, counted within the span.
func (s Span) Part(start, end int) Span {
	return Span{s.File, s.Start + int32(start), s.Start + int32(end)}
}

// Encloses tells whether another span lies within this one.
func (s Span) Encloses(inner Span) bool {
	return s.File == inner.File && s.Start <= inner.Start && inner.End <= s.End
}
