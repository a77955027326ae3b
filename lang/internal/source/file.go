// Package source finds and reads an author's files, and names places in them.
package source

import (
	"slices"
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
	lineStarts []int32
}

var cleaner = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ")

const byteOrderMark = "\ufeff"

// NewFile decodes a file however it was saved.
func NewFile(path string, data []byte) *File {
	saved := encodingOf(data)
	if saved != encoding.Nop {
		data, _ = saved.NewDecoder().Bytes(data)
	}
	// DOS editors close a file with Control-Z.
	text := strings.TrimSuffix(Clean(strings.TrimPrefix(string(data), byteOrderMark)), "\x1a")
	f := &File{Path: path, Text: text, Guessed: -1}
	if saved == charmap.Windows1252 {
		// The mark of UTF-8 is no letter, even before a text that is not UTF-8.
		f.Text = strings.TrimPrefix(text, "ï»¿")
		f.Guessed = max(0, strings.IndexFunc(f.Text, func(r rune) bool { return r >= utf8.RuneSelf }))
	}
	return f
}

// Clean gives a text with LF line ends, plain spaces and composed letters.
func Clean(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r == '\r' || r >= utf8.RuneSelf }) {
		return text
	}
	return norm.NFC.String(cleaner.Replace(text))
}

// encodingOf knows UTF-16 by its byte order mark, or else by the zero bytes of text that starts in ASCII.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) >= 2 && (data[0] == 0xff && data[1] == 0xfe || data[0] != 0 && data[1] == 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case len(data) >= 2 && (data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case utf8.Valid(data):
		return encoding.Nop
	}
	return charmap.Windows1252
}

// IsBinary tells a picture or a compiled file from text.
func (f *File) IsBinary() bool { return strings.ContainsRune(f.Text, 0) }

// Span gives the bytes from start up to end.
func (f *File) Span(start, end int) Span { return Span{f, int32(start), int32(end)} }

func (f *File) lines() []int32 {
	if f.lineStarts == nil {
		f.lineStarts = make([]int32, 1, 1+strings.Count(f.Text, "\n"))
		for i := range len(f.Text) {
			if f.Text[i] == '\n' {
				f.lineStarts = append(f.lineStarts, int32(i+1))
			}
		}
	}
	return f.lineStarts
}

// LineOf gives the line, from 1, that holds an offset.
func (f *File) LineOf(offset int) int {
	line, _ := slices.BinarySearch(f.lines(), int32(offset+1))
	return line
}

// Line gives a line of the file without its line break. Past the last line it is empty.
func (f *File) Line(line int) Span {
	starts := f.lines()
	if line > len(starts) {
		return f.Span(len(f.Text), len(f.Text))
	}
	if line == len(starts) {
		return Span{f, starts[line-1], int32(len(f.Text))}
	}
	return Span{f, starts[line-1], starts[line] - 1}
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
