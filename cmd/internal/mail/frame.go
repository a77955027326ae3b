package mail

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/fxamacker/cbor/v2"
)

// The frame is that of every file of E2. What goes wrong with it on the way through the mail has words of its own here.
const (
	turnMagic  = "\x89E2TRN\r\n"
	draftMagic = "\x89E2DRF\r\n"
	version    = 1

	headerSize   = len(turnMagic) + 4 + 4
	checksumSize = 4
	// mostBytes bounds a file, and anything in it once that is inflated.
	mostBytes = 256 << 20
)

const (
	sendAgain = "ask the sender for it again"
	sendAsIs  = sendAgain + ", as an attachment or inside a zip file"
)

var (
	encoder = must(cbor.CoreDetEncOptions().EncMode())
	decoder = must(cbor.DecOptions{MaxArrayElements: 1 << 20, FieldNameMatching: cbor.FieldNameMatchingCaseSensitive}.DecMode())
)

// section is a tag and its value; when reading, a pointer to fill.
type section struct {
	tag   string
	value any
}

func frame(magic string, sections ...section) []byte {
	file := binary.BigEndian.AppendUint32([]byte(magic), version)
	file = binary.BigEndian.AppendUint32(file, 0)
	for _, s := range sections {
		body := must(encoder.Marshal(s.value))
		file = append(binary.BigEndian.AppendUint32(append(file, s.tag...), uint32(len(body))), body...)
	}
	binary.BigEndian.PutUint32(file[headerSize-4:], uint32(len(file)+checksumSize))
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// unframe fills the wanted sections that the file has, and skips the others.
func unframe(file []byte, magic string, wanted ...section) error {
	rest, err := contents(file, magic)
	if err != nil {
		return err
	}
	for len(rest) > 0 {
		if len(rest) < 8 || uint64(binary.BigEndian.Uint32(rest[4:])) > uint64(len(rest)-8) {
			return damaged("a section runs past its end")
		}
		end := 8 + int(binary.BigEndian.Uint32(rest[4:]))
		for _, s := range wanted {
			if s.tag == string(rest[:4]) && decoder.Unmarshal(rest[8:end], s.value) != nil {
				return damaged("its " + s.tag + " section cannot be read")
			}
		}
		rest = rest[end:]
	}
	return nil
}

func damaged(how string) error { return fmt.Errorf("this file is damaged: %s; %s", how, sendAgain) }

// contents ignores bytes beyond the stated length, such as the line end that some mail programs add.
func contents(file []byte, magic string) ([]byte, error) {
	if !bytes.HasPrefix(file, []byte(magic)) && !bytes.HasPrefix([]byte(magic), file) {
		return nil, foreign(file)
	}
	if len(file) < headerSize+checksumSize {
		return nil, fmt.Errorf("this file is cut short: it has only %d bytes; %s", len(file), sendAgain)
	}
	written, size := binary.BigEndian.Uint32(file[len(magic):]), uint64(binary.BigEndian.Uint32(file[headerSize-4:]))
	switch {
	case written > version:
		return nil, fmt.Errorf("this file is from a newer release of E2: it has format version %d, and this release reads up to %d; install the sender's release", written, version)
	case uint64(len(file)) < size:
		return nil, fmt.Errorf("this file is cut short: it has %d of its %d bytes; let it finish arriving, or %s", len(file), size, sendAgain)
	case written == 0 || size < uint64(headerSize+checksumSize) ||
		crc32.ChecksumIEEE(file[:size-checksumSize]) != binary.BigEndian.Uint32(file[size-checksumSize:]):
		return nil, errors.New("this file was damaged or altered on its way: its checksum does not match; " + sendAgain)
	}
	return file[headerSize : size-checksumSize], nil
}

// foreign says what became of a file that does not start as it should.
func foreign(file []byte) error {
	start := file[:min(len(file), 16)]
	switch {
	case bytes.Contains(start, []byte("E2TRN")):
		return errors.New("this file was mangled by being sent as text, which changed some of its bytes; " + sendAsIs)
	case bytes.Contains(file, base64.StdEncoding.AppendEncode(nil, []byte(turnMagic[:6]))):
		return errors.New("this is a mail message, or an attachment that is still encoded as text; save the attachment itself from your mail program")
	case bytes.HasPrefix(start, []byte("PK\x03\x04")):
		return errors.New("this is a zip file; unpack it, and open the turn file inside")
	case bytes.HasPrefix(start, []byte("\x89E2SAV")):
		return errors.New("this is a saved game, not a turn file; end its name with .e2save to open it")
	}
	return errors.New("this is not a turn file made by E2; " + sendAsIs)
}

func deflate(data []byte) []byte {
	var packed bytes.Buffer
	w := must(flate.NewWriter(&packed, flate.DefaultCompression))
	must(w.Write(data))
	w.Close() // a buffer takes all
	return packed.Bytes()
}

func inflate(packed io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(packed), mostBytes+1))
	if len(data) > mostBytes {
		return nil, fmt.Errorf("it unpacks to more than %d MiB", mostBytes>>20)
	}
	return data, err
}
