package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/klauspost/compress/zstd"
)

// flipBits say how a tile is mirrored and turned, which does not change what it stands for.
const flipBits = 0xf << 28

// decode gives the global IDs of exactly count tiles.
func (c *content) decode(p payload, count int) (tiles []uint32, err error) {
	switch {
	case bytes.HasPrefix(p.JSON, []byte("[")):
		tiles, err = decodeCSV(p.JSON[1:len(p.JSON)-1], count)
	case c.Encoding == "csv":
		tiles, err = decodeCSV(p.Text, count)
	case c.Encoding == "base64":
		tiles, err = decodeBase64(p, c.Compression, count)
	case c.Encoding == "":
		for _, element := range p.Elements {
			tiles = append(tiles, element.GID)
		}
	default:
		err = fmt.Errorf("the encoding %.20q is not known", c.Encoding)
	}
	switch {
	case err != nil:
		return nil, err
	case len(tiles) > count:
		return nil, fmt.Errorf("it holds more than the %d tiles that its size allows", count)
	case len(tiles) < count:
		return nil, fmt.Errorf("it holds %d tiles, and its size calls for %d", len(tiles), count)
	}
	for i := range tiles {
		tiles[i] &^= flipBits
	}
	return tiles, nil
}

// decodeCSV stops soon after count tiles. It is written by hand since it is most of the work of a large map.
func decodeCSV(text []byte, count int) ([]uint32, error) {
	tiles := make([]uint32, 0, min(count, len(text)/2+1))
	for at := 0; at < len(text) && len(tiles) <= count; at++ {
		if b := text[at]; b == ',' || b <= ' ' {
			continue
		}
		start, value := at, uint64(0)
		for ; at < len(text) && text[at]-'0' <= 9 && value <= math.MaxUint32; at++ {
			value = value*10 + uint64(text[at]-'0')
		}
		if value > math.MaxUint32 || at < len(text) && text[at] != ',' && text[at] > ' ' {
			written, _, _ := bytes.Cut(text[start:], []byte(","))
			return nil, fmt.Errorf("its entry %d is %.20q, which is not a tile's number", len(tiles)+1, bytes.TrimSpace(written))
		}
		tiles = append(tiles, uint32(value))
	}
	return tiles, nil
}

func decodeBase64(p payload, compression string, count int) ([]uint32, error) {
	text := string(bytes.Join(bytes.Fields(p.Text), nil))
	if p.JSON != nil && json.Unmarshal(p.JSON, &text) != nil {
		return nil, errors.New("its data is neither a list nor a text")
	}
	packed, err := base64.StdEncoding.DecodeString(text)
	if err != nil {
		return nil, err
	}
	// One tile too many is enough to tell that there are too many, so nothing can unpack without end.
	raw, err := unpack(packed, compression, 4*int64(count+1))
	if err != nil {
		return nil, fmt.Errorf("its %.20s data cannot be unpacked: %w", compression, err)
	}
	tiles := make([]uint32, len(raw)/4)
	for i := range tiles {
		tiles[i] = binary.LittleEndian.Uint32(raw[4*i:])
	}
	return tiles, nil
}

// maxWindow is the most that zstd's ordinary levels ask for, and more than the largest layer.
const maxWindow = 8 << 20

func unpack(packed []byte, compression string, limit int64) (raw []byte, err error) {
	var stream io.Reader = bytes.NewReader(packed)
	switch compression {
	case "":
	case "zlib":
		stream, err = zlib.NewReader(stream)
	case "gzip":
		stream, err = gzip.NewReader(stream)
	case "zstd":
		var decoder *zstd.Decoder
		if decoder, err = zstd.NewReader(stream, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow)); err == nil {
			defer decoder.Close()
		}
		stream = decoder
	default:
		err = errors.New("only zlib, gzip and zstd are known")
	}
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(stream, limit))
}
