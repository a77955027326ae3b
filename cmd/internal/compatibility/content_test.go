package compatibility

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"github.com/fxamacker/cbor/v2"
)

// record is a CBOR map or a JSON object.
type record = map[any]any

// stored is a file's content: its sections by their tags, or its JSON.
type stored struct {
	kind    string
	content record
}

// read follows docs/file-formats.md, and uses none of the code that it is there to check.
func read(t *testing.T, file []byte) stored {
	t.Helper()
	if !bytes.HasPrefix(file, []byte("\x89E2")) {
		decoder, value := json.NewDecoder(bytes.NewReader(file)), any(nil)
		decoder.UseNumber()
		if err := decoder.Decode(&value); err != nil {
			t.Fatal(err)
		}
		return stored{"JSON", opened(t, value).(record)}
	}
	sections := record{}
	for rest := file[16 : len(file)-4]; len(rest) > 0; {
		end, value := 8+binary.BigEndian.Uint32(rest[4:]), any(nil)
		if err := cbor.Unmarshal(rest[8:end], &value); err != nil {
			t.Fatal(err)
		}
		sections[string(rest[:4])], rest = opened(t, value), rest[end:]
	}
	return stored{string(file[3:6]), sections}
}

// opened puts its content in the place of each file that lies within another.
func opened(t *testing.T, value any) any {
	switch v := value.(type) {
	case []byte:
		if bytes.HasPrefix(v, []byte("\x89E2")) {
			return read(t, v)
		}
	case string:
		if file, err := base64.StdEncoding.DecodeString(v); err == nil && bytes.HasPrefix(file, []byte("\x89E2")) {
			return read(t, file)
		}
	case []any:
		for i := range v {
			v[i] = opened(t, v[i])
		}
	case record:
		for key := range v {
			v[key] = opened(t, v[key])
		}
	case map[string]any:
		r := record{}
		for key := range v {
			r[key] = opened(t, v[key])
		}
		return r
	}
	return value
}

// lost tells of something in a sample that a later writing of it lacks or has changed. The later one may have more keys.
func lost(path string, sample, later any) error {
	switch was := sample.(type) {
	case stored:
		if now, is := later.(stored); is && now.kind == was.kind {
			return lost(path, was.content, now.content)
		}
	case record:
		now, _ := later.(record)
		for key, value := range was {
			if err := lost(fmt.Sprint(path, "/", key), value, now[key]); err != nil {
				return err
			}
		}
		return nil
	case []any:
		now, _ := later.([]any)
		if len(now) != len(was) {
			return fmt.Errorf("%s had %d items and has %d", path, len(was), len(now))
		}
		for i := range was {
			if err := lost(fmt.Sprint(path, "/", i), was[i], now[i]); err != nil {
				return err
			}
		}
		return nil
	}
	if !reflect.DeepEqual(sample, later) {
		return fmt.Errorf("%s was %.80v and is %.80v", path, sample, later)
	}
	return nil
}

func TestOnlyNewKeysAreNoLoss(t *testing.T) {
	sample := read(t, []byte(`{"a": [{"b": 1}], "c": "text"}`))
	for later, whole := range map[string]bool{
		`{"a": [{"b": 1, "new": 2}], "c": "text"}`: true,
		`{"a": [{"b": 2}], "c": "text"}`:           false,
		`{"a": [{"b": 1}, {}], "c": "text"}`:       false,
		`{"a": [{"b": 1}], "renamed": "text"}`:     false,
	} {
		if err := lost("", sample, read(t, []byte(later))); (err == nil) != whole {
			t.Errorf("%s gives %v", later, err)
		}
	}
}
