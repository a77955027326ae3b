package audio

import (
	"time"

	"github.com/ebitengine/oto/v3"
)

// Connect looks for a sound device in the background and plays on it. With none the speaker stays silent. It goes to
// the driver directly, since Ebitengine's own audio would end the game then.
func (s *Speaker) Connect() {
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
