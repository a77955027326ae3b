package soundlib

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"time"
)

// These bound what a file may claim, so that a small one cannot take much memory.
const (
	maxChannels = 32
	maxRate     = 768_000
	maxSamples  = 1 << 26
)

var errTooLong = fmt.Errorf("the sound is too long: it has more than %d samples", maxSamples)

// Clip is sound as 16-bit samples.
type Clip struct {
	// Rate is in frames a second. A frame is a sample for each channel.
	Rate, Channels int
	Samples        []int16
}

// Frames counts the samples of one channel.
func (c *Clip) Frames() int { return len(c.Samples) / c.Channels }

// Duration is how long the clip plays.
func (c *Clip) Duration() time.Duration {
	return time.Duration(c.Frames()) * time.Second / time.Duration(c.Rate)
}

// extension tells a sound file by its first bytes: ".voc", ".wav", ".ogg", or "" for anything else.
func extension(file []byte) string {
	switch {
	case bytes.HasPrefix(file, []byte(vocMagic)):
		return ".voc"
	case bytes.HasPrefix(file, []byte("OggS")):
		return ".ogg"
	case len(file) >= 12 && string(file[8:12]) == "WAVE" && (string(file[:3]) == "RIF" || string(file[:4]) == "RF64"):
		return ".wav"
	}
	return ""
}

// Decode reads a VOC, WAV or Ogg Vorbis file, whatever its name says.
func Decode(file []byte) (*Clip, error) {
	switch extension(file) {
	case ".voc":
		return decodeVOC(file)
	case ".wav":
		return decodeWAV(file)
	case ".ogg":
		return decodeOgg(file)
	}
	switch {
	case len(file) == 0:
		return nil, errors.New("the file is empty")
	case bytes.HasPrefix(file, []byte("ID3")), bytes.HasPrefix(file, []byte("\xff\xfb")):
		return nil, errors.New("this is an MP3 file; save it as WAV or Ogg Vorbis")
	}
	return nil, errors.New("this is not a VOC, WAV or Ogg Vorbis sound")
}

// Measure tells how long a file plays, or why it cannot. For long music it is far quicker than Decode.
func Measure(file []byte) (time.Duration, error) {
	if extension(file) == ".ogg" {
		return measureOgg(file)
	}
	clip, err := Decode(file)
	if err != nil {
		return 0, err
	}
	return clip.Duration(), nil
}

func checkShape(rate, channels int) error {
	if rate < 1 || rate > maxRate {
		return fmt.Errorf("the file is damaged: it claims %d samples a second", rate)
	}
	if channels < 1 || channels > maxChannels {
		return fmt.Errorf("the file is damaged: it claims %d channels", channels)
	}
	return nil
}

// WAV gives the clip as a 16-bit PCM file.
func (c *Clip) WAV() []byte {
	le, size := binary.LittleEndian, 2*len(c.Samples)
	file := le.AppendUint32(append(make([]byte, 0, 44+size), "RIFF"...), uint32(36+size))
	file, _ = binary.Append(append(file, "WAVEfmt \x10\x00\x00\x00"...), le, wavFormat{
		Tag: tagPCM, Channels: uint16(c.Channels), Rate: uint32(c.Rate),
		BytesPerSecond: uint32(2 * c.Channels * c.Rate), BlockSize: uint16(2 * c.Channels), Bits: 16,
	})
	file, _ = binary.Append(le.AppendUint32(append(file, "data"...), uint32(size)), le, c.Samples)
	return file
}

// At gives a channel's level at a frame of another rate, on the line between the two nearest samples. A channel that
// the clip lacks is its last.
func (c *Clip) At(frame, rate, channel int) int16 {
	position, channel := int64(frame)*int64(c.Rate), min(channel, c.Channels-1)
	before, past := int(position/int64(rate)), position%int64(rate)
	a, b := int64(c.Samples[before*c.Channels+channel]), int64(c.Samples[min(before+1, c.Frames()-1)*c.Channels+channel])
	return int16(a + (b-a)*past/int64(rate))
}

// FramesAt counts the frames that At has for a rate.
func (c *Clip) FramesAt(rate int) int { return int(int64(c.Frames()) * int64(rate) / int64(c.Rate)) }

func clamp16(n int) int16 { return int16(min(max(n, -32768), 32767)) }
