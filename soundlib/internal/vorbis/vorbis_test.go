package vorbis

import (
	"os"
	"testing"
)

// FuzzPackets goes behind the pages, whose checksums would turn nearly every change away.
func FuzzPackets(f *testing.F) {
	file, err := os.ReadFile("../../testdata/stereo.ogg")
	if err != nil {
		f.Fatal(err)
	}
	all, _, err := packets(file)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(all[0], all[2], all[3], all[len(all)/2])
	f.Fuzz(func(t *testing.T, identity, setup, first, second []byte) {
		const frames = 3000
		stream, err := open([][]byte{identity, nil, setup, first, second, first}, frames)
		if err != nil {
			return
		}
		count := 0
		for levels := range stream.Blocks {
			count += len(levels)
		}
		if count%stream.Channels != 0 || count > frames*stream.Channels {
			t.Errorf("%d levels in %d channels", count, stream.Channels)
		}
	})
}
