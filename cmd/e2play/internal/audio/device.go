package audio

import (
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// Connect looks for a sound device in the background and plays on it. With none the speaker stays silent. It goes to
// the driver directly, since Ebitengine's own audio would end the game then.
func (s *Speaker) Connect() {
	if runtime.GOOS == "linux" && !hasLinuxSound() {
		return
	}
	go func() {
		const buffer = 50 * time.Millisecond
		device, ready, err := oto.NewContext(&oto.NewContextOptions{
			SampleRate: rate, ChannelCount: channels, Format: oto.FormatSignedInt16LE, BufferSize: buffer, ApplicationName: "e2play",
		})
		if err != nil {
			return
		}
		if <-ready; device.Err() != nil {
			return
		}
		player := device.NewPlayer(&s.mixer)
		// The driver would read half a second ahead, and each shot would be heard that late.
		player.SetBufferSize(int(2*buffer*rate/time.Second) * frameSize)
		player.Play()
		s.player = player
		s.connected.Store(true)
	}()
}

// hasLinuxSound looks for a card or a sound server first, since ALSA fills standard error when it finds neither.
func hasLinuxSound() bool {
	for _, pattern := range []string{"/dev/snd/pcm*p", filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), "pulse", "native")} {
		if found, _ := filepath.Glob(pattern); found != nil {
			return true
		}
	}
	return os.Getenv("PULSE_SERVER") != ""
}
