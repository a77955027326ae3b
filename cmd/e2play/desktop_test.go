//go:build linux

package main

import (
	"bufio"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// desktop is a private X server with the player running on it, in a folder of its own.
type desktop struct {
	*testing.T
	folder, screenFolder string
	env                  []string
}

func newDesktop(t *testing.T) *desktop {
	for _, program := range []string{"Xvfb", "xdotool"} {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "true" {
			t.Fatalf("%s is missing; install Debian's xvfb and xdotool", program)
		} else if err != nil {
			t.Skipf("%s is missing; to test the real window, install Debian's xvfb and xdotool", program)
		}
	}
	d := &desktop{T: t, folder: t.TempDir(), screenFolder: t.TempDir()}
	number, announce, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer number.Close()
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "1280x800x24", "-fbdir", d.screenFolder,
		"-nolisten", "tcp", "-noreset", "-nocursor")
	server.ExtraFiles = []*os.File{announce}
	d.start(server)
	announce.Close()
	display, err := bufio.NewReader(number).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v\n%s", err, d.said())
	}
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), asPlayer+"=1", "E2_HOME="+filepath.Join(d.folder, "home"))
	// This desktop has no sound device, whatever the machine has.
	d.env = append(d.env, "PULSE_SERVER=unix:"+filepath.Join(d.folder, "no-sound"), "ALSA_CONFIG_PATH="+os.DevNull)
	return d
}

func (d *desktop) start(program *exec.Cmd) {
	log := must(os.OpenFile(filepath.Join(d.folder, "stderr.txt"), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o666))
	defer log.Close()
	program.Dir, program.Env, program.Stderr = d.folder, d.env, log
	program.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	if err := program.Start(); err != nil {
		d.Fatal(err)
	}
	d.Cleanup(func() {
		_ = program.Process.Signal(syscall.SIGTERM)
		_ = program.Wait() // it ends by that signal
	})
}

func (d *desktop) play(args ...string) { d.start(exec.Command(must(os.Executable()), args...)) }

func (d *desktop) said() string {
	return string(must(os.ReadFile(filepath.Join(d.folder, "stderr.txt"))))
}

func (d *desktop) xdotool(args ...string) {
	d.Helper()
	tool := exec.Command("xdotool", args...)
	tool.Env = d.env
	if output, err := tool.CombinedOutput(); err != nil {
		d.Fatalf("xdotool %v: %v\n%s", args, err, output)
	}
}

// screen reads the server's frame buffer, which is an XWD file of 32 bits a pixel.
func (d *desktop) screen() *image.RGBA {
	file := must(os.ReadFile(filepath.Join(d.screenFolder, "Xvfb_screen0")))
	field := func(i int) int { return int(binary.BigEndian.Uint32(file[4*i:])) }
	header, width, height, stride, colors := field(0), field(4), field(5), field(12), field(19)
	picture := &image.RGBA{Pix: file[header+12*colors:], Stride: stride, Rect: image.Rect(0, 0, width, height)}
	for pixel := picture.Pix; len(pixel) >= 4; pixel = pixel[4:] {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xff
	}
	return picture
}

// patchOf bounds the pixels of one colour in an area of the screen.
func (d *desktop) patchOf(c color.Color, area image.Rectangle) (patch image.Rectangle) {
	screen, wanted := d.screen(), color.RGBAModel.Convert(c).(color.RGBA)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if screen.RGBAAt(x, y) == wanted {
				patch = patch.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return patch
}

// await leaves a picture of the screen among the test's artifacts if the condition never comes.
func (d *desktop) await(what string, holds func() bool) {
	d.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			file := must(os.Create(filepath.Join(d.ArtifactDir(), "screen.png")))
			defer file.Close()
			_ = png.Encode(file, d.screen()) // the failure below matters more
			d.Fatalf("gave up waiting for %s; go test -artifacts keeps the screen. The programs said:\n%s", what, d.said())
		}
	}
}
