package soundlib

import (
	"time"

	"e2/soundlib/internal/vorbis"
)

func openOgg(file []byte) (*vorbis.Stream, error) {
	stream, err := vorbis.Open(file)
	if err != nil {
		return nil, err
	}
	if err := checkShape(stream.Rate, stream.Channels); err != nil {
		return nil, err
	}
	if stream.Frames > int64(maxSamples/stream.Channels) {
		return nil, errTooLong
	}
	return stream, nil
}

func measureOgg(file []byte) (time.Duration, error) {
	stream, err := openOgg(file)
	if err != nil {
		return 0, err
	}
	return time.Duration(stream.Frames) * time.Second / time.Duration(stream.Rate), nil
}

func decodeOgg(file []byte) (*Clip, error) {
	stream, err := openOgg(file)
	if err != nil {
		return nil, err
	}
	clip := &Clip{Rate: stream.Rate, Channels: stream.Channels}
	for levels := range stream.Blocks {
		for _, level := range levels {
			clip.Samples = append(clip.Samples, fromFloat(level))
		}
	}
	return clip, nil
}
