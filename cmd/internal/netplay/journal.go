package netplay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"

	"github.com/google/renameio/v2/maybe"

	"e2/cmd/internal/session"
)

// Extension is that of a hosted game's file.
const Extension = ".e2host"

const (
	journalMagic   = "\x89E2HST\r\n"
	journalVersion = 1
	// A record starts with its length, and the checksums of that and of its body.
	recordHeaderSize = 12
	// actsBetweenSaves bounds the time that resuming takes.
	actsBetweenSaves = 2000
)

// record is one entry of a hosted game's file. The first has the save, and all have what has changed since the last.
type record struct {
	Save []byte        `cbor:"save,omitempty"`
	Roll *roll         `cbor:"roll,omitempty"`
	Acts []session.Act `cbor:"acts,omitempty"`
	Chat []Line        `cbor:"chat,omitempty"`
}

func (r *record) isEmpty() bool { return r.Roll == nil && r.weight() == 0 }

// weight counts chat as acts, or else talk alone could fill the disk.
func (r *record) weight() int { return len(r.Acts) + len(r.Chat) }

func (r *record) framed() []byte {
	body := encode(r)
	frame := binary.BigEndian.AppendUint32(nil, uint32(len(body)))
	frame = binary.BigEndian.AppendUint32(frame, crc32.ChecksumIEEE(frame))
	return append(binary.BigEndian.AppendUint32(frame, crc32.ChecksumIEEE(body)), body...)
}

// journal is a hosted game's file: a save, and after it whatever has happened since. Only its owner may read it, since
// it holds the seed and the codes.
type journal struct {
	path string
	file *os.File
	// acts counts those since the save.
	acts int
}

// restart replaces the file, atomically, by one record.
func (j *journal) restart(first record) (err error) {
	j.close()
	header := binary.BigEndian.AppendUint32([]byte(journalMagic), journalVersion)
	if err = maybe.WriteFile(j.path, slices.Concat(header, first.framed()), 0o600); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(j.path)); err == nil {
		_ = folder.Sync() // not every system can, and the old file is whole until it does
		_ = folder.Close()
	}
	j.acts = 0
	j.file, err = os.OpenFile(j.path, os.O_WRONLY|os.O_APPEND, 0)
	return err
}

// add returns once the record is on the disk.
func (j *journal) add(r record) error {
	j.acts += r.weight()
	if _, err := j.file.Write(r.framed()); err != nil {
		return err
	}
	return j.file.Sync()
}

func (j *journal) close() {
	if j.file != nil {
		_ = j.file.Close() // all of it has been synced
		j.file = nil
	}
}

// readJournal drops a last record that was being written when the host died, since nobody was told of it.
func readJournal(file []byte) (records []record, err error) {
	rest, ours := bytes.CutPrefix(file, []byte(journalMagic))
	if !ours || len(rest) < 4 {
		return nil, errors.New("this is not a hosted game made by E2")
	}
	if version := binary.BigEndian.Uint32(rest); version > journalVersion {
		return nil, fmt.Errorf("the file has format version %d, and this release of E2 reads up to version %d; a newer release can open it", version, journalVersion)
	}
	isBlank := func(data []byte) bool { return len(bytes.TrimLeft(data, "\x00")) == 0 }
	for rest = rest[4:]; len(rest) >= recordHeaderSize; {
		size, after := uint64(binary.BigEndian.Uint32(rest)), rest[recordHeaderSize:]
		intact := crc32.ChecksumIEEE(rest[:4]) == binary.BigEndian.Uint32(rest[4:])
		if intact && size > uint64(len(after)) {
			break
		}
		var body []byte
		if intact {
			body, after = after[:size], after[size:]
			intact = crc32.ChecksumIEEE(body) == binary.BigEndian.Uint32(rest[8:])
		}
		if !intact && isBlank(after) {
			break // a disk that lost power may show zeros for what it never wrote
		}
		var r record
		if !intact || decoder.Unmarshal(body, &r) != nil {
			return nil, fmt.Errorf("the file is damaged: its record %d cannot be read", len(records)+1)
		}
		records, rest = append(records, r), after
	}
	if len(records) == 0 || records[0].Save == nil || records[0].Roll == nil {
		return nil, errors.New("the file is damaged or cut short: it has no whole save")
	}
	return records, nil
}
