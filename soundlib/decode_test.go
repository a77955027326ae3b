package soundlib_test

import (
	"encoding/binary"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"e2/soundlib"
)

func le(values ...any) string { return packed(binary.LittleEndian, values...) }

func packed(order binary.ByteOrder, values ...any) string {
	var data []byte
	for _, value := range values {
		data, _ = binary.Append(data, order, value)
	}
	return string(data)
}

func voc(blocks ...string) string {
	return "Creative Voice File\x1a\x1a\x00\x0a\x01\x29\x11" + strings.Join(blocks, "") + "\x00"
}

func block(kind int, body string) string { return le(uint32(kind|len(body)<<8)) + body }

// at8000 is a VOC's divisor.
const at8000 = "\x83"

func newBlock(rate, bits, channels, codec int, data string) string {
	return block(9, le(uint32(rate), uint8(bits), uint8(channels), uint16(codec), uint32(0))+data)
}

func wav(chunks ...string) string {
	body := "WAVE" + strings.Join(chunks, "")
	return "RIFF" + le(uint32(len(body))) + body
}

func chunk(name, body string) string {
	return name + le(uint32(len(body))) + body + strings.Repeat("\x00", len(body)%2)
}

func shape(tag, channels, bytes, bits int) string {
	return le(uint16(tag), uint16(channels), uint32(8000), uint32(8000*channels*bytes), uint16(channels*bytes), uint16(bits))
}

func plain(tag, bytes, bits int, data string) string {
	return wav(chunk("fmt ", shape(tag, 1, bytes, bits)), chunk("data", data))
}

func mono(samples ...int16) soundlib.Clip {
	return soundlib.Clip{Rate: 8000, Channels: 1, Samples: samples}
}

var format8 = chunk("fmt ", shape(1, 1, 1, 8))

var files = map[string]struct {
	file string
	want soundlib.Clip
}{
	"VOC":              {voc(block(1, at8000+"\x00\x00\x80\xff")), mono(-32768, 0, 32512)},
	"VOC with no end":  {strings.TrimSuffix(voc(block(1, at8000+"\x00\x81")), "\x00"), mono(256)},
	"VOC with notes":   {voc(block(5, "hi\x00"), block(1, at8000+"\x00\x81"), block(4, "\x01\x00"), block(2, "\x82")), mono(256, 512)},
	"VOC silence":      {voc(block(3, "\x01\x00"+at8000), block(1, at8000+"\x00\x81"), block(3, "\x00\x00"+at8000), block(2, "\x82")), mono(0, 0, 256, 0, 512)},
	"VOC slow silence": {voc(block(1, at8000+"\x00\x81"), block(3, "\x01\x00\x06")), mono(256, 0, 0, 0, 0)},
	"VOC repeat": {
		voc(block(1, at8000+"\x00\x81"), block(6, "\x02\x00"), block(2, "\x82"), block(3, "\x00\x00"+at8000), block(7, ""), block(2, "\x83")),
		mono(256, 512, 0, 512, 0, 512, 0, 768),
	},
	"VOC endless repeat": {voc(block(6, "\xff\xff"), block(1, at8000+"\x00\x81"), block(7, "")), mono(256)},
	"VOC extended": {
		voc(block(8, le(uint16(65536-6400))+"\x00\x01"), block(1, at8000+"\x03\x81\x7f"), block(3, "\x00\x00\xce")),
		soundlib.Clip{Rate: 20000, Channels: 2, Samples: []int16{256, -256, 0, 0}},
	},
	"VOC changing rate":  {voc(block(1, at8000+"\x00\x81"), block(1, "\x06\x00\x80\x82")), mono(256, 0, 256, 512, 512)},
	"VOC split sample":   {voc(newBlock(8000, 16, 1, 4, "\x01\x00\x02"), block(2, "\x01")), mono(1, 258)},
	"VOC A-law":          {voc(newBlock(8000, 8, 1, 6, "\xd5\x55\xaa\x2a")), mono(8, -8, 32256, -32256)},
	"VOC µ-law":          {voc(newBlock(8000, 8, 1, 7, "\xff\xfe\x80\x00")), mono(0, 8, 32124, -32124)},
	"VOC ADPCM of 4":     {voc(block(1, at8000+"\x01\x80\x77"), block(2, "\x98")), mono(0, 7<<8, 22<<8, 16<<8, 14<<8)},
	"VOC ADPCM of 2.6":   {voc(block(1, at8000+"\x02\x80\x6f")), mono(0, 3<<8, 10<<8, 0)},
	"VOC ADPCM of 2":     {voc(block(1, at8000+"\x03\x80\x5c")), mono(0, 1<<8, 4<<8, -2<<8, 2<<8)},
	"VOC ADPCM of 16":    {voc(newBlock(8000, 4, 1, 0x200, "\x78")), mono(958, 797)},
	"WAV of 8 bits":      {plain(1, 1, 8, "\x00\x80\xff"), mono(-32768, 0, 32512)},
	"WAV of 12 bits":     {plain(1, 2, 12, "\xf0\x7f"), mono(32752)},
	"WAV of 24 bits":     {plain(1, 3, 24, "\x00\x01\x02\x00\x00\x80"), mono(513, -32768)},
	"WAV of 24 in 32":    {plain(1, 4, 24, "\x00\x00\x01\x02"), mono(513)},
	"WAV of 32 bits":     {plain(1, 4, 32, le(int32(-65536))), mono(-1)},
	"WAV of floats":      {plain(3, 4, 32, le([]float32{0.5, -1, 7, float32(math.NaN())})), mono(16384, -32768, 32767, 0)},
	"WAV of doubles":     {plain(3, 8, 64, le(-0.25)), mono(-8192)},
	"WAV A-law":          {plain(6, 1, 8, "\xaa"), mono(32256)},
	"WAV µ-law":          {plain(7, 1, 8, "\x80"), mono(32124)},
	"WAV extensible":     {wav(chunk("fmt ", shape(0xfffe, 1, 4, 32)+le(uint16(22), uint16(32), uint32(4), [4]uint32{3})), chunk("data", le(float32(0.5)))), mono(16384)},
	"WAV in any order":   {wav(chunk("JUNK", "odd"), chunk("data", "\x81"), format8, chunk("LIST", "INFO")), mono(256)},
	"WAV not padded":     {wav("note\x01\x00\x00\x00x", format8, chunk("data", "\x81")), mono(256)},
	"WAV streamed":       {wav(format8, "data\xff\xff\xff\xff") + "\x81\x82", mono(256, 512)},
	"WAV never finished": {wav(format8, "data\x00\x00\x00\x00") + "\x81\x82", mono(256, 512)},
	"WAV as RF64":        {"RF64" + wav(chunk("ds64", le([3]uint64{0, 2, 2})), format8, "data\xff\xff\xff\xff\x81\x82", chunk("LIST", ""))[4:], mono(256, 512)},
	"WAV big-endian": {
		"RIFX\x00\x00\x00\x26WAVEfmt " + packed(binary.BigEndian, uint32(16), [2]uint16{1, 1}, [2]uint32{8000, 16000}, [2]uint16{2, 16}) + "data\x00\x00\x00\x02\x01\x02", mono(258),
	},
}

func TestEveryKindOfFile(t *testing.T) {
	for name, c := range files {
		if got, err := soundlib.Decode([]byte(c.file)); err != nil || !reflect.DeepEqual(*got, c.want) {
			t.Errorf("%s: got %v, %v; want %v", name, got, err, c.want)
		}
	}
}

func read(t testing.TB, name string) []byte {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// These are two standard sounds, encoded by oggenc or SoX. Beside each is what oggdec or SoX decodes it to.
var encodedByOthers = []string{"stereo.ogg", "ima.wav", "ms.wav"}

func TestAgreesWithOtherDecoders(t *testing.T) {
	for _, name := range encodedByOthers {
		got, err := soundlib.Decode(read(t, name))
		if err != nil {
			t.Fatal(name, err)
		}
		want, _ := soundlib.Decode(read(t, name+".wav"))
		if got.Rate != want.Rate || !slices.EqualFunc(got.Samples, want.Samples, func(a, b int16) bool { return max(a-b, b-a) <= 1 }) {
			t.Errorf("%s: %d samples differ from the other's %d", name, len(got.Samples), len(want.Samples))
		}
		if lasts, err := soundlib.Measure(read(t, name)); lasts != want.Duration() {
			t.Errorf("%s lasts %v, %v; want %v", name, lasts, err, want.Duration())
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	long, ogg := strings.Repeat("\x80", 2000), string(read(t, "stereo.ogg"))
	for file, want := range map[string]string{
		"": "empty", "ID3\x03": "MP3", "BM": "not a VOC, WAV or Ogg",
		voc(): "no sound", voc()[:22]: "cut short", voc(block(1, at8000+"\x00"+long))[:99]: "cut short",
		voc(block(2, "\x80")): "has not begun", voc(block(1, at8000+"\x05\x80")): "unknown encoding 5",
		voc(block(9, "\x00")): "only 1 bytes", voc(newBlock(0, 8, 1, 0, "")): "0 samples a second",
		voc(block(6, "\xfe\xff"), block(1, at8000+"\x00"+long), block(7, "")): "too long",
		plain(1, 1, 8, long)[:99]: "55 of its 2000 bytes", wav(format8): "no samples", wav(chunk("data", "\x80")): "what format",
		plain(0x55, 1, 0, long): "compressed as MP3", plain(3, 2, 16, long): "16 bits",
		wav(chunk("fmt ", shape(1, 0, 1, 8)), chunk("data", long)): "0 channels",
		ogg[:len(ogg)-9]: "cut short", ogg[:58]: "in its headers", ogg[:len(ogg)-1] + "?": "checksum",
	} {
		if _, err := soundlib.Measure([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func TestAWrittenWAVReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clip := &soundlib.Clip{Rate: rapid.IntRange(1, 192_000).Draw(t, "rate"), Channels: rapid.IntRange(1, 6).Draw(t, "channels")}
		count := clip.Channels * rapid.IntRange(1, 20).Draw(t, "frames")
		clip.Samples = rapid.SliceOfN(rapid.Int16(), count, count).Draw(t, "samples")
		if got, err := soundlib.Decode(clip.WAV()); !reflect.DeepEqual(got, clip) {
			t.Fatalf("got %v, %v", got, err)
		}
	})
}

func FuzzDecode(f *testing.F) {
	for _, c := range files {
		f.Add([]byte(c.file))
	}
	for _, name := range encodedByOthers {
		f.Add(read(f, name))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		clip, err := soundlib.Decode(file)
		if err == nil && (clip.Rate < 1 || len(clip.Samples)%clip.Channels != 0) {
			t.Errorf("%d samples in %d channels at %d a second", len(clip.Samples), clip.Channels, clip.Rate)
		}
	})
}
