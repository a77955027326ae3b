package session

import (
	"slices"
	"time"

	"e2/engine"
)

// Outline is what a guest is told once, on taking a seat.
type Outline struct {
	ID string `cbor:"id"`
	// Commander is the guest's own place among the commanders.
	Commander int           `cbor:"commander"`
	TimeLimit time.Duration `cbor:"time_limit,omitempty"`
	Game      []byte        `cbor:"game"`
}

// Request is what a guest asks of the umpire: a command, or CarryOn.
type Request struct {
	// Turn and the command's seat are as the guest saw them, so that an order which comes late is not taken for a new one.
	Turn    int            `cbor:"turn"`
	Command engine.Command `cbor:"command"`
	CarryOn bool           `cbor:"carry_on,omitempty"`
}

// Standing is where the commanders stand.
type Standing struct {
	Commanders []Commander `cbor:"commanders"`
	// Owing are those whose orders the game waits for, and Vacant the people for whom the computer stands in.
	Owing  []int `cbor:"owing,omitempty"`
	Vacant []int `cbor:"vacant,omitempty"`
	// Casualties are told once the game is over.
	Casualties []engine.Casualties `cbor:"casualties,omitempty"`
}

// Bulletin is what has changed for one commander since their last.
type Bulletin struct {
	Standing
	// Report is the view, and Scores all of those so far. Each is nil if it has not changed.
	Report []byte         `cbor:"report,omitempty"`
	Scores [][]int64      `cbor:"scores,omitempty"`
	News   []engine.Event `cbor:"news,omitempty"`
	// Log goes on from the last bulletin's, without the last line of that if it Amends it, or is Whole.
	Log    []Entry `cbor:"log,omitempty"`
	Amends bool    `cbor:"amends,omitempty"`
	Whole  bool    `cbor:"whole,omitempty"`
	// Left is the commander's time for this turn, and Received is when the guest heard that.
	Left     time.Duration `cbor:"left,omitempty"`
	Received time.Time     `cbor:"-"`
}

// mostNews is how many events wait for a commander who does not take them. Older ones are only not shown happening.
const mostNews = 20_000

func latestNews(news []engine.Event) []engine.Event { return news[max(len(news)-mostNews, 0):] }

// Then gives one bulletin that does the work of this one and the next.
func (b Bulletin) Then(next Bulletin) Bulletin {
	if next.Report == nil {
		next.Report = b.Report
	}
	if next.Scores == nil {
		next.Scores = b.Scores
	}
	next.News = latestNews(append(b.News, next.News...))
	if !next.Whole {
		next.Log, next.Amends, next.Whole = next.extend(b.Log), b.Amends || next.Amends && len(b.Log) == 0, b.Whole
	}
	return next
}

// extend leaves the log that it is given as it is.
func (b Bulletin) extend(log []Entry) []Entry {
	switch {
	case b.Whole:
		log = nil
	case b.Amends && len(log) > 0:
		log = slices.Clip(log[:len(log)-1])
	}
	log = append(log, b.Log...)
	return log[max(len(log)-logLength, 0):]
}
